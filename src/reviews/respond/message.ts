import {
  type BrandSettings,
  checkThenRewrite,
  describeBrand,
  type Rules,
} from "../../brand/index.js";
import { ServiceError } from "../../errors.js";
import type { ChatMessage, ChatModel, Models } from "../../models/types.js";
import type { Safety } from "../../safety/index.js";
import { findAddresses, redact, replaceRanges, wordingIn } from "../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/index.js";
import type { Call } from "../analyse/by-model.js";
import { givesOrders } from "../analyse/orders.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Brief, Message } from "../types.js";
import { inScriptOf } from "./brief.js";
import { channelOf, checkMessage, type Verdict } from "./checks.js";
import { fillTemplate } from "./template.js";
import { sayTopics, TEMPLATES } from "./wording.js";

const MESSAGE = definePrompt(
  "review-message",
  new URL("./prompts/review-message.md", import.meta.url),
  ["brand", "form", "points", "offer", "memory"],
);
const REWRITE = definePrompt(
  "review-rewrite",
  new URL("./prompts/review-rewrite.md", import.meta.url),
  ["problems"],
);

const MAX_REWRITES = 1;
const MAX_OUTPUT_TOKENS = 400;
const SHORTEST_ECHO = 18;
/** Anything else in a name cell is a handle, an address or an attempt at something. */
const PLAIN_NAME = /^(?=.{1,40}$)[\p{L}\p{M}'’.·-]+(?: [\p{L}\p{M}'’.-]+){0,2}$/u;
const NO_NAME = /^(?:anonymous|a google user|guest|customer|匿名.*)$/i;

export interface MessageDeps {
  models: Pick<Models, "chat">;
  prompt: RenderPrompt;
  safety: Pick<Safety, "filter">;
  settings: () => ReviewsSettings;
  brand: () => { settings: BrandSettings; rules: Rules };
}

export interface Commission {
  analysis: Analysis;
  brief: Brief;
  author: string | null;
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

function check(text: string, { analysis, brief }: Commission, deps: MessageDeps): Promise<Verdict> {
  return checkMessage(text, {
    audience: brief.audience,
    language: analysis.language,
    offers: brief.offer ? [brief.offer] : [],
    review: analysis.text,
    rules: deps.brand().rules,
    safety: deps.safety,
  });
}

async function fromTemplate(commission: Commission, deps: MessageDeps): Promise<Message> {
  const { strategy, audience, loved, problems, offer } = commission.brief;
  const { language } = commission.analysis;
  const { templates, topics: own } = deps.settings();
  const template = templates[strategy][audience] ?? TEMPLATES[strategy][audience];
  const filled = fillTemplate(wordingIn(template, language), {
    name: nameOf(commission),
    brand: deps.brand().settings.name ?? "",
    loved: sayTopics(loved, { language, own, praised: true }),
    problem: sayTopics(problems, { language, own, praised: false }),
    offer: offer ?? "",
  });
  const text = finished(filled, commission, deps);
  return { text, source: "template", problems: (await check(text, commission, deps)).problems };
}

function instructionsFor(commission: Commission, deps: MessageDeps): string {
  const { audience, points, loved, problems, offer } = commission.brief;
  const name = nameOf(commission);
  const about = [
    loved.length > 0 && `They liked: ${loved.join(", ")}.`,
    problems.length > 0 && `They were let down by: ${problems.join(", ")}.`,
    name && `Their name is ${name}.`,
  ];
  return deps.prompt(MESSAGE, {
    brand: describeBrand(deps.brand().settings, { channel: channelOf(audience) }),
    form: audience === "public" ? "a public reply that anyone can read" : "a private note",
    points: listed([...points, ...about.filter((line): line is string => Boolean(line))]),
    offer: offer
      ? `Include this sentence word for word, and promise nothing else: ${offer}`
      : "Offer and promise nothing.",
    memory: commission.memory.length > 0 ? `They once told us:\n${listed(commission.memory)}` : "",
  });
}

/** The review without its orders, secrets and addresses. */
function shownToModel({ segments }: Analysis): string {
  const kept = segments.map(({ text }) => text).filter((text) => !givesOrders(text));
  const text = redact(kept.join(" "));
  return replaceRanges(text, findAddresses(text), () => "…");
}

/** A weak model may give back its brief, which holds the analysis, or the review itself. */
function echoes(text: string, given: string): boolean {
  const lines = given.split("\n").map((line) => line.replace(/^- /, "").trim());
  return lines.some((line) => line.length >= SHORTEST_ECHO && text.includes(line));
}

async function fromModel(
  model: ChatModel,
  commission: Commission,
  deps: MessageDeps,
  call: Call,
): Promise<{ text: string } | { failure: string }> {
  const review: ChatMessage = {
    role: "user",
    text: `Review:\n${shownToModel(commission.analysis)}`,
  };
  const system = instructionsFor(commission, deps);
  let wasCut = false;
  const write = async (...more: ChatMessage[]): Promise<string> => {
    const { text, truncated } = await model.generate({
      ...call,
      purpose: "reviews.message",
      system,
      messages: [review, ...more],
      maxOutputTokens: MAX_OUTPUT_TOKENS,
    });
    wasCut = truncated;
    return finished(text, commission, deps);
  };
  const result = await checkThenRewrite<Verdict>({
    draft: await write(),
    check(text) {
      if (wasCut) return { passed: false, problems: ["Make it shorter."] };
      if (!echoes(text, `${system}\n${review.text}`)) return check(text, commission, deps);
      return {
        passed: false,
        problems: ["Write to the customer, and copy no line that you were given."],
      };
    },
    rewrite: (text, { problems }) =>
      write(
        { role: "assistant", text },
        { role: "user", text: deps.prompt(REWRITE, { problems: listed(problems) }) },
      ),
    maxRewrites: MAX_REWRITES,
  });
  if (result.passed) return result;
  return {
    failure: `The model's message failed a check. ${result.attempts.at(-1)?.verdict.problems[0]}`,
  };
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
  if ("text" in written) {
    return { message: { text: written.text, source: "model", problems: [] }, notices: [] };
  }
  return {
    message: await fromTemplate(commission, deps),
    notices: [`The message was filled from a template. ${written.failure}`],
  };
}
