import { z } from "zod";
import type { ChatMessage } from "../../models/types.js";
import { definePrompt } from "../../workspace/index.js";
import type { Assignment } from "../assignment.js";
import type { Field } from "../channels/channel.js";
import { layoutOf, mergeCopy } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import { LANGUAGE_NAMES } from "../editor/channel-faults.js";
import { describeFault } from "../editor/fault.js";
import type { Copy, Fact, Fault, Plan } from "../types.js";
import { brandLines, model, sense } from "./stages.js";

export const WRITING = "writing a campaign";

const MOST_INSTRUCTIONS = 15;
const MOST_TOKENS_A_TEXT = 3000;

const promptFile = (name: string): URL => new URL(`./prompts/${name}.md`, import.meta.url);
const planPrompt = definePrompt("campaign-plan", promptFile("campaign-plan"), [
  "sense",
  "evidence",
  "language",
]);
const writePrompt = definePrompt("campaign-write", promptFile("campaign-write"), [
  "language",
  "brand",
  "sense",
  "evidence",
  "arc",
  "structure",
]);
const revisePrompt = definePrompt("campaign-revise", promptFile("campaign-revise"), [
  "instructions",
]);

const planSchema = z.object({
  arc: z.array(z.string()).meta({ minItems: 2, maxItems: 5 }),
  evidence: z.array(z.string()).meta({ maxItems: 6 }),
  picture: z.string(),
  real: z.boolean(),
});

const listed = (lines: string[]): string => lines.map((line) => `- ${line}`).join("\n");

function describeFacts(facts: Fact[]): string {
  return facts
    .map(({ id, kind, source, text }) => `${id} (${kind === "brief" ? source : kind}): ${text}`)
    .join("\n");
}

/** The third stage: the arc, the evidence to build on and the picture. */
export async function plan(
  { models, prompt }: CampaignsDeps,
  assignment: Assignment,
  signal: AbortSignal,
): Promise<Plan> {
  const { facts, piece } = assignment;
  const { value } = await models.requireChat("chat", WRITING).object({
    purpose: "campaign.plan",
    system: prompt(planPrompt, {
      sense: sense(assignment).join("\n"),
      evidence: describeFacts(facts),
      language: LANGUAGE_NAMES[piece.language],
    }),
    messages: [{ role: "user", text: "Plan the piece." }],
    schema: planSchema,
    maxOutputTokens: 600,
    signal,
  });
  const chosen = new Set(value.evidence.flatMap((written) => written.match(/E\d+/g) ?? []));
  const needsPraise = piece.variants.some(({ attributes }) => attributes.angle === "praise");
  const evidence = facts
    .filter(
      ({ id, kind }) => chosen.has(id) || kind === "brief" || (needsPraise && kind === "review"),
    )
    .map(({ id }) => id);
  return { ...value, evidence };
}

/** The fourth stage: a first draft, or with `sentBack` the next one. */
export async function act(
  deps: CampaignsDeps,
  assignment: Assignment,
  { arc, evidence, picture }: Plan,
  { sentBack, signal }: { sentBack?: { copy: Copy; faults: Fault[] }; signal: AbortSignal },
): Promise<Copy> {
  const { models, prompt } = deps;
  const { channel, piece, facts } = assignment;
  const layout = layoutOf(channel, piece);
  const pictured = channel.pictures.length > 0 ? ` Its picture: ${picture}` : "";
  const messages: ChatMessage[] = [{ role: "user", text: `Write the piece.${pictured}` }];
  if (sentBack) {
    const instructions = listed(sentBack.faults.slice(0, MOST_INSTRUCTIONS).map(describeFault));
    messages.push(
      { role: "assistant", text: JSON.stringify(sentBack.copy) },
      { role: "user", text: prompt(revisePrompt, { instructions }) },
    );
  }
  const { value } = await models.requireChat("chat", WRITING).object({
    purpose: sentBack ? "campaign.revise" : "campaign.write",
    system: prompt(writePrompt, {
      language: LANGUAGE_NAMES[piece.language],
      brand: brandLines(deps, assignment),
      sense: sense(assignment).join("\n"),
      evidence: describeFacts(facts.filter(({ id }) => evidence.includes(id))),
      arc: listed(arc),
      structure: listed(model(assignment)),
    }),
    messages,
    schema: z.object(Object.fromEntries(layout.map(([part, fields]) => [part, schemaOf(fields)]))),
    maxOutputTokens: layout
      .flatMap(([, fields]) => fields)
      .reduce((sum, [, spec]) => sum + tokensFor(spec), 0),
    signal,
  });
  return mergeCopy({}, value);
}

/** Limits are told to the model but not enforced here: the editor says exactly what is wrong. */
function schemaOf(fields: [string, Field][]): z.ZodType<Copy[string]> {
  const list = ({ min, max }: NonNullable<Field["items"]>): z.ZodType<string[]> =>
    z.array(z.string()).meta({ minItems: min, maxItems: max });
  return z.object(
    Object.fromEntries(fields.map(([name, { items }]) => [name, items ? list(items) : z.string()])),
  );
}

function tokensFor({ max, items }: Field): number {
  return Math.min(max + 20, MOST_TOKENS_A_TEXT) * (items?.max ?? 1);
}
