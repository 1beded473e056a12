import {
  addMonths,
  findDates,
  formatDay,
  joinsRange,
  parseDay,
  partsOf,
  rangeOf,
} from "../../../text/index.js";
import { latestSlots } from "./asking.js";
import type { Candidate, Stretch } from "./candidates.js";
import type { Cues } from "./cues.js";
import type { Draft } from "./draft.js";
import { before, isNegated, shiftOf } from "./grammar.js";
import { shiftPeriod } from "./periods.js";

const MONTH =
  /\b(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]*|(?:\d\d?|十?[一二三四五六七八九]|十)月/gi;
const SIDES = ["start", "end"] as const;

/** The slots that already hold this value. */
export function holdersOf(stretch: Stretch, draft: Draft): string[] {
  const holds = (one: Candidate): boolean =>
    draft.asking.slots[one.slot]?.value === draft.valueOf(one);
  return stretch.candidates.filter(holds).map(({ slot }) => slot);
}

/** "Not Thursday", and the first value of "change 3 to 4" or "from Tuesday to Friday". */
export function isOldValue(
  stretch: Stretch,
  next: Stretch | undefined,
  draft: Draft,
  cues: Cues,
): boolean {
  const { text, form, asking } = draft;
  if (isNegated(text, stretch, "value")) return true;
  if (!next) return false;
  const between = text.slice(stretch.end, next.start);
  const isJoined = joinsRange(between) || /^[改换][到成为]$/.test(between);
  const isFrom = /(?:\bfrom|从|把)\s*$/.test(before(text, stretch));
  if (isJoined && isFrom && asking.moves && asking.asked.length === 0) return true;
  if (asking.corrects === "no") return false;

  const holders = holdersOf(stretch, draft);
  // "March 10 to 14" and "arriving the 10th, leaving the 14th" repeat a start that stands.
  const opensRange = form.periods.some(
    ({ start, end, length }) =>
      holders.includes(start) &&
      (end in asking.flow.slots || length in asking.flow.slots) &&
      (/^\s*[^改换]/.test(between) ? joinsRange(between) || cues.names(end) : false),
  );
  const isRival = ({ slot, bare }: Candidate): boolean =>
    holders.includes(slot) && (!bare || next.candidates.every((one) => one.bare));
  const namesAnother = next.candidates.some(
    ({ slot }) => !holders.includes(slot) && cues.names(slot),
  );
  return next.candidates.some(isRival) && !opensRange && !namesAnother;
}

/** Carries out "one more night" or 推迟一天. False if the value is no such thing. */
export function applyShift(stretch: Stretch, draft: Draft, cues: Cues): boolean {
  const { entity, candidates } = stretch;
  const isAmount = entity?.type === "number" || entity?.type === "money";
  const shift = isAmount && shiftOf(draft.text, stretch);
  if (!shift) return false;
  const { slots, attentive } = draft.asking;
  const filled = candidates.filter(({ slot }) => typeof slots[slot]?.value === "number");
  const resized =
    cues.claim({ ...stretch, candidates: filled }) ??
    filled.find(({ bare }) => !bare || filled.length === 1);
  // "Another $20" is a sum of its own, unless there is one here already to add it to.
  if (entity.type === "money" && !resized) return false;
  if (!attentive) return true;
  if (shift.how === "resize" && resized) {
    draft.set(
      resized.slot,
      Number(slots[resized.slot]?.value) + shift.sign * Number(resized.value),
    );
    return true;
  }
  const named = SIDES.filter((side) =>
    draft.form.periods.some((period) => cues.names(period[side])),
  );
  const moved = named.length > 0 ? named : [...SIDES];
  const sides = shift.how === "move" ? moved : ["end" as const];
  for (const [name, value] of shiftPeriod(entity, shift.sign, sides, draft.asking)) {
    draft.set(name, value);
  }
  return true;
}

/** "April, not March" moves every date by as many months. */
export function changeMonth(draft: Draft): void {
  const { flow, slots, corrects, moment } = draft.asking;
  const dates = Object.entries(slots).filter(
    ([name, { locked }]) => flow.slots[name]?.type === "date" && !locked,
  );
  const [first] = dates.map(([, { value }]) => parseDay(String(value))).sort((a, b) => a - b);
  const named = [...draft.text.matchAll(MONTH)].findLast(
    (match) => match[0] !== "may" && !isNegated(draft.text, rangeOf(match), "value"),
  );
  const [meant] = named ? findDates(`${named[0]} 1`, moment) : [];
  if (corrects === "no" || first === undefined || !meant) return;
  const ahead = (partsOf(parseDay(meant.date)).month - partsOf(first).month + 12) % 12;
  const months = ahead > 9 ? ahead - 12 : ahead;
  for (const [name, { value }] of dates) {
    draft.set(name, formatDay(addMonths(parseDay(String(value)), months)));
  }
}

/** The filled slots that a new value could be for. More than one is a doubt to ask about. */
export function slotsCorrected(filled: Candidate[], draft: Draft, cues: Cues): Candidate[] {
  const latest = latestSlots(draft.asking);
  // Each test narrows the choice, unless no slot passes it.
  const tests: ((one: Candidate) => boolean)[] = [
    (one) => draft.isEvident(one),
    ({ slot }) => cues.names(slot),
    (one) => draft.fits(one) && keepsOrder(one, draft),
    ({ slot }) => latest.includes(slot),
    ({ slot, bare }) => !(bare && draft.form.slots[slot]?.type === "date"),
  ];
  const possible = filled.filter((one) => draft.isEvident(one) || draft.fits(one));
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), possible);
}

/** Of a stay from the 10th to the 13th, "the 14th" is a new end, and "the 9th" a new start. */
function keepsOrder(candidate: Candidate, draft: Draft): boolean {
  const period = draft.form.periods.find(({ start, end }) => [start, end].includes(candidate.slot));
  const [first, last] = period ? [draft.known(period.start), draft.known(period.end)] : [];
  if (!period || first === undefined || last === undefined) return true;
  const asStart = draft.valueOf({ ...candidate, slot: period.start });
  return candidate.slot === period.start ? asStart < last : asStart > first;
}
