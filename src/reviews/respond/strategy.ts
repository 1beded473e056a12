import { oddsOfPraise } from "../analyse/matters.js";
import { isPlainly, isSurely, sideOf, sideOfStars } from "../analyse/sides.js";
import { opensContrast } from "../analyse/split.js";
import { namesOutright } from "../analyse/topics.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Side, Strategy } from "../types.js";

/** By its terms alone, about four in five faults fall below this. */
const LEAST_ODDS_OF_PRAISE = 0.94;

/** The writer's own stars choose. Only where there are none does the score. */
export function strategyOf({ given, mismatch, score }: Analysis, threshold: number): Strategy {
  if (given === null) return (score ?? 0.5) >= threshold ? "celebrate" : "recover";
  const side = sideOfStars(given);
  if (mismatch || !side) return "neutral";
  return side === "praise" ? "celebrate" : "recover";
}

/** "Still going after a year" holds no opinion word, so many stars need only no sign against them. */
function isPraiseInPlainFacts({ segments, given, text, source }: Analysis): boolean {
  if (source !== "local" || given === null) return false;
  const mayExplainLostStar = segments.some(
    (one) => opensContrast(one.text) || one.sentiment <= 0.5,
  );
  if (given < 5 && mayExplainLostStar) return false;
  return oddsOfPraise(text) >= LEAST_ODDS_OF_PRAISE;
}

/** Whether the words bear out that gladness, or an apology, is due. */
export function isBorneOut(strategy: Strategy, analysis: Analysis): boolean {
  const { segments, given } = analysis;
  if (strategy === "neutral") return false;
  if (strategy === "recover") {
    const isFault = given === null ? isSurely : isPlainly;
    return segments.some((segment) => isFault("fault", segment, analysis));
  }
  const hasFault = segments.some((segment) => sideOf(segment, analysis) === "fault");
  if (hasFault) return false;
  const isPraised = segments.some((segment) => isSurely("praise", segment, analysis));
  return isPraised || isPraiseInPlainFacts(analysis);
}

/** Those of `topics` that a template may repeat: named outright, and surely on this side each time. */
export function sureTopics(
  topics: readonly string[],
  side: Side,
  analysis: Analysis,
  settings: ReviewsSettings,
): string[] {
  if (analysis.mismatch) return [];
  return topics.filter((topic) => {
    const naming = analysis.segments.filter(({ text }) => namesOutright(text, topic, settings));
    return naming.length > 0 && naming.every((segment) => isSurely(side, segment, analysis));
  });
}
