import type { CalendarDate } from "./days.js";
import { findMonthNameDates } from "./english-dates.js";
import { parseNumber, SMALL_NUMBER } from "./numerals.js";
import { allMatches, textBefore } from "./patterns.js";
import { rangeOf, withoutOverlaps } from "./spans.js";

const YEAR = String.raw`(?<year>(?:1[5-9]|2[01])\d\d)(?!\d)`;
const UNTIL = " ?(?:[-–—~]|到|至) ?";
const HAN_YEAR = String.raw`(?<year>\d{4}|[一二][〇零一二三四五六七八九]{3}) ?年 ?`;
const NO_DIGIT = String.raw`(?<![\da-z$¥€£]|\d[-./:])`;

/** Dates in figures and in Chinese. */
const FORMS = [
  String.raw`${NO_DIGIT}${YEAR}(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d)`,
  String.raw`${NO_DIGIT}(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>${YEAR}`,
  String.raw`(?<=\b(?:on|by|until|till|from|before|after|since|due|to|for) )(?<first>\d\d?)/(?<second>\d\d?)(?![\d/]| of\b)`,
  String.raw`(?:${HAN_YEAR})?(?<!\d)(?<month>${SMALL_NUMBER}) ?月 ?(?<day>${SMALL_NUMBER})(?:(?: ?[日号])?${UNTIL}(?<lastDay>${SMALL_NUMBER}))?(?: ?[日号]|(?![\d十 ]*[\d月个天元折点次晚]))`,
  String.raw`${NO_DIGIT}(?<month>\d\d?)[./](?<day>\d\d?)[日号]`,
  `${HAN_YEAR}(?<month>${SMALL_NUMBER}) ?月`,
].map((form) => new RegExp(form, "gd"));

function exists({ year = 2000, month, day = 1 }: CalendarDate): boolean {
  return new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
}

function readNumeric(match: RegExpExecArray): Pick<CalendarDate, "month" | "day" | "ambiguous"> {
  const [first, second] = [Number(match.groups?.first), Number(match.groups?.second)];
  const dayFirst = first > 12 || match.groups?.mark === ".";
  const [month, day] = dayFirst ? [second, first] : [first, second];
  return { month, day, ambiguous: day <= 12 };
}

function readDates(folded: string, match: RegExpExecArray): CalendarDate[] {
  const { year, month = "", day, lastDay, first } = match.groups ?? {};
  const range = rangeOf(match);
  const written = { ...range, year: year ? parseNumber(year) : undefined };
  if (first) return [{ ...written, ...readNumeric(match) }];
  if (textBefore(folded, range.start, 1) === "个") return [];

  const date = {
    ...written,
    month: parseNumber(month),
    day: day ? parseNumber(day) : undefined,
    ambiguous: false,
  };
  const { day: dayAt, lastDay: lastDayAt } = match.indices?.groups ?? {};
  if (!lastDay || !dayAt || !lastDayAt) return [date];
  const joint = folded.slice(dayAt[1], lastDayAt[0]).search(new RegExp(UNTIL));
  const last = parseNumber(lastDay);
  // 3月30号到2号 ends in April.
  const lastMonth = last < Number(date.day) && !year ? (date.month % 12) + 1 : date.month;
  return [
    { ...date, end: dayAt[1] + joint },
    { ...date, start: lastDayAt[0], month: lastMonth, day: last },
  ];
}

/** Dates that name their month, in folded text. A range such as "March 5-7" gives both ends. */
export function findCalendarDates(folded: string): CalendarDate[] {
  const dates = FORMS.flatMap((form) =>
    allMatches(folded, form).flatMap((match) => readDates(folded, match)),
  );
  return withoutOverlaps([...dates, ...findMonthNameDates(folded)].filter(exists));
}
