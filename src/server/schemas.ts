import { z } from "zod";
import { REFUSAL_CAUSES } from "../attachments/index.js";
import type { Decided } from "../conversations/decided.js";
import { CONVERSATION_OUTCOMES, HANDOFF_REASONS, OUTCOMES } from "../conversations/index.js";

/** Milliseconds since the epoch. */
export const time = z.number().describe("Milliseconds since the epoch");

/** For text that is stored unsealed, since PostgreSQL cannot hold a NUL. */
export const plainText = z.string().regex(/^[^\0]*$/, "should hold no NUL character");

export const shortName = plainText.trim().min(1).max(100);

export const limit = z.coerce.number().int().min(1).max(200).default(50);

export const pageQuery = z.object({
  after: z.string().max(2000).optional().describe("The `next` of the page before"),
  limit,
});

export const next = z.string().nullable().describe("Null on the last page");

export const flag = z.stringbool().default(false);

export const errorReport = z.object({
  code: z.string(),
  message: z.string(),
  values: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("Figures and names from the message"),
});

export const emotion = z.enum(["neutral", "happy", "angry", "anxious", "urgent"]);

const picture = z.object({
  url: z.string().describe("A path on this server, which needs no token"),
  alt: z.string(),
  width: z.number(),
  height: z.number(),
});

export const source = z.object({
  document: z.string(),
  title: z.string(),
  heading: z.string(),
  url: z.string().optional().describe("The public page, for a document that was crawled"),
  pictures: z.array(picture).optional().describe("Those beside the cited passages"),
});

export const attachment = z.object({
  id: z.string().describe("GET /api/v1/attachments/{id} gives its bytes, once it is in a message"),
  name: z.string(),
  kind: z.enum(["photo", "voice", "document"]),
  mediaType: z.string(),
  size: z.number(),
  width: z.number().optional(),
  height: z.number().optional(),
});

export const uploadIds = z
  .array(plainText.max(100))
  .optional()
  .describe("The ids of uploads. With files, `text` may be left out");

const choices = z
  .array(z.object({ id: z.string(), label: z.string() }))
  .optional()
  .describe("Answers to the question that the reply ends with. Send an `id` back as `choice`");

const decided = z
  .looseObject({ code: z.string() })
  .describe("The decision as a code and values, which the console words") as z.ZodType<Decided>;

const traceStep = z.object({
  stage: z.string(),
  decision: z.string(),
  evidence: z.array(z.string()),
  decided: decided.optional(),
  quotes: z.array(z.string()).optional().describe("The customer's words that the step went by"),
  ms: z.number(),
  usage: z
    .object({
      inputTokens: z.number(),
      cachedTokens: z.number().optional(),
      outputTokens: z.number(),
      cost: z.number(),
    })
    .optional(),
});

export const turn = z.object({
  id: z.string(),
  conversation: z.string(),
  outcome: z.enum(OUTCOMES),
  reply: z.string(),
  intent: z.string().nullable(),
  emotion,
  sources: z.array(source),
  choices,
  handoff: z.object({ reason: z.enum(HANDOFF_REASONS) }).nullable(),
  source: z.enum(["model", "local"]),
  notice: z.string().nullable(),
  persona: z.string().describe("The version of the persona that spoke"),
});

export const tracedTurn = turn.extend({
  settingsVersion: z.number().nullable().describe("The version of the settings that it ran on"),
  trace: z.array(traceStep),
});

export const event = z.object({
  id: z.string(),
  offset: z.number(),
  type: z
    .string()
    .describe(
      "message, reaction, notice, note, handoff, claimed, handed_back, resolved, survey, rating or cleared",
    ),
  role: z.enum(["customer", "agent", "operator", "system"]),
  at: time,
  text: z.string(),
  author: z.string().optional(),
  sources: z.array(source).optional(),
  turn: z.string().optional(),
  choices,
  files: z.array(attachment).optional(),
  refused: z
    .array(z.object({ name: z.string(), because: z.enum(REFUSAL_CAUSES) }))
    .optional()
    .describe("Files that the customer sent, and that were not taken"),
  spoken: z.boolean().optional().describe("`text` ends with the transcript of a voice note"),
  other: z.string().optional().describe("sticker, location, contact, edit, opening or unsupported"),
  original: z.string().optional().describe("All that was sent, where `text` is a part of it"),
  untranslated: z.string().optional().describe("For staff only: what `text` was translated from"),
  suggested: z.boolean().optional().describe("A note that is the agent's draft of a reply"),
  request: z.string().optional().describe("The request whose decision this message tells of"),
  score: z.number().optional().describe("Of a rating, whose text is the comment"),
  next: z.string().optional().describe("For `cleared`: the conversation that follows"),
  conversation: z.string().optional().describe("Given where it is a later one than was asked for"),
  reason: z.enum(HANDOFF_REASONS).optional().describe("For staff only"),
});

export const conversation = z.object({
  id: z.string(),
  agent: z.string(),
  customer: z.string(),
  channel: z.string().nullable().describe("Null for the widget and the API"),
  current: z.boolean().describe("It is the customer's latest with this agent, on this channel"),
  operator: z.string().nullable(),
  lastOffset: z.number(),
  startedAt: time,
  updatedAt: time,
  endedAt: time.nullable(),
  outcome: z.enum(CONVERSATION_OUTCOMES).nullable().describe("Null while it is open"),
  rating: z.number().nullable().describe("From 1 to 5"),
  continuedIn: z.string().nullable().describe("The conversation that followed it"),
});
