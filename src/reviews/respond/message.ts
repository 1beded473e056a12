import { checkThenRewrite, describeBrand } from "../../brand/index.js";
import { ServiceError } from "../../errors.js";
import type { ChatMessage, ChatModel, Models } from "../../models/types.js";
import { wordingIn } from "../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/index.js";
import type { Call } from "../analyse/by-model.js";
import { shownToModel } from "../analyse/orders.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Brief, Message, Source } from "../types.js";
import { inScriptOf } from "./brief.js";
import { type CheckDeps, channelOf, checked, type Standards } from "./checks.js";
import { type DocumentDeps, passagesFor } from "./documents.js";
import { sureTopics } from "./strategy.js";
import { fillTemplate } from "./template.js";
import { builtInTemplate, feelingOf, sayTopics } from "./wording.js";

const MESSAGE = definePrompt(
  "review-message",
  new URL("./prompts/review-message.md", import.meta.url),
  ["brand", "form", "points", "offer", "memory", "documents"],
);
const REWRITE = definePrompt(
  "review-rewrite",
  new URL("./prompts/review-rewrite.md", import.meta.url),
  ["problems"],
);

const MAX_REWRITES = 1;
const MAX_OUTPUT_TOKENS = 1000;
/** Anything else in a name cell is a handle, an address or an attempt at something. */
const PLAIN_NAME = /^(?=.{1,40}$)[\p{L}\p{M}'’.·-]+(?: [\p{L}\p{M}'’.-]+){0,2}$/u;
const NO_NAME = /^(?:anonymous|a google user|guest|customer|匿名.*)$/i;

export interface MessageDeps extends CheckDeps, DocumentDeps {
  models: Pick<Models, "builtInEmbedder" | "chat">;
  prompt: RenderPrompt;
  settings: () => ReviewsSettings;
}

export interface Commission {
  analysis: Analysis;
  brief: Brief;
  author: string | null;
  scope: string | null;
  /** What is known of the customer. Empty for a public reply. */
  memory: string[];
}

const listed = (lines: string[]): string => lines.map((line) => `- ${line}`).join("\n");

function nameOf({ author }: Commission): string {
  return author && PLAIN_NAME.test(author) && !NO_NAME.test(author) ? author : "";
}

function finished(text: string, { analysis, brief }: Commission, deps: MessageDeps): string {
  const { rules } = deps.brand();
  const where = { channel: channelOf(brief.audience), language: analysis.language };
  return inScriptOf(
    analysis,
    rules.withRequired(rules.applyReplacements(text.trim(), where), where),
  );
}

function standardsOf({ analysis, brief, scope }: Commission): Standards {
  const { text, given, language } = analysis;
  const { audience, offer, points } = brief;
  return {
    review: { text, given, scope, audience },
    language,
    offers: offer ? [offer] : [],
    points,
  };
}

function fromTemplate(commission: Commission, deps: MessageDeps): Promise<Message> {
  const { analysis, brief } = commission;
  const { strategy, audience, loved, problems, offer } = brief;
  const { language } = analysis;
  const settings = deps.settings();
  const own = settings.templates[strategy][audience];
  const template = own ? wordingIn(own, language) : builtInTemplate(strategy, audience, language);
  const filled = fillTemplate(template, {
    name: nameOf(commission),
    brand: deps.brand().settings.name ?? "",
    feeling: feelingOf(brief, analysis),
    loved: sayTopics(sureTopics(loved, "praise", analysis, settings), language),
    problem: sayTopics(sureTopics(problems, "fault", analysis, settings), language),
    offer: offer ?? "",
  });
  const text = finished(filled, commission, deps);
  return checked({ text, source: "template" }, standardsOf(commission), deps);
}

function instructionsFor(commission: Commission, sources: Source[], deps: MessageDeps): string {
  const { audience, points, offer } = commission.brief;
  const documents = sources.map(({ title, text }) => `## ${title}\n${text}`);
  return deps.prompt(MESSAGE, {
    brand: describeBrand(deps.brand().settings, { channel: channelOf(audience) }),
    form: audience === "public" ? "a public reply that anyone can read" : "a private note",
    points: listed(points),
    offer: offer
      ? `Include this sentence word for word, and promise nothing else: ${offer}`
      : "Offer and promise nothing.",
    memory: commission.memory.length > 0 ? `They once told us:\n${listed(commission.memory)}` : "",
    documents: sources.length > 0 ? ["From our documents:", ...documents].join("\n\n") : "",
  });
}

function describeReview(commission: Commission): string {
  const { analysis, scope } = commission;
  const name = nameOf(commission);
  const lines = [
    name && `From: ${name}`,
    scope && `About: ${scope}`,
    analysis.given !== null && `Stars: ${analysis.given} of 5`,
    `Review:\n${shownToModel(analysis.segments)}`,
  ];
  return lines.filter(Boolean).join("\n");
}

async function fromModel(
  model: ChatModel,
  commission: Commission,
  deps: MessageDeps,
  call: Call,
): Promise<{ message: Message } | { failure: string }> {
  const sources = await passagesFor(commission.analysis, commission.scope, deps, call.signal);
  const system = instructionsFor(commission, sources, deps);
  const write = async (...more: ChatMessage[]): Promise<Message> => {
    const { text, truncated } = await model.generate({
      ...call,
      purpose: "reviews.message",
      system,
      messages: [{ role: "user", text: describeReview(commission) }, ...more],
      maxOutputTokens: MAX_OUTPUT_TOKENS,
    });
    const draft = { text: finished(text, commission, deps), source: "model", sources } as const;
    if (truncated) return { ...draft, problems: ["Make it shorter."] };
    return checked(draft, standardsOf(commission), deps);
  };
  const result = await checkThenRewrite({
    draft: await write(),
    check: ({ problems }) => ({ passed: problems.length === 0 }),
    rewrite: ({ text, problems }) =>
      write(
        { role: "assistant", text },
        { role: "user", text: deps.prompt(REWRITE, { problems: listed(problems) }) },
      ),
    maxRewrites: MAX_REWRITES,
  });
  if (result.passed) return { message: result.text };
  const problem = result.attempts.at(-1)?.text.problems[0];
  return { failure: `The model's message failed a check. ${problem}` };
}

/** Step 6. */
export async function writeMessage(
  commission: Commission,
  deps: MessageDeps,
  call: Call,
): Promise<{ message: Message; notices: string[] }> {
  const model = deps.models.chat();
  const written = model
    ? await fromModel(model, commission, deps, call).catch((error) => {
        if (error instanceof ServiceError) return { failure: error.message };
        throw error;
      })
    : { failure: "No chat model is set (models.chat)." };
  if ("message" in written) return { message: written.message, notices: [] };
  return {
    message: await fromTemplate(commission, deps),
    notices: [`The message was filled from a template. ${written.failure}`],
  };
}
