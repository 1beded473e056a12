import {
  allMatches,
  applyEdits,
  type Edit,
  type MappedText,
  rangeOf,
  withoutOverlaps,
} from "../../../text/index.js";

const LOCALES = "es fr de it pt nl sv da nb fi pl cs ro hu tr ru uk el id ms".split(" ");
const GROUPED = String.raw`\d{1,3}(?:[. \u00a0\u202f'’]\d{3}){1,4}`;
const NUMBER_START = String.raw`(?<![\d.,])`;
const [TENTHS, TENTHS_VALUE] = ["一二两兩三四五六七八九", "12223456789"];
const KOREAN_DATE: Record<string, string> = { 년: "年", 월: "月", 일: "日" };

let months: Map<string, string> | undefined;

function monthName(locale: string, month: number): string {
  // With a day, the month is inflected as in a date: "20 maja", not "maj".
  const format = new Intl.DateTimeFormat(locale, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  const parts = format.formatToParts(Date.UTC(2000, month, 15));
  return parts.find(({ type }) => type === "month")?.value.toLowerCase() ?? "";
}

function englishMonth(name: string): string | undefined {
  months ??= new Map(
    Array.from({ length: 12 }, (_, month) => month).flatMap((month) => {
      const english = monthName("en", month);
      return LOCALES.map((locale): [string, string] => [monthName(locale, month), english]);
    }),
  );
  return months.get(name.toLowerCase());
}

function plainNumber([written]: string[]): string {
  return (written ?? "").replace(/[^\d,]/g, "").replace(",", ".");
}

function englishDate([written, day, name = "", year]: string[]): string | undefined {
  const month = englishMonth(name);
  const english = [day, month, year].filter(Boolean).join(" ");
  return month && english !== written?.toLowerCase() ? english : undefined;
}

const NOTATIONS: [string, (match: string[]) => string | undefined][] = [
  // 1.234,56 and 1 234,56
  [String.raw`${NUMBER_START}${GROUPED},\d\d?(?!\d)`, plainNumber],
  // 1.234 €
  [
    String.raw`${NUMBER_START}${GROUPED}(?=\s?(?:[€₽₫₺]|eur|kr|zł|chf)(?![ \u00a0]?\d))`,
    plainNumber,
  ],
  [String.raw`(?<=(?:€|r\$|rp|chf)\s?)${GROUPED}(?![\d,])`, plainNumber],
  // 24,50 $ and 2,5 kg
  [String.raw`${NUMBER_START}\d+,\d\d?(?=\s?[\p{Sc}%\p{sc=Latin}\p{sc=Cyrillic}])`, plainNumber],
  [String.raw`(?<=\p{Sc}\s?)\d+,\d\d(?![\d,])`, plainNumber],
  // 20 de mayo de 2026 and 20. Mai
  [
    String.raw`${NUMBER_START}(\d\d?)(?:[.º°]|er)? (?:de )?(\p{L}{3,12})(?!\p{L})(?: (?:del? )?(\d{4})(?!\d))?`,
    englishDate,
  ],
  [String.raw`(?<=\d)[년월일]`, ([mark = ""]) => KOREAN_DATE[mark]],
  [String.raw`\ban(?= hour and \d)`, () => "1"],
  [String.raw`\b(?:an?|one) (hour|day|week|month|year) and a half`, ([, unit]) => `1.5 ${unit}s`],
  // 2h 45m, 2小时45分 and the Cantonese 3個鐘 are lengths of time.
  [
    String.raw`\b(\d\d?) ?(?:h|hrs?) ?(\d\d?)m\b`,
    ([, hours, minutes]) => `${hours} hours ${minutes} minutes`,
  ],
  [
    String.raw`(?<=(?:小[时時]|[钟鐘][头頭]?) ?零?[\d${TENTHS}十]{1,3} ?)分(?![钟鐘之])`,
    () => "分钟",
  ],
  [String.raw`(?<=[\d${TENTHS}十半] ?[个個]半?)[钟鐘](?![头頭表錶点點])`, () => "小时"],
  // 本月31日 is a day of the month, and no period.
  [String.raw`(?<=[本个個下每]月\d\d?)日`, () => "号"],
  // 三成 is 30%, and a car of 七座 takes seven people.
  [
    `(?<![第周期十之统])([${TENTHS}])成(?![功本员員为為人年熟新不立交绩績])`,
    ([, tenths = ""]) => `${TENTHS_VALUE[TENTHS.indexOf(tenths)]}0%`,
  ],
  ["(?<=[三四五六七八九])座(?![位城山桥橋楼樓])", () => "人"],
  // 15h30 and 15.30 Uhr
  [
    String.raw`(?<![\p{L}\d.,])([01]?\d|2[0-3])(?: ?h ?|\.(?=\d\d (?:uhr|uur)))([0-5]\d)(?![\p{L}\d]| min)`,
    ([, hour, minute]) => `${hour}:${minute}`,
  ],
];
const PATTERNS = NOTATIONS.map(([form, rewrite]) => ({
  pattern: new RegExp(form, "giu"),
  rewrite,
}));

/** Rewrites the numbers, dates and times of other languages as English writes them. */
export function inEnglishNotation(text: string): MappedText {
  const edits = PATTERNS.flatMap(({ pattern, rewrite }) =>
    allMatches(text, pattern).flatMap((match): Edit[] => {
      const replacement = rewrite(match);
      return replacement ? [{ ...rangeOf(match), replacement }] : [];
    }),
  );
  if (edits.length === 0) return { text, original: (start, end) => ({ start, end }) };
  return applyEdits(text, withoutOverlaps(edits));
}
