import {
  byPosition,
  type Entity,
  findDates,
  findEntities,
  findSecrets,
  fold,
  insideAny,
  type Moment,
  phraseMatcher,
  type Range,
  rangeOf,
  tidy,
  UNITS,
  withoutOverlaps,
} from "../../../text/index.js";
import { unitNamed, unitOf } from "../roles.js";
import type { Slot } from "../settings.js";
import type { Value } from "../types.js";
import { after, before } from "./grammar.js";
import { plainNumbers, spokenAmounts } from "./spoken.js";

/** What one slot would make of a stretch of a message. */
export interface Candidate {
  slot: string;
  value: Value;
  /** Its form does not show what it is, so it counts only where the slot is asked for or named. */
  bare: boolean;
  unsaid?: Entity["unsaid"];
}

/** A stretch of a message that holds a value. */
export interface Stretch extends Range {
  entity?: Entity;
  candidates: Candidate[];
}

type Reading = Omit<Candidate, "slot">;

/** More than any flow has slots for. It keeps a pasted table from costing seconds. */
const MOST_VALUES = 40;
const CONVERSIONS: Record<string, Record<string, number>> = {
  metre: { inch: 0.0254, foot: 0.3048 },
  inch: { metre: 1 / 0.0254, foot: 12 },
  gram: { lb: 453.592 },
  lb: { gram: 1 / 453.592 },
  night: { week: 7, day: 1 },
  day: { month: 30, week: 7, night: 1 },
  hour: { minute: 1 / 60 },
  minute: { hour: 60 },
};
/** 3/14 and 3.14 may be a fraction or a price, so only a flow that wants a date reads them as one. */
const SHORT_DATE = /(?<![\w./$¥€£]|[a-z]-)(\d\d?)([/.])(\d\d?)(?![\d/%]|\.\d| ?[ap]\.?m| ?[元块])/g;

/** The values in a message, in its order, each with the slots that could take it. */
export function stretchesIn(text: string, slots: [string, Slot][], moment: Moment): Stretch[] {
  const found = findEntities(text, moment);
  const isSecret = insideAny(findSecrets(text));
  const entities = withoutOverlaps([
    ...spokenAmounts(text),
    ...found.flatMap((entity) => asDayOfMonth(text, entity, moment)),
    ...found.filter(({ type, unit }) => type !== "number" || unit),
    ...(slots.some(([, { type }]) => type === "date") ? shortDates(text, moment) : []),
    ...found,
    ...plainNumbers(text),
  ])
    .filter((entity) => !isSecret(entity) && !after(text, entity).startsWith("月"))
    .slice(0, MOST_VALUES);
  const typed = entities.map((entity) => ({
    ...entity,
    entity,
    candidates: slots.flatMap(([name, slot]) => {
      const reading = readAs(text, entity, { ...slot, unit: unitOf(name, slot) }, moment);
      return reading ? { slot: name, ...reading } : [];
    }),
  }));
  const all: Stretch[] = [...typed, ...slots.flatMap((slot) => optionsIn(text, ...slot))];
  return withoutOverlaps(
    all.filter(({ candidates, entity }) => candidates.length > 0 || entity?.unit).sort(byPosition),
  ).map(({ start, end, entity }) => ({
    start,
    end,
    entity,
    candidates: all.flatMap((each) => (each.start === start ? each.candidates : [])),
  }));
}

/** In a document 13日 may be thirteen days, but nobody answers so. */
function asDayOfMonth(text: string, entity: Entity, moment: Moment): Entity[] {
  const isDay = /^\d\d?日$/.test(entity.text) && !/^[内游]/.test(after(text, entity));
  const [date] = isDay ? findDates(`${entity.value}号`, moment) : [];
  return date
    ? [{ ...entity, type: "date", value: date.date, unit: undefined, unsaid: "month" }]
    : [];
}

function shortDates(text: string, moment: Moment): Entity[] {
  return [...text.matchAll(SHORT_DATE)].flatMap((match): Entity[] => {
    const [written, first, mark, second] = match;
    // With a dot it is as often 7.30 or 2.5, so that counts only among Chinese words, or alone.
    if (mark === "." && /[a-z]/i.test(text)) return [];
    const [month, day] = Number(first) > 12 ? [second, first] : [first, second];
    const [date] =
      mark === "." && Number(first) > 12 ? [] : findDates(`${month}月${day}日`, moment);
    if (!date) return [];
    return [{ ...rangeOf(match), text: written, type: "date", value: date.date, unsaid: "year" }];
  });
}

function readAs(text: string, entity: Entity, slot: Slot, moment: Moment): Reading | undefined {
  const { type, value, unit, unsaid } = entity;
  const isDecimal = type === "date" && /^\d+\.\d+$/.test(entity.text);
  const isNumber = type === "number" && !unit;
  switch (slot.type) {
    case "number":
    case "money":
      return isDecimal
        ? { value: Number(entity.text), bare: true }
        : readAmount(text, entity, slot);
    case type:
      return { value, bare: isDecimal, unsaid };
    case "time":
      return isNumber || isDecimal ? readHour(text, entity, moment) : undefined;
    case "date":
      return isNumber ? readDayOfMonth(text, entity, moment) : undefined;
    default:
      return isNumber || type === "phone" || type === "code" ? readDigits(entity, slot) : undefined;
  }
}

function readDigits({ text, value }: Entity, { type }: Slot): Reading | undefined {
  if (type === "code" && /\d/.test(text)) return { value: text.normalize("NFKC"), bare: true };
  return type === "phone" && /^\d{7,15}$/.test(value) ? { value, bare: true } : undefined;
}

function readDayOfMonth(text: string, entity: Entity, moment: Moment): Reading | undefined {
  const [date] = /^\d\d?$/.test(entity.text) ? findDates(`${entity.value}号`, moment) : [];
  const bare = !/\bthe $/.test(before(text, entity));
  return date && { value: date.date, bare, unsaid: "month" };
}

/** "7", "at 7", "7.30" and "730". */
function readHour(text: string, entity: Entity, moment: Moment): Reading | undefined {
  const digits = /\d/.test(entity.text) ? fold(entity.text) : entity.value;
  const [, hour, minute = "00"] = /^(\d\d??)(?:[. ]?(\d\d))?$/.exec(digits) ?? [];
  const [time] = hour ? findEntities(`${hour}:${minute}`, moment) : [];
  if (time?.type !== "time") return undefined;
  const isAt = /(?:\b(?:at|around)|@) ?$/.test(before(text, entity));
  return { value: time.value, bare: !isAt, unsaid: time.unsaid };
}

function readAmount(text: string, entity: Entity, slot: Slot): Reading | undefined {
  const { type, value, unit } = entity;
  if (type !== "number" && type !== "money") return undefined;
  const amount = Number(value);
  const wanted = UNITS.get(fold(slot.unit ?? ""));
  if (!unit) return readPlainNumber(text, entity, slot);
  if (!wanted) return type === "number" ? { value: amount, bare: unit !== "item" } : undefined;
  if (unit === wanted.name) return { value: tidy(amount / wanted.factor), bare: false };
  // 两个 counts whatever was asked for.
  if (unit === "item" && wanted.kind === "count") return { value: amount, bare: true };
  // Another currency is kept as text, which no money slot takes: we know no exchange rate.
  if (type === "money" && slot.type === "money") return { value: entity.text, bare: false };
  const factor = CONVERSIONS[wanted.name]?.[unit];
  if (!factor) return undefined;
  return { value: Math.round((10 * amount * factor) / wanted.factor) / 10, bare: false };
}

function readPlainNumber(text: string, entity: Entity, slot: Slot): Reading | undefined {
  const [lead, trail] = [before(text, entity), after(text, entity)];
  // In "whatever the two tins cost", a word for a number counts things and is no price.
  if (slot.type === "money" && /^[a-z]+$/i.test(entity.text) && /^ [a-z]/.test(trail))
    return undefined;
  const isParty =
    unitNamed(slot.unit) === "person" && /\b(?:for|we are|we're|we'll be) $/.test(lead);
  return { value: Number(entity.value), bare: !isParty };
}

/** A choice, by any of its names. */
function optionsIn(text: string, name: string, slot: Slot): Stretch[] {
  const hits = Object.entries(slot.options ?? {}).flatMap(([value, names]) =>
    phraseMatcher(names.flatMap((one) => [one, `${one}s`]))(text).map((hit) => ({ ...hit, value })),
  );
  const longestFirst = hits.sort((a, b) => b.end - b.start - (a.end - a.start));
  return withoutOverlaps(longestFirst).map(({ start, end, value }) => ({
    start,
    end,
    candidates: [{ slot: name, value, bare: false }],
  }));
}
