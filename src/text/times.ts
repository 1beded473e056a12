import { parseNumber, SMALL_NUMBER } from "./numerals.js";
import { allMatches, textBefore } from "./patterns.js";
import { type Range, rangeOf } from "./spans.js";

export interface Time extends Range {
  hour: number;
  minute: number;
  /** Nothing says whether it is before or after noon. */
  ambiguous: boolean;
}

interface Candidate extends Range {
  hour: number;
  minute: number;
  period?: string;
  /** False for a lone number, which is a time only at one end of a range. */
  marked: boolean;
  padded: boolean;
}

const PERIOD =
  "凌晨|清晨|早上|早晨|上午|中午|下午|傍晚|晚上|晚间|夜里|夜间|深夜|半夜|[今明昨每]?[早晚]";
const MERIDIEM = String.raw`[ap]\.m\.?|[ap]m\b|in the (?:morning|afternoon|evening)|at night|noon|midnight`;
const HOUR_WORD = String.raw`\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b`;
const TIME = new RegExp(
  String.raw`(?:\b(?<offset>half past|(?:a )?quarter (?:past|to)) )?` +
    String.raw`(?:(?<period>(?<!最)(?:${PERIOD})) ?)?(?<![\d$¥€£十百]|\d[.,:])(?<hour>${SMALL_NUMBER}|${HOUR_WORD})` +
    String.raw`(?:(?::|\.(?=\d\d ?[ap]\.?m))(?<minute>[0-5]\d)(?::[0-5]\d)?(?!\d)` +
    String.raw`| ?(?<mark>[点时]钟?|o'clock)(?:(?<part>半|[一三]刻|整)| ?(?<hanMinute>${SMALL_NUMBER}) ?分(?!钟)|(?<bareMinute>[0-5]\d(?!\d)|[二三四五]?十[五]?(?![一二三四五六七八九个位人])))?` +
    String.raw`|[ -](?<wordMinute>fifteen|thirty|forty[ -]five)\b|(?<about> ?-?ish\b)` +
    String.raw`|(?![\d十]|[.,]\d))(?: ?(?<meridiem>${MERIDIEM}))?|\b(?<word>noon|midday|midnight)\b`,
  "g",
);
const PARTS: Record<string, number> = {
  半: 30,
  一刻: 15,
  三刻: 45,
  "half past": 30,
  "quarter past": 15,
  "quarter to": -15,
};
const RANGE_JOINT = /^ ?(?:[-–—~〜]|to|until|till|and|到|至) ?$/;
const AFTERNOON = /^p|afternoon|evening|下午|傍晚/;
const NIGHT = /night|[晚夜]/;

/** 点 also counts points ("三点建议"), marks decimals (三点五) and means "a little" (早一点). */
function isClockMark(folded: string, match: RegExpExecArray): boolean {
  const { period, hour = "", mark, part, hanMinute } = match.groups ?? {};
  if (!mark) return false;
  if (part || hanMinute || mark.length > 1) return true;
  if (hour === "一") return (period?.length ?? 0) > 1;
  const after = folded.slice(rangeOf(match).end).slice(0, 2);
  if (period) return true;
  if (/^(?:建议|原因|要求|注意|说明|需要|理由|[一二三四五六七八九:])/.test(after)) return false;
  return !/(?:以下|如下|[这第有])$/.test(textBefore(folded, match.index, 2).trimEnd());
}

function readCandidate(folded: string, match: RegExpExecArray): Candidate {
  const {
    period,
    hour = "12",
    minute,
    part,
    hanMinute,
    bareMinute,
    meridiem,
    word,
    offset,
    wordMinute,
    about,
  } = match.groups ?? {};
  return {
    ...rangeOf(match),
    hour: parseNumber(hour),
    minute:
      PARTS[part ?? offset?.replace(/^a /, "") ?? ""] ??
      parseNumber(minute ?? hanMinute ?? bareMinute ?? wordMinute ?? "0"),
    period: word ?? meridiem ?? period,
    marked:
      Boolean(word ?? meridiem ?? minute ?? offset ?? wordMinute ?? about) ||
      isClockMark(folded, match),
    padded: hour.startsWith("0"),
  };
}

function hourOfDay({ hour, period }: Candidate): number {
  if (!period || hour > 12) return hour % 24;
  if (AFTERNOON.test(period)) return (hour % 12) + 12;
  if (/noon|midday|中午/.test(period)) return hour < 6 ? hour + 12 : hour;
  if (NIGHT.test(period)) return hour % 12 < 5 ? hour % 12 : hour + 12;
  return period === "上午" ? hour : hour % 12;
}

/** In "7-10 pm" and 下午2点到5点, one end tells the other's half of the day. */
function joinRange(from: Candidate, to: Candidate): void {
  const wraps = from.hour % 12 > to.hour % 12;
  const [known, other] = from.period ? [from, to] : [to, from];
  from.marked = true;
  if (!known.period || other.period || other.padded) return;
  other.period = hourOfDay(known) >= 12 !== wraps ? "pm" : "am";
}

/** Times of day in folded text. */
export function findTimes(folded: string): Time[] {
  const candidates = allMatches(folded, TIME)
    .map((match) => readCandidate(folded, match))
    .filter(({ hour, minute }) => hour <= 24 && minute < 60);
  for (const [index, to] of candidates.entries()) {
    const from = candidates[index - 1];
    if (from && to.marked && RANGE_JOINT.test(folded.slice(from.end, to.start)))
      joinRange(from, to);
  }
  return candidates
    .filter(({ marked }) => marked)
    .map((time) => ({
      start: time.start,
      end: time.end,
      hour: (hourOfDay(time) + (time.minute < 0 ? 23 : 0)) % 24,
      minute: (time.minute + 60) % 60,
      ambiguous: !time.period && !time.padded && time.hour > 0 && time.hour < 12,
    }));
}
