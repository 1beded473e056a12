import { DAY_MS } from "../../durations.js";
import { allMatches, findDates, fold, type Moment } from "../../text/index.js";

export interface Period {
  from: number;
  to: number;
}

const MONTHS = `january february march april may june july august september october november december`;
const MONTH_NAMES = MONTHS.split(" ");
const HAN_MONTHS = "一 二 三 四 五 六 七 八 九 十 十一 十二".split(" ");
const ENGLISH_MONTH = new RegExp(
  String.raw`\b(?:(?<=\b(?:in|of|during|last|since|early|late|mid)[ -])|(?=\w+,? \d{4}))(?<month>${MONTH_NAMES.join("|")})\b(?:,? (?<year>\d{4}))?`,
  "g",
);
const HAN_MONTH = /(?:(?<year>\d{4})年)?(?<month>1[0-2]|[1-9]|十[一二]?|[一二三四五六七八九])月/g;
const YEAR = /(?<=\b(?:in|of|during|summer|winter|spring|autumn|fall) )20\d\d\b|20\d\d(?=年)/g;
const DAYS_BACK: [RegExp, from: number, to: number][] = [
  [/\blast week\b|上个?(?:周|星期|礼拜)/, 14, 1],
  [/\blast month\b|上个?月/, 62, 7],
];
/** A month without a year is looked for in this many. */
const YEARS_BACK = 6;

function monthsOf({ groups }: RegExpExecArray, thisYear: number): Period[] {
  const { month = "", year } = groups ?? {};
  const index = Math.max(
    MONTH_NAMES.indexOf(month),
    HAN_MONTHS.indexOf(month),
    Number(month) - 1 || -1,
  );
  const years = year ? [Number(year)] : Array.from({ length: YEARS_BACK }, (_, i) => thisYear - i);
  return years.map((each) => ({ from: Date.UTC(each, index), to: Date.UTC(each, index + 1) }));
}

/** The stretches of time that a question is about, from the most exact form that it uses. */
export function periodsIn(text: string, moment: Moment): Period[] {
  const days = findDates(text, moment).map(({ date }) => Date.parse(date));
  if (days.length > 0) return days.map((from) => ({ from, to: from + DAY_MS }));

  const folded = fold(text);
  const now = new Date(moment.now);
  const months = [...allMatches(folded, ENGLISH_MONTH), ...allMatches(folded, HAN_MONTH)];
  if (months.length > 0) return months.flatMap((month) => monthsOf(month, now.getUTCFullYear()));

  const years = allMatches(folded, YEAR).map(([year]) => Number(year));
  const recent = DAYS_BACK.filter(([words]) => words.test(folded));
  return [
    ...years.map((year) => ({ from: Date.UTC(year, 0), to: Date.UTC(year + 1, 0) })),
    ...recent.map(([, from, to]) => ({ from: +now - from * DAY_MS, to: +now - to * DAY_MS })),
  ];
}
