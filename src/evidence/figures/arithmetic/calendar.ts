import {
  addMonths,
  type Day,
  dayIn,
  dayOf,
  findDates,
  fold,
  type Moment,
  partsOf,
} from "../../../text/index.js";
import type { Fact } from "../sources/row.js";
import { kindOf, measure, supports } from "../values/same-value.js";
import type { Stated } from "../values/types.js";
import { restatedFact, spokenOf } from "./named-facts.js";
import { askedWith, type Derivation, nearby } from "./operands.js";

type DateFigure = Extract<Stated, { type: "date" }>;

const DAY = 86_400;
const MOST_ENDS = 3;
const ONE_DAY_OFF =
  /\b(?:next|following|previous) day\b|\b(?:a|one|the) day (?:later|earlier|before|after)\b|\bby (?:a|one) day\b|第二天|次日|[前后後迟遲早晚]一天/i;
const DEADLINE = /\b(?:by|until|before) #|#(?:之?前|到期|截止)/;
const WORKING_DAYS = /business|working|工作日/i;
const LONGEST_IN_WORKING_DAYS = 400;

function dayOfFigure(stated: Stated, moment: Moment | undefined): Day[] {
  if (stated.type !== "date" || !stated.day) return [];
  const year = stated.year ?? (moment ? partsOf(dayIn(moment.timeZone, moment.now)).year : 2001);
  return [dayOf(year, stated.month, stated.day)];
}

/** Every day that a text names, "tomorrow" and "next Friday" too. */
export function daysIn(text: string, moment: Moment | undefined): Day[] {
  return moment ? findDates(text, moment).map(({ date }) => Date.parse(date) / (DAY * 1000)) : [];
}

function minuteOf(stated: Stated): number[] {
  return stated.type === "time" ? [stated.hour * 60 + stated.minute] : [];
}

/** The reply's supported figures, then the customer's, then those of the sources that it names. */
export function figuresAround(
  derivation: Derivation,
  wanted: (stated: Stated) => boolean,
): Stated[] {
  const isWanted = (fact: Fact): boolean => wanted(fact) && !fact.isIdiom;
  const facts = derivation.conversation.facts.filter(isWanted);
  const said = [...nearby(derivation), ...askedWith(derivation)]
    .map(({ figure }) => figure)
    .filter(wanted);
  // A few dates are few enough to try, but a period has to be spoken of, or end in a deadline.
  const isDeadline = DEADLINE.test(
    `${derivation.subject.claim.clause.near}#${derivation.subject.claim.clause.tail}`,
  );
  const isFew = facts.length <= MOST_ENDS && !facts.some(isPeriod);
  const latest = isDeadline && facts.length <= 2 * MOST_ENDS ? facts.toReversed() : [];
  const named = isFew ? facts : [...new Set([...spokenOf(derivation, isWanted), ...latest])];
  const isPlain =
    restatedFact(derivation) !== undefined &&
    !facts.some(({ type }) => type === derivation.subject.claim.figure.type);
  return [...said.slice(0, MOST_ENDS), ...(isPlain ? [] : named.slice(0, MOST_ENDS))];
}

function startingDays(derivation: Derivation): Day[] {
  const { grounds, question } = derivation.conversation;
  const dates = figuresAround(derivation, ({ type }) => type === "date");
  const today = grounds.moment ? [dayIn(grounds.moment.timeZone, grounds.moment.now)] : [];
  return [
    ...new Set([
      ...dates.flatMap((date) => dayOfFigure(date, grounds.moment)),
      ...daysIn(question, grounds.moment),
      ...today,
    ]),
  ];
}

function pairsOf(values: number[]): [number, number][] {
  return values.flatMap((to, index) =>
    values.slice(0, index).map((from): [number, number] => [from, to]),
  );
}

/** The seconds between dates and between times: the two nearest that were said, or all that are in view. */
export function spansOfTime(derivation: Derivation, which: "stated" | "all"): number[] {
  const { moment } = derivation.conversation.grounds;
  const said = [...nearby(derivation), ...askedWith(derivation)].map(({ figure }) => figure);
  const days =
    which === "all"
      ? startingDays(derivation)
      : [...new Set(said.flatMap((each) => dayOfFigure(each, moment)))].slice(0, 2);
  const times = which === "all" ? figuresAround(derivation, ({ type }) => type === "time") : [];
  const minutes = [...new Set(times.flatMap(minuteOf))];
  return [
    ...pairsOf(days).map(([from, to]) => Math.abs(to - from) * DAY),
    // The later time may be after midnight.
    ...pairsOf(minutes).flatMap(([from, to]) => [
      Math.abs(to - from) * 60,
      DAY - Math.abs(to - from) * 60,
    ]),
  ];
}

function addWorkingDays(from: Day, count: number): Day {
  let day = from;
  for (let left = Math.min(Math.abs(count), LONGEST_IN_WORKING_DAYS); left > 0; ) {
    day += Math.sign(count);
    if (partsOf(day).weekday < 5) left--;
  }
  return day;
}

function shifted(from: Day, period: Stated, sign: number, around: string): Day[] {
  if (period.type !== "quantity") return [];
  const unit = period.unit ?? period.implied[0];
  const [base, size] = unit ? measure(period.amount, unit) : ["", 0];
  if (base === "month") return [addMonths(from, sign * size)];
  const days = sign * (base === "night" ? size : size / DAY);
  if (!Number.isInteger(days)) return [];
  return WORKING_DAYS.test(around) ? [from + days, addWorkingDays(from, days)] : [from + days];
}

const isPeriod = (stated: Stated): boolean => ["second", "month", "night"].includes(kindOf(stated));

/** An arrival at 1 am after a departure at 10 pm is on the next day. */
function isOvernight(
  { subject, settled }: Derivation,
  day: Day,
  moment: Moment | undefined,
): boolean {
  const { sentence, figure } = subject.claim;
  const times = settled.filter(
    (claim) => claim.figure.type === "time" && claim.figure.start < sentence.end,
  );
  const clock = times.slice(-4).flatMap((claim) => minuteOf(claim.figure));
  const wraps = clock.some((minute, index) => minute < (clock[index - 1] ?? 0));
  const before = settled.findLast(
    (claim) => claim.figure.type === "date" && claim.figure.start < figure.start,
  );
  return (
    wraps &&
    times.at(-1)?.sentence === sentence &&
    before !== undefined &&
    dayOfFigure(before.figure, moment)[0] === day - 1
  );
}

/** The days that follow from a day in view and a period in view, such as a delivery date and "30 days". */
export function daysWorkedOut(derivation: Derivation): Day[] {
  const periods = figuresAround(derivation, isPeriod);
  const around = fold(periods.map(({ text }) => text).join(" "));
  return startingDays(derivation).flatMap((from) =>
    periods.flatMap((period) => [1, -1].flatMap((sign) => shifted(from, period, sign, around))),
  );
}

/** The days that a text names without a number: "tomorrow", 下周五. */
function daysInWords(text: string, moment: Moment): Day[] {
  const worded = findDates(text, moment).filter((day) => !/\d/.test(day.text));
  return worded.flatMap(({ date }) => daysIn(date, moment));
}

/** Today, and the days that the customer or the sentence itself names in words. */
function daysSpokenOf(derivation: Derivation, moment: Moment): Day[] {
  // Whether the sentence's own "tomorrow" has a source is checked apart from this.
  const own = daysInWords(derivation.subject.claim.sentence.text, moment);
  if (restatedFact(derivation)?.label) return own;
  const latest = derivation.conversation.grounds.customerSaid?.slice(-3) ?? [];
  const asked = latest.flatMap((text) => daysInWords(text, moment));
  return [dayIn(moment.timeZone, moment.now), ...own, ...asked];
}

/** "Move it to the next day" shifts a day of the latest records. */
function daysAskedFor({ conversation }: Derivation): Day[] {
  const { customerSaid = [], moment } = conversation.grounds;
  if (!customerSaid.slice(-3).some((text) => ONE_DAY_OFF.test(text))) return [];
  const dates = conversation.facts.filter(
    ({ type, row }) => type === "date" && row.form === "record",
  );
  const today = moment ? dayIn(moment.timeZone, moment.now) : 0;
  const ahead = dates.flatMap((date) => dayOfFigure(date, moment)).filter((day) => day >= today);
  return [...new Set(ahead)].slice(-MOST_ENDS).flatMap((day) => [day - 1, day + 1]);
}

export function isDerivedDate(derivation: Derivation, figure: DateFigure): boolean {
  const { moment } = derivation.conversation.grounds;
  const days = [
    ...(moment ? daysSpokenOf(derivation, moment) : []),
    ...daysWorkedOut(derivation),
    ...daysAskedFor(derivation),
  ];
  return (
    days.some((day) => supports({ ...figure, ...partsOf(day), ambiguous: false }, figure)) ||
    dayOfFigure(figure, moment).some((day) => isOvernight(derivation, day, moment))
  );
}
