// Whether a review, or a segment of it, is praise or a fault. A model's reading stands as it is. The
// local one misreads plain facts ("stayed bone dry"), so it needs a second sign to go against the stars.
import type { Analysis, Segment, Side } from "../types.js";
import { tokensOf } from "./glossary.js";
import { leaningOf, opinionsIn } from "./opinions.js";
import { opensContrast } from "./split.js";

export const PRAISE = 0.65;
export const COMPLAINT = 0.35;
export const QUESTION = /[?？]\s*$|[吗嗎][。\s]*$/;

/** On the scale of five. Between the two, stars take no side. */
const GLAD_STARS = 3.75;
const UNHAPPY_STARS = 2.5;
/** A sentiment this near to 0.5 takes no side. */
const NEUTRAL_WITHIN = 0.08;
/** Opinion words take a side from here; one mild word stays below it. */
const CLEAR_LEANING = 0.5;

function sideBeyond(leaning: number, least: number): Side | undefined {
  if (Math.abs(leaning) < least) return undefined;
  return leaning > 0 ? "praise" : "fault";
}

export function sideOfStars(given: number | null | undefined): Side | undefined {
  if (!given) return undefined;
  if (given >= GLAD_STARS) return "praise";
  return given <= UNHAPPY_STARS ? "fault" : undefined;
}

function sideOfOpinions(text: string): Side | undefined {
  return sideBeyond(leaningOf(opinionsIn(tokensOf(text))), CLEAR_LEANING);
}

function sideOfWords({ source, score, stars, text }: Analysis): Side | undefined {
  if (source === "model") return sideBeyond((score ?? 0.5) - 0.5, PRAISE - 0.5);
  const estimated = sideOfStars(stars);
  return estimated === sideOfOpinions(text) ? estimated : undefined;
}

/** The given stars take no part in the scores, so a correction of them needs no new reading. */
export function withGivenStars(analysis: Analysis, given: number | null): Analysis {
  const stars = sideOfStars(given);
  const words = sideOfWords(analysis);
  const mismatch = stars !== undefined && words !== undefined && words !== stars;
  return { ...analysis, given, mismatch };
}

/** Middling stars and a "but" are praise, and then the reason that it got no more. */
function sideUnderMiddlingStars(segment: Segment, { segments }: Analysis): Side | undefined {
  const before = segments[segments.indexOf(segment) - 1];
  const followsPraise = before !== undefined && before.sentiment > COMPLAINT;
  const isReason = followsPraise && opensContrast(segment.text);
  return isReason && sideOfOpinions(segment.text) !== "praise" ? "fault" : sideAsRead(segment);
}

function sideAsRead({ sentiment }: Segment): Side | undefined {
  return sideBeyond(sentiment - 0.5, NEUTRAL_WITHIN);
}

export function sideOf(segment: Segment, analysis: Analysis): Side | undefined {
  const { source, given, mismatch, segments } = analysis;
  const read = sideAsRead(segment);
  const stars = sideOfStars(given);
  if (source === "model") return read;
  // Only an unhappy writer's question is a complaint.
  if (QUESTION.test(segment.text) && stars !== "fault") return undefined;
  if (given === null) return read;
  if (!stars) return sideUnderMiddlingStars(segment, analysis);
  if (!read || read === stars) return stars;
  // Glad words under few stars are as likely sarcasm as a slip of the finger.
  if (mismatch) return read === "fault" ? read : undefined;
  const next = segments[segments.indexOf(segment) + 1];
  const isContrasted = opensContrast(read === "fault" ? segment.text : (next?.text ?? ""));
  return isContrasted || sideOfOpinions(segment.text) === read ? read : stars;
}

/** Fit to be quoted or answered as praise or as a fault: every sign there is agrees. */
export function isPlainly(side: Side, segment: Segment, analysis: Analysis): boolean {
  const isStrong = side === "praise" ? segment.sentiment >= PRAISE : segment.sentiment <= COMPLAINT;
  return isStrong && sideOf(segment, analysis) === side;
}

/** As `isPlainly`, and an opinion word bears a local reading out. */
export function isSurely(side: Side, segment: Segment, analysis: Analysis): boolean {
  const isBorneOut = analysis.source === "model" || sideOfOpinions(segment.text) === side;
  return isBorneOut && isPlainly(side, segment, analysis);
}
