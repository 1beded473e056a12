import { isPlainly, isSurely, sideOf, sideOfStars } from "../analyse/sides.js";
import { namesOutright } from "../analyse/topics.js";
import type { ReviewsSettings } from "../settings.js";
import type { Analysis, Side, Strategy } from "../types.js";

/** The writer's own stars choose. Only where there are none does the score. */
export function strategyOf({ given, mismatch, score }: Analysis, threshold: number): Strategy {
  if (given === null) return (score ?? 0.5) >= threshold ? "celebrate" : "recover";
  const side = sideOfStars(given);
  if (mismatch || !side) return "neutral";
  return side === "praise" ? "celebrate" : "recover";
}

/** Whether the words leave no doubt that gladness, or an apology, is due. */
export function isBorneOut(strategy: Strategy, analysis: Analysis): boolean {
  const { segments, given } = analysis;
  if (strategy === "neutral") return false;
  if (strategy === "recover") {
    const isFault = given === null ? isSurely : isPlainly;
    return segments.some((segment) => isFault("fault", segment, analysis));
  }
  const hasFault = segments.some((segment) => sideOf(segment, analysis) === "fault");
  return !hasFault && segments.some((segment) => isSurely("praise", segment, analysis));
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
