import { z } from "zod";
import type { ChatModel, ModelCall } from "../../models/types.js";
import { estimateTokens, fold, foldMapped, redact, spanOf } from "../../text/index.js";
import { definePrompt, type RenderPrompt } from "../../workspace/index.js";
import { mean, round } from "../numbers.js";
import type { ReviewsSettings } from "../settings.js";
import { DIMENSIONS, type ReviewText, type Segment, TAGS } from "../types.js";
import { builtInTopics, OVERALL } from "./topics.js";

const ANALYSIS = definePrompt(
  "review-analysis",
  new URL("./prompts/review-analysis.md", import.meta.url),
  ["topics", "sides"],
);

const answer = z.object({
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
export type Checked = { segments: Segment[] } | { problem: string };
export type Call = Omit<ModelCall, "purpose">;

/** A model may leave out the word that joins two segments, and nothing else. */
const LINKS = /\b(?:and|but|however|yet|though|although|so|also)\b|但是?|不过|可是|然而|而且/g;
/** Further than this from the local reading, the model was talked into something. */
const MOST_DISAGREEMENT = 0.55;
/** Local sentiments so far apart that they cannot be one segment. */
const CONTRAST = { above: 0.65, below: 0.25 };
const TOPIC = /^[\p{L}\p{N}][\p{L}\p{N} &'-]{0,29}$/u;
const LONGEST_REASON = 200;

const hasWords = (gap: string): boolean => /[\p{L}\p{N}]/u.test(gap.replace(LINKS, ""));

/** Finds each proposed segment in the review. Case, width and spacing may differ; words may not. */
export function placeSegments(text: string, proposed: readonly Proposed[]): Checked {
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
    if (hasWords(folded.text.slice(covered, start))) return { problem: "it left words out" };
    covered = last + 1;
    const tags = TAGS.filter((tag) => segment.tags.includes(tag));
    if (tags.length === 0 || (tags.length > 1 && tags.includes("memoryless"))) {
      return { problem: `segment ${index + 1} needs tags, or memoryless alone` };
    }
    segments.push({
      ...spanOf(text, folded.original(start, covered)),
      tags,
      dimension: segment.dimension,
      reason: segment.reason.slice(0, LONGEST_REASON),
      sentiment: round(segment.sentiment),
      topic: TOPIC.test(segment.topic) ? segment.topic : OVERALL,
    });
  }
  const isWhole = segments.length > 0 && !hasWords(folded.text.slice(covered));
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

const joinsContrast = (segment: Segment, local: readonly Segment[]): boolean => {
  const inside = local.filter(({ start, end }) => {
    const middle = (start + end) / 2;
    return middle > segment.start && middle < segment.end;
  });
  return (
    inside.some((one) => one.sentiment > CONTRAST.above) &&
    inside.some((one) => one.sentiment < CONTRAST.below)
  );
};

export async function readByModel(
  review: ReviewText,
  local: readonly Segment[],
  deps: { model: ChatModel; prompt: RenderPrompt; settings: () => ReviewsSettings; call: Call },
): Promise<Checked> {
  if (redact(review.text) !== review.text) return { problem: "the review holds a secret" };
  const topics = [...Object.keys(deps.settings().topics), ...builtInTopics().keys(), OVERALL];
  const { value } = await deps.model.object({
    ...deps.call,
    purpose: "reviews.analyze",
    schema: answer,
    system: deps.prompt(ANALYSIS, { topics: topics.join(", "), sides: describeSides(review) }),
    messages: [{ role: "user", text: review.text }],
    maxOutputTokens: 200 + 2 * estimateTokens(review.text) + 150 * local.length,
  });
  const spelled = (topic: string): string =>
    topics.find((known) => fold(known) === fold(topic.trim())) ?? fold(topic.trim());
  const proposed = value.segments.map((one) => ({ ...one, topic: spelled(one.topic) }));
  const placed = placeSegments(review.text, proposed);
  if ("problem" in placed) return placed;
  if (placed.segments.some((segment) => joinsContrast(segment, local))) {
    return { problem: "it put praise and a complaint in one segment" };
  }
  const scoreOf = (segments: readonly Segment[]) => mean(segments.map((one) => one.sentiment));
  const isFar = Math.abs(scoreOf(placed.segments) - scoreOf(local)) > MOST_DISAGREEMENT;
  return isFar ? { problem: "its scores are the opposite of the review's words" } : placed;
}
