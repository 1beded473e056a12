import { allMatches, fold, parseNumber, UNITS } from "../../../text/index.js";
import type { Quantity } from "./types.js";

const PARTS: Record<string, number> = { third: 3, quarter: 4, fifth: 5, tenth: 10 };
const NUMERAL = "[一二两三四五六七八九十]";
/** "A third option" and "half an hour" are no shares, so the words around a fraction count too. */
const FRACTION = new RegExp(
  [
    String.raw`\b(?<count>a|one|two|three)[ -](?<part>third|quarter|fifth|tenth)s?(?= (?:off|of(?! an hour)|discount|less|cheaper|back)\b)`,
    String.raw`(?<![\d/])(?<count2>[1-3])[/⁄](?<whole>[2-5])(?= (?:off|of)\b)`,
    `(?<hanWhole>${NUMERAL})分之(?<hanCount>${NUMERAL})`,
    String.raw`(?<!\b(?:a|first|second) )\bhalf(?=[ -](?:price|fare|rate|off|of|the|your|back)\b)`,
    "半[价票]|减半|一半|对折",
  ].join("|"),
  "g",
);

function percentOf({ groups = {} }: RegExpExecArray): number {
  const count = groups.count ?? groups.count2 ?? groups.hanCount ?? "1";
  const whole = PARTS[groups.part ?? ""] ?? parseNumber(groups.whole ?? groups.hanWhole ?? "2");
  return (100 * (count === "a" ? 1 : parseNumber(count))) / whole;
}

/** The shares that a text gives in words, as percentages: "a third off", 半价, 十分之一. */
export function fractionsIn(text: string): Quantity[] {
  return allMatches(fold(text), FRACTION).map((match) => ({
    type: "quantity",
    amount: percentOf(match),
    unit: UNITS.get("%"),
    implied: [],
    text: match[0],
    start: 0,
    end: 0,
  }));
}
