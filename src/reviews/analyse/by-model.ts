import { z } from "zod";
import { containsQuote } from "../../evidence/index.js";
import type { ChatModel, ModelCall } from "../../models/types.js";
import { estimateTokens, fold, foldMapped, redact, sentences, spanOf } from "../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/index.js";
import { round } from "../numbers.js";
import type { ReviewsSettings } from "../settings.js";
import { DIMENSIONS, type Harm, type ReviewText, type Segment, TAGS } from "../types.js";
import { COMMON_TOPICS, OVERALL, teamTopics } from "./topics.js";

const ANALYSIS = definePrompt(
  "review-analysis",
  new URL("./prompts/review-analysis.md", import.meta.url),
  ["topics", "sides"],
);

const answer = z.object({
  harm: z.string().nullish().describe("The words that report an injury, illness or danger."),
  segments: z.array(
    z.object({
      text: z.string(),
      tags: z.array(z.enum(TAGS)),
      dimension: z.enum(DIMENSIONS),
      sentiment: z.number().min(0).max(1),
      topic: z.string(),
      reason: z.string(),
    }),
  ),
});

type Proposed = z.infer<typeof answer>["segments"][number];
export type Call = Omit<ModelCall, "purpose">;

export interface ModelReading {
  segments?: Segment[];
  /** Why there are no segments. */
  problem?: string;
  /** It counts even where the segments were refused. */
  harm?: Harm;
}

/** In tokens. A model may drop the word that joins two segments, which then goes with the second. */
const LONGEST_LINK = 3;
const TOPIC = /^[\p{L}\p{N}][\p{L}\p{N} &'-]{0,29}$/u;
const LONGEST_REASON = 200;
const WORD = /[\p{L}\p{N}]/u;
const OUTPUT_TOKENS = { base: 1000, perToken: 2, perSentence: 300 };

function tagsOf(proposed: Proposed): Segment["tags"] {
  const tags = TAGS.filter((tag) => tag !== "memoryless" && proposed.tags.includes(tag));
  return tags.length > 0 ? tags : ["memoryless"];
}

/** Finds each proposed segment in the review. Case, width and spacing may differ; words may not. */
function placeSegments(text: string, proposed: readonly Proposed[]): ModelReading {
  const folded = foldMapped(text);
  const places = [...folded.text.matchAll(/[^\s'’"“”]/g)].map(({ index }) => index);
  const bare = places.map((at) => folded.text[at]).join("");
  const segments: Segment[] = [];
  let cursor = 0;
  let covered = 0;
  for (const [index, segment] of proposed.entries()) {
    const wanted = fold(segment.text).replace(/[\s'’"“”]|(?<=.)[.。]\s*$/g, "");
    const at = wanted ? bare.indexOf(wanted, cursor) : -1;
    if (at === -1)
      return { problem: `segment ${index + 1} is not the review's own words, in order` };
    cursor = at + wanted.length;
    const [start = 0, last = 0] = [places[at], places[cursor - 1]];
    const link = folded.text.slice(covered, start).search(WORD);
    const from = link === -1 ? start : covered + link;
    if (estimateTokens(folded.text.slice(from, start).trim()) > LONGEST_LINK) {
      return { problem: "it left words out" };
    }
    covered = last + 1;
    segments.push({
      ...spanOf(text, folded.original(from, covered)),
      tags: tagsOf(segment),
      dimension: segment.dimension,
      reason: segment.reason.slice(0, LONGEST_REASON),
      sentiment: round(segment.sentiment),
      topic: TOPIC.test(segment.topic) ? segment.topic : OVERALL,
    });
  }
  const isWhole = segments.length > 0 && !WORD.test(folded.text.slice(covered));
  return isWhole ? { segments } : { problem: "it left words out" };
}

function describeSides({ text, sides = {} }: ReviewText): string {
  return Object.entries(sides)
    .map(([side, { start }]) => {
      const paragraph = text.slice(0, start).split("\n\n").length;
      return `Paragraph ${paragraph} answers the question of what they ${side}.`;
    })
    .join("\n");
}

/** A model that words the harm its own way has still seen it, so the review stands in for the quote. */
function harmOf(text: string, quote: string): Harm {
  return { quote: containsQuote(text, quote) ? quote : text, by: "model" };
}

export async function readByModel(
  review: ReviewText,
  deps: { model: ChatModel; prompt: RenderPrompt; settings: () => ReviewsSettings; call: Call },
): Promise<ModelReading> {
  const { text } = review;
  if (redact(text) !== text) return { problem: "the review holds a secret" };
  const topics = [...teamTopics(deps.settings()).keys(), ...Object.keys(COMMON_TOPICS)];
  const { base, perToken, perSentence } = OUTPUT_TOKENS;
  const { value } = await deps.model.object({
    ...deps.call,
    purpose: "reviews.analyze",
    schema: answer,
    system: deps.prompt(ANALYSIS, { topics: topics.join(", "), sides: describeSides(review) }),
    messages: [{ role: "user", text }],
    maxOutputTokens: base + perToken * estimateTokens(text) + perSentence * sentences(text).length,
  });
  const spelled = (topic: string): string =>
    topics.find((known) => fold(known) === fold(topic.trim())) ?? fold(topic.trim());
  const proposed = value.segments.map((one) => ({ ...one, topic: spelled(one.topic) }));
  // A model that must give a string writes its "no" as one.
  const quote = value.harm?.trim().replace(/^(?:null|none|no|false|n\/a|无)$/i, "");
  return { ...placeSegments(text, proposed), ...(quote && { harm: harmOf(text, quote) }) };
}
