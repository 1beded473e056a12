import { fold, isStopTerm, terms } from "../../text/index.js";
import type { Reading } from "./types.js";

const PICKS: [RegExp, number | "all"][] = [
  [/\b(?:both|either|all|each|any)\b|都|两[个家]|随便/, "all"],
  [/\b(?:first|former|1|1st)\b|第[一1]|前[者面]/, 0],
  [/\b(?:second|2|2nd)\b|第[二2]/, 1],
  [/\b(?:third|3|3rd)\b|第[三3]/, 2],
  [/\b(?:last|latter)\b|最后|后[者面]/, -1],
];

export function pickIn(text: string): Reading["picks"] {
  const folded = fold(text);
  return PICKS.find(([pattern]) => pattern.test(folded))?.[1] ?? null;
}

/** Which option a brief answer points to: by its place, or by words that only that option has. */
export function optionPicked(text: string, options: string[]): string | undefined {
  const words = terms(text).filter((term) => !isStopTerm(term));
  const [named, another] = options.filter((option) => {
    const own = terms(option);
    return words.length > 0 && words.every((word) => own.includes(word));
  });
  if (named && !another) return named;
  const place = pickIn(text);
  return typeof place === "number" ? options.at(place) : undefined;
}
