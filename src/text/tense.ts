import { type Day, partsOf } from "./days.js";
import { textBefore } from "./patterns.js";
import type { Range } from "./spans.js";

const PAST =
  /\b(?:was|were|did|had|went|came|got|took|bought|paid|sent|left|saw|met|since|[a-z]{2,}[a-df-z]ed)\b|已经|[了过]/;
const FUTURE =
  /\b(?:will|going to|gonna)\b|'ll|\b(?:for|by|until|till|to|due) (?:the )?$|[要将想]|打算|准备|[订定约到]了?$/;
/** In "I'm worried" and "it is scheduled" the -ed is no past tense. */
const PARTICIPLE =
  /(?:\b(?:am|is|are|be|gets?|getting|feel|feeling)|'m|'re|'s) (?:[a-z]+ )?[a-z]+ed\b/g;
const CLAUSE_END = /[.,;!?。、\n]/;

/** Whether the clause around a date that names no week or year speaks of the past. */
export function speaksOfPast(folded: string, { start, end }: Range): boolean {
  const before = textBefore(folded, start, 60).split(CLAUSE_END).at(-1) ?? "";
  const after = folded.slice(end, end + 30).split(CLAUSE_END)[0] ?? "";
  return (
    PAST.test(`${before} ${after}`.replace(PARTICIPLE, "")) &&
    !FUTURE.test(before) &&
    !FUTURE.test(after)
  );
}

/** The coming such weekday, which may be today, or else the latest before today. Monday is 0. */
export function dayOfWeek(weekday: number, today: Day, past: boolean): Day {
  const ahead = weekday - partsOf(today).weekday;
  return past ? today - ((7 - ahead) % 7 || 7) : today + ((ahead + 7) % 7);
}
