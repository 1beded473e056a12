import { addMonths, type Day, dayOf, partsOf } from "./days.js";
import { NUMBER, parseNumber, SMALL_NUMBER } from "./numerals.js";
import { allMatches, alternatives, textBefore } from "./patterns.js";
import { type Range, rangeOf, withoutOverlaps } from "./spans.js";

type Groups = Record<string, string | undefined>;
type Resolve = (groups: Groups, today: Day, past: boolean) => Day | undefined;

const NAMED_DAYS = new Map(
  [
    "大前天",
    "the day before yesterday|day before yesterday|前天|前晚",
    "yesterday|last night|昨天|昨日|昨晚",
    "today|tonight|this morning|this afternoon|this evening|今天|今日|今晚|今早",
    "tomorrow|明天|明日|明晚|明早",
    "the day after tomorrow|day after tomorrow|后天",
    "大后天",
  ].flatMap((names, index) => names.split("|").map((name) => [name, index - 3] as const)),
);
const WEEKDAYS = "mon tue wed thu fri sat sun".split(" ");
const WEEKDAY =
  "(?<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?<=(?:next|last|on) )(?:mon|tues?|wed|thu|thurs?|fri|sat|sun))";
const WHICH = "this coming|this past|this|next|last|coming";
const HAN_WHICH = "上{1,2}|下{1,2}|这|本";
const PERIOD = `(?<count>${NUMBER}|an?) ?个?(?<period>days?|weeks?|months?|years?|天|周|星期|礼拜|月|年)`;
const MOST_PERIODS = 1000;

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

/** 下下 is two ahead, "last" one back, and 这 or "this" none. */
function stepsOf(which: string): number {
  if (/^[上下]/.test(which)) return which.length * (which.startsWith("上") ? -1 : 1);
  return Number(which === "next") - Number(which === "last");
}

const resolveWeekday: Resolve = ({ which, week, weekday = "" }, today, past) => {
  const inEnglish = WEEKDAYS.indexOf(weekday.slice(0, 3));
  const target = inEnglish >= 0 ? inEnglish : parseNumber(weekday.replace(/[日天]/, "7")) - 1;
  const ahead = target - partsOf(today).weekday;
  const [coming, latest] = [today + ((ahead + 7) % 7), today - ((7 - ahead) % 7 || 7)];
  if (week) return today + ahead + 7 * stepsOf(week);
  if (which === "next") return today + ahead + 7;
  if (which === "last" || which === "this past") return latest;
  if (which === "this" && past && ahead <= 0) return today + ahead;
  return past && !which ? latest : coming;
};

const resolveDistance: Resolve = ({ count = "", period = "", back }, today) => {
  const steps = (/^an?$/.test(count) ? 1 : parseNumber(count)) * (back ? -1 : 1);
  if (!Number.isInteger(steps) || Math.abs(steps) > MOST_PERIODS) return undefined;
  if (/^(?:day|天)/.test(period)) return today + steps;
  if (/^(?:month|月)/.test(period)) return addMonths(today, steps);
  return /^(?:year|年)/.test(period) ? addMonths(today, steps * 12) : today + steps * 7;
};

const resolveDayOfMonth: Resolve = ({ which, day = "" }, today, past) => {
  const [now, wanted] = [partsOf(today), parseNumber(day)];
  const nearest = past ? -Number(wanted > now.day) : Number(wanted < now.day);
  const date = dayOf(now.year, now.month + (which ? stepsOf(which) : nearest), wanted);
  return partsOf(date).day === wanted ? date : undefined;
};

const FORMS: [string, Resolve][] = [
  [
    `(?<![a-z]|[如当](?=今)|[说证声表聪发](?=明)|[之以然最](?=[前后]))(?<name>${alternatives([...NAMED_DAYS.keys()])})`,
    ({ name = "" }, today) => today + (NAMED_DAYS.get(name) ?? 0),
  ],
  [String.raw`\b(?<week>this|next|last) week,? (?:on )?${WEEKDAY}\b`, resolveWeekday],
  [String.raw`\b${WEEKDAY},? (?:of )?(?<week>this|next|last) week\b`, resolveWeekday],
  [String.raw`(?<!every |each )\b(?:(?<which>${WHICH}) )?${WEEKDAY}\b`, resolveWeekday],
  [
    `(?:(?<![马早晚以线])(?<week>${HAN_WHICH})个?)?(?<![每一两\\d]个?)(?:周|星期|礼拜)(?<weekday>[一二三四五六日天1-7])(?![次个起些直]|天[气的]?内)`,
    resolveWeekday,
  ],
  [String.raw`\bin ${PERIOD}\b`, resolveDistance],
  [String.raw`(?<![\w.])${PERIOD} (?:(?<back>ago)|from (?:now|today))\b`, resolveDistance],
  [
    String.raw`(?<![\d.几])${PERIOD}(?<!(?<!个)月|\d{4}年)[以之]?(?:后|(?<back>前))`,
    resolveDistance,
  ],
  [`(?<which>${HAN_WHICH})个?月(?<day>${SMALL_NUMBER})[日号]`, resolveDayOfMonth],
  [
    String.raw`\bthe (?<day>\d\d?)(?:st|nd|rd|th)(?: of (?<which>this|next|last) month|(?! (?!at\b|and\b|to\b|or\b|please\b)[a-z]))`,
    resolveDayOfMonth,
  ],
  [
    String.raw`(?<![\da-z路街道弄巷月第])(?<day>\d\d?)号(?=[的那当上下晚早入到退去来出前之]|$|[,.?!。、])`,
    resolveDayOfMonth,
  ],
];
const PATTERNS = FORMS.map(([form, resolve]) => ({ pattern: new RegExp(form, "g"), resolve }));

/** Days named from today, in folded text. "Next Wednesday", like 下周三, lies in the next week. */
export function findRelativeDates(folded: string, today: Day): (Range & { day: Day })[] {
  const dates = PATTERNS.flatMap(({ pattern, resolve }) =>
    allMatches(folded, pattern).flatMap((match) => {
      const range = rangeOf(match);
      const day = resolve(match.groups ?? {}, today, speaksOfPast(folded, range));
      return day === undefined ? [] : [{ ...range, day }];
    }),
  );
  return withoutOverlaps(dates);
}
