import { type Entity, foldMapped, NUMBER, parseNumber } from "../../../text/index.js";

import { unitNamed } from "../roles.js";

type Form = [
  pattern: string,
  read: (...groups: string[]) => Pick<Entity, "value"> & Partial<Entity>,
];

const people = (count: number) => ({ value: String(count), unit: "person" });
const inMetres = (metres: number) => ({ value: metres.toFixed(2), unit: "metre" });
const countOf = (word: string): number => (/^an?$/.test(word) ? 1 : parseNumber(word));

/** Amounts as people give them in an answer, which no document would write. */
const FORMS: Form[] = [
  [
    `(${NUMBER})块([1-9一二三四五六七八九])(?![\\d个件天])[毛角]?`,
    (yuan, tenths) => ({
      type: "money",
      value: `${parseNumber(yuan)}.${parseNumber(tenths)}`,
      unit: "CNY",
    }),
  ],
  [
    String.raw`([一两12])米([一二三四五六七八九]{1,2}|\d{1,2})`,
    (metres, rest) => inMetres(parseNumber(metres) + Number(`0.${parseNumber(rest)}`)),
  ],
  [
    String.raw`\b([4-7]) ?(?:'|ft|foot|feet) ?(\d{1,2})\b(?: ?(?:"|inches|in\b))?`,
    (feet, inches) => inMetres((12 * Number(feet) + Number(inches)) * 0.0254),
  ],
  [
    String.raw`(?<!half )\ban? (night|day|week|hour)\b(?! (?:ago|before|after|from|on)\b)`,
    (unit) => ({ value: "1", unit }),
  ],
  [
    String.raw`(?<!\d)(${NUMBER}|\ban?) ?[个位名]?(?:大人|成人|小孩|孩子|儿童|小朋友|kids?\b|child\b|adult\b|of us\b|ppl\b|pax\b)`,
    (count) => people(countOf(count)),
  ],
  [String.raw`([一两二三四五六\d])(?:大(?=.小)|(?<=大.)小)`, (count) => people(countOf(count))],
  [
    String.raw`(?<![a-z\d])(${NUMBER}|an?)(?= (?:more|extra|fewer|less) ([a-z]+))`,
    (count, noun) => ({ value: String(countOf(count)), unit: unitNamed(noun) || undefined }),
  ],
  [
    String.raw`(?<=\banother )(night|person|guest)\b`,
    (noun) => ({ value: "1", unit: unitNamed(noun) }),
  ],
  [String.raw`\bno (?:kids|children)\b|(?:没有?|不带)(?:小孩|孩子|儿童)`, () => people(0)],
  [String.raw`\b(?:party|group|family) of (${NUMBER})`, (count) => people(countOf(count))],
  [String.raw`\b(?:just|only) (?:me|myself)\b(?! and)|就我(?:自己|一个人?)`, () => people(1)],
  [String.raw`\bme and my [a-z]+|\bmy [a-z]+ and (?:i|me)\b`, () => people(2)],
  ["(?:[我咱]们?)?([俩仨])(?:个?人|大人|小孩|孩子)?", (count) => people(count === "俩" ? 2 : 3)],
  [String.raw`\ba couple(?: of)? (night|day|week|hour)s\b`, (unit) => ({ value: "2", unit })],
];
const PATTERNS = FORMS.map(([form, read]) => ({ pattern: new RegExp(form, "g"), read }));
const ANY_NUMBER = new RegExp(NUMBER, "g");

export function spokenAmounts(text: string): Entity[] {
  const { text: folded, original } = foldMapped(text);
  return PATTERNS.flatMap(({ pattern, read }) =>
    [...folded.matchAll(pattern)].map((match) => ({
      ...original(match.index, match.index + match[0].length),
      text: match[0],
      type: "number",
      ...read(...match.slice(1)),
    })),
  );
}

/** Such as 八十六. A lone 一 or "one" is mostly grammar, unless it is all that was said. */
export function plainNumbers(text: string): Entity[] {
  const { text: folded, original } = foldMapped(text);
  const whole = folded.replace(/\b(?:just|only|please|make it)\b|[就吧\p{P}\s]/gu, "");
  return [...folded.matchAll(ANY_NUMBER)]
    .filter(([written]) => written === whole || /^\p{Script=Han}{2,}$/u.test(written))
    .map(({ 0: written, index }) => ({
      ...original(index, index + written.length),
      text: written,
      type: "number",
      value: String(parseNumber(written)),
    }));
}
