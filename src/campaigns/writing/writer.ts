import { z } from "zod";
import type { ChatMessage } from "../../models/types.js";
import { definePrompt } from "../../workspace/index.js";
import type { Assignment } from "../assignment.js";
import type { Field } from "../channels/channel.js";
import { describeFacts, subjectOf } from "../claims/facts.js";
import { layoutOf, mergeCopy } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import { LANGUAGE_NAMES } from "../editor/channel-faults.js";
import { describeFault } from "../editor/fault.js";
import type { Copy, Fact, Fault, Plan } from "../types.js";
import { brandLines, model, sense } from "./stages.js";

export const WRITING = "writing a campaign";

const MOST_INSTRUCTIONS = 40;
const MOST_TOKENS = { text: 6000, piece: 8000 };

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
  arc: z.array(z.string()).meta({ minItems: 2, maxItems: 8 }),
  evidence: z.array(z.string()).meta({ maxItems: 20 }),
  picture: z.string(),
  real: z.boolean(),
});

const listed = (lines: string[]): string => lines.map((line) => `- ${line}`).join("\n");

/** A writer cannot borrow what it never sees, so our other products' facts are kept from it. */
function evidenceFor({ facts }: Assignment): Fact[] {
  return facts.filter((fact) => fact.kind === "web" || subjectOf(fact) !== "other");
}

/** The third stage: the arc, the evidence to build on and the picture. */
export async function plan(
  { models, prompt }: CampaignsDeps,
  assignment: Assignment,
  signal: AbortSignal,
): Promise<Plan> {
  const { piece } = assignment;
  const facts = evidenceFor(assignment);
  const { value } = await models.requireChat("chat", WRITING).object({
    purpose: "campaign.plan",
    system: prompt(planPrompt, {
      sense: sense(assignment).join("\n"),
      evidence: describeFacts(facts),
      language: LANGUAGE_NAMES[piece.language],
    }),
    messages: [{ role: "user", text: "Plan the piece." }],
    schema: planSchema,
    maxOutputTokens: 1500,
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

/** All that a writer is told: the brand, the piece, the whole of the evidence and the plan. */
export function briefing(deps: CampaignsDeps, assignment: Assignment): string {
  const { language, stages } = assignment.piece;
  const { arc = [], evidence = [] } = stages.plan ?? {};
  return deps.prompt(writePrompt, {
    language: LANGUAGE_NAMES[language],
    brand: brandLines(deps, assignment),
    sense: sense(assignment).join("\n"),
    evidence: describeFacts(evidenceFor(assignment)),
    arc: listed([...arc, `Build chiefly on ${evidence.join(", ")}.`]),
    structure: listed(model(assignment)),
  });
}

interface ActOptions {
  sentBack?: { copy: Copy; faults: Fault[] } | undefined;
  /** What a person asked for, which mending must not undo. */
  instruction?: string;
  signal?: AbortSignal;
}

/** The fourth stage: a first draft, or with `sentBack` the next one. */
export async function act(
  deps: CampaignsDeps,
  assignment: Assignment,
  { sentBack, instruction, signal }: ActOptions,
): Promise<Copy> {
  const { channel, piece } = assignment;
  const layout = layoutOf(channel, piece);
  const picture = channel.pictures.length > 0 && piece.stages.plan?.picture;
  const request = [
    "Write the piece.",
    picture && `Its picture: ${picture}`,
    instruction && `The marketer asked: ${instruction}`,
  ];
  const messages: ChatMessage[] = [{ role: "user", text: request.filter(Boolean).join("\n") }];
  if (sentBack) {
    const instructions = listed(sentBack.faults.slice(0, MOST_INSTRUCTIONS).map(describeFault));
    messages.push(
      { role: "assistant", text: JSON.stringify(sentBack.copy) },
      { role: "user", text: deps.prompt(revisePrompt, { instructions }) },
    );
  }
  const { value } = await deps.models.requireChat("chat", WRITING).object({
    purpose: sentBack ? "campaign.revise" : "campaign.write",
    system: briefing(deps, assignment),
    messages,
    schema: z.object(Object.fromEntries(layout.map(([part, fields]) => [part, schemaOf(fields)]))),
    maxOutputTokens: tokensFor(layout.flatMap(([, fields]) => fields)),
    signal,
  });
  return mergeCopy({}, value);
}

/** Limits are told to the model but not enforced here: the editor says exactly what is wrong. */
export function schemaOf(fields: [string, Field][]): z.ZodType<Copy[string]> {
  const list = ({ min, max }: NonNullable<Field["items"]>): z.ZodType<string[]> =>
    z.array(z.string()).meta({ minItems: min, maxItems: max });
  return z.object(
    Object.fromEntries(fields.map(([name, { items }]) => [name, items ? list(items) : z.string()])),
  );
}

/** A word or a Chinese character can take two tokens, and a text that runs over must still arrive. */
export function tokensFor(fields: [string, Field][]): number {
  const each = fields.map(
    ([, { max, items }]) => Math.min(2 * max + 20, MOST_TOKENS.text) * (items?.max ?? 1),
  );
  return Math.min(
    MOST_TOKENS.piece,
    each.reduce((sum, tokens) => sum + tokens, 0),
  );
}
