import {
  type Entity,
  findEntities,
  fold,
  foldMapped,
  type Moment,
  NUMBER,
  parseNumber,
  phraseMatcher,
  type Range,
  rangeOf,
  tidy,
  UNITS,
  withoutOverlaps,
} from "../../../text/index.js";
import type { Slot } from "../settings.js";
import type { Value } from "../types.js";

/** A stretch of a message that one slot could take. */
export interface Candidate extends Range {
  slot: string;
  value: Value;
  /** Its form does not show what it is, so it counts only where the slot is asked for or named. */
  bare: boolean;
}

type Reading = Pick<Candidate, "value" | "bare">;

const CONVERSIONS: Record<string, Record<string, number>> = {
  metre: { inch: 0.0254, foot: 0.3048 },
  inch: { metre: 1 / 0.0254, foot: 12 },
  gram: { lb: 453.592 },
  lb: { gram: 1 / 453.592 },
  night: { week: 7, day: 1 },
  day: { week: 7 },
};

const SPOKEN_HEIGHTS: [RegExp, (whole: number, part: string) => number][] = [
  [
    /([一两12])米([一二三四五六七八九]{1,2}|\d{1,2})/g,
    (m, cm) => m + Number(`0.${parseNumber(cm)}`),
  ],
  [
    /\b([4-7]) ?(?:['’]|ft|foot|feet) ?(\d{1,2})\b(?: ?(?:"|inches|in\b))?/g,
    (ft, i) => (12 * ft + +i) * 0.0254,
  ],
];

export function candidatesIn(text: string, slots: [string, Slot][], moment: Moment): Candidate[] {
  const entities = withoutOverlaps([
    ...spokenHeights(text),
    ...singleSpans(text),
    ...findEntities(text, moment),
    ...plainNumbers(text),
  ]);
  const typed = entities.flatMap(({ start, end, ...entity }) =>
    slots.flatMap(([name, slot]) => {
      const reading = readAs(slot, entity);
      // In "whatever the two tins cost", a word for a number counts things and is no price.
      const counts =
        reading?.bare && /^[a-z]+$/i.test(entity.text) && /^ [a-z]/i.test(text.slice(end));
      if (slot.type === "money" && counts) return [];
      return reading ? { start, end, slot: name, ...reading } : [];
    }),
  );
  return [...typed, ...slots.flatMap(([name, slot]) => choicesIn(text, name, slot))];
}

function readAs(slot: Slot, entity: Omit<Entity, keyof Range>): Reading | undefined {
  const { type, value, unit, text } = entity;
  if (slot.type === "number" || slot.type === "money") return readAmount(slot, entity);
  if (slot.type === type) return { value, bare: false };
  const onlyDigits = (type === "number" && !unit) || type === "phone" || type === "code";
  if (!onlyDigits || !/\d/.test(value)) return undefined;
  if (slot.type === "code") return { value: text.normalize("NFKC"), bare: true };
  return slot.type === "phone" && /^\d{7,15}$/.test(value) ? { value, bare: true } : undefined;
}

function readAmount(slot: Slot, entity: Omit<Entity, keyof Range>): Reading | undefined {
  const { type, value, unit } = entity;
  const amount = Number(value);
  if (type !== "number" && type !== "money") return undefined;
  if (!unit) return { value: amount, bare: true };
  const wanted = UNITS.get(fold(slot.unit ?? ""));
  if (!wanted) return type === "number" ? { value: amount, bare: true } : undefined;
  if (unit === wanted.name) return { value: tidy(amount / wanted.factor), bare: false };
  // Another currency is kept as text, which no money slot takes: we know no exchange rate.
  if (type === "money" && slot.type === "money") return { value: entity.text, bare: false };
  const factor = CONVERSIONS[wanted.name]?.[unit];
  if (!factor) return undefined;
  return { value: Math.round((10 * amount * factor) / wanted.factor) / 10, bare: false };
}

function choicesIn(text: string, name: string, { options = {} }: Slot): Candidate[] {
  const hits = Object.entries(options).flatMap(([value, names]) =>
    phraseMatcher(names)(text).map(({ start, end }) => ({ start, end, value })),
  );
  const longestFirst = hits.sort((a, b) => b.end - b.start - (a.end - a.start));
  return withoutOverlaps(longestFirst).map((hit) => ({ ...hit, slot: name, bare: false }));
}

/** Such as 八十六. A lone 一 or "one" is mostly grammar, unless it is all that was said. */
function plainNumbers(text: string): Entity[] {
  const { text: folded, original } = foldMapped(text);
  const whole = folded.replace(/\bjust\b|\bplease\b|[就吧\p{P}\s]/gu, "");
  return [...folded.matchAll(new RegExp(NUMBER, "g"))]
    .filter(([written]) => written === whole || /^\p{Script=Han}{2,}$/u.test(written))
    .map(({ 0: written, index }) => ({
      ...original(index, index + written.length),
      text: written,
      type: "number",
      value: String(parseNumber(written)),
    }));
}

/** "A week" and "a night". */
function singleSpans(text: string): Entity[] {
  return [
    ...text.matchAll(/\ba (night|day|week)\b(?! (?:later|earlier|ago|before|after|from))/gi),
  ].map((match) => ({
    ...rangeOf(match),
    text: match[0],
    type: "number",
    value: "1",
    unit: match[1]?.toLowerCase(),
  }));
}

/** 一米八 and 5'11". */
function spokenHeights(text: string): Entity[] {
  const { text: folded, original } = foldMapped(text);
  return SPOKEN_HEIGHTS.flatMap(([pattern, metres]) =>
    [...folded.matchAll(pattern)].map(({ 0: written, 1: whole = "", 2: part = "", index }) => ({
      ...original(index, index + written.length),
      text: written,
      type: "number",
      value: metres(parseNumber(whole), part).toFixed(2),
      unit: "metre",
    })),
  );
}
