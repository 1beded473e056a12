import { type Day, dayIn, dayOf, type Moment, partsOf } from "../text/index.js";
import { mentionsIn } from "./figures/values/stated.js";
import type { Stated } from "./figures/values/types.js";

type WrittenDate = Extract<Stated, { type: "date" }>;
/** A count of months since the year 0. */
type Month = number;
type Period = [first: Day, last: Day];

/** How a query labels a month: 2026-09. */
const MONTH_LABEL = /(?<![\w/-])((?:19|20)\d\d)[-/](0[1-9]|1[0-2])(?![\w/-])/g;
const YEAR = /(?<![\w.,])(?:19|20)\d\d(?![.,]?\d)/g;
/** Two dates side by side are as likely chance as a series. */
const SHORTEST_SERIES = 3;

const monthOf = (year: number, month: number): Month => year * 12 + month - 1;
const firstDayOf = (month: Month): Day => dayOf(Math.floor(month / 12), (month % 12) + 1, 1);
const monthsFrom = (first: Month, count: number): Period => [
  firstDayOf(first),
  firstDayOf(first + count) - 1,
];

const MONTH_NAMES = Array.from({ length: 12 }, (_, month) => {
  const named = (form: "long" | "short") =>
    new Date(2000, month, 15).toLocaleString("en", { month: form });
  return new RegExp(`\\b(?:${named("long")}|${named("short")})\\b|(?<!\\d)${month + 1} ?月`);
});

/**
 * Whether a date or a length of time is true by the calendar, though no source spells it out: a
 * month that a tool labelled, the length of a series, a day next to today, or a period's two ends.
 */
export function calendarCheck(
  text: string,
  sources: readonly string[],
  moment: Moment,
): (figure: Stated) => boolean {
  const today = dayIn(moment.timeZone, moment.now);
  const thisMonth = monthOf(partsOf(today).year, partsOf(today).month);
  const months = [thisMonth - 1, thisMonth, thisMonth + 1, ...sources.flatMap(labelledMonths)];
  const periods = [
    ...periodsAround(today, thisMonth),
    ...[...new Set(months)].map((month) => monthsFrom(month, 1)),
    ...sources.flatMap(labelledSpan),
    ...sources.flatMap((source) => daysUpTo(today, source)),
  ];
  const written = datesIn(text);
  // One end alone may be any claim about that day, such as when the last order came.
  const whole = periods.filter((ends) =>
    ends.every((end) => written.some((date) => isDay(date, end))),
  );
  const days = [today - 1, today + 1, ...whole.flat()];

  return (figure) => {
    if (figure.type === "quantity") {
      const unit = figure.unit?.name ?? "";
      return sources.some((source) => seriesLengths(source, unit).includes(figure.amount));
    }
    if (figure.type !== "date") return false;
    if (figure.day !== undefined) return days.some((day) => isDay(figure, day));
    return months.some((month) => isDay({ ...figure, day: 1 }, firstDayOf(month)));
  };
}

/** The source with its month labels as dates, so that the 07 of 2026-07 is no number of anything. */
export function withMonthsAsDates(source: string): string {
  return source.replace(MONTH_LABEL, (_, year, month) => `${year}年${Number(month)}月`);
}

function datesIn(text: string): WrittenDate[] {
  return mentionsIn(text).filter((figure) => figure.type === "date");
}

function isDay(date: WrittenDate, meant: Day): boolean {
  const { year, month, day } = partsOf(meant);
  return date.day === day && date.month === month && (date.year ?? year) === year;
}

function labelledMonths(source: string): Month[] {
  const labels = [...source.matchAll(MONTH_LABEL)];
  return [...new Set(labels.map(([, year, month]) => monthOf(Number(year), Number(month))))];
}

function labelledSpan(source: string): Period[] {
  const months = labelledMonths(source);
  const first = Math.min(...months);
  return months.length > 0 ? [monthsFrom(first, Math.max(...months) - first + 1)] : [];
}

/** The last, this and the next week, month, quarter and year, and this one so far. */
function periodsAround(today: Day, thisMonth: Month): Period[] {
  const monday = today - partsOf(today).weekday;
  const at = (step: number): Period[] => [
    [monday + step * 7, monday + step * 7 + 6],
    ...[1, 3, 12].map((size) => monthsFrom(thisMonth - (thisMonth % size) + step * size, size)),
  ];
  const soFar = at(0).flatMap(([first]): Period[] => [
    [first, today],
    [first, today - 1],
  ]);
  return [...at(-1), ...at(0), ...at(1), ...soFar];
}

/** "The last 30 days", with today or without it. */
function daysUpTo(today: Day, source: string): Period[] {
  return mentionsIn(source).flatMap((figure) =>
    figure.type === "quantity" && figure.unit?.name === "day"
      ? [today, today - 1].map((last): Period => [last - figure.amount + 1, last])
      : [],
  );
}

/** How many days, weeks, months or years a source has rows for. */
function seriesLengths(source: string, unit: string): number[] {
  if (!["day", "week", "month", "year"].includes(unit)) return [];
  const dates = datesIn(source).flatMap(({ year, month, day }) =>
    year === undefined ? [] : { year, month, day },
  );
  const days = dates.flatMap(({ year, month, day }) => (day ? dayOf(year, month, day) : []));
  if (unit === "day") return unbroken(days, (day) => day - 1);
  if (unit === "week") return unbroken(days, (day) => day - 7);
  if (unit === "year") return unbroken((source.match(YEAR) ?? []).map(Number), (year) => year - 1);

  const labelled = labelledMonths(source);
  if (labelled.length > 1) return [labelled.length];
  const dated = dates.map(({ year, month }) => monthOf(year, month));
  const named = MONTH_NAMES.flatMap((name, month) => (name.test(source) ? month : []));
  return [
    ...unbroken(dated, (month) => month - 1),
    ...unbroken(named, (month) => (month + 11) % 12),
  ];
}

/** The number of different values, if they follow one another with no gap. */
function unbroken(values: number[], before: (value: number) => number): number[] {
  const all = new Set(values);
  const starts = [...all].filter((value) => !all.has(before(value)));
  return all.size >= SHORTEST_SERIES && starts.length <= 1 ? [all.size] : [];
}
