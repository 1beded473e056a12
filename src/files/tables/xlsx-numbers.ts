import { format, getFormatDateInfo, isDateFormat } from "numfmt";

/** `shown` is what a reader sees in the cell; `stored` is the unrounded number, or an ISO date. */
export type NumberStyle = "shown" | "stored";

const DATE = "yyyy-mm-dd";
const TIME = "hh:mm:ss";
const DAYS_FROM_1900_TO_1904 = 1462;

/** A workbook names these by number alone. Dates among them follow the viewer's locale; we use ISO. */
const BUILT_IN: [pattern: string, ids: number[]][] = [
  ["0", [1]],
  ["0.00", [2]],
  ["#,##0", [3, 37, 38, 41]],
  ['"¤"#,##0', [5, 6, 42]],
  ["#,##0.00", [4, 39, 40, 43]],
  ['"¤"#,##0.00', [7, 8, 44]],
  ["0%", [9]],
  ["0.00%", [10]],
  ["0.00E+00", [11, 48]],
  ["# ?/?", [12]],
  ["# ??/??", [13]],
  [DATE, [14, 27, 28, 29, 30, 36, 50, 51, 52, 53, 54]],
  ["d-mmm-yy", [15]],
  ["d-mmm", [16]],
  ["mmm-yy", [17]],
  ["h:mm AM/PM", [18]],
  ["h:mm:ss AM/PM", [19]],
  ["h:mm", [20, 32, 34, 55]],
  ["h:mm:ss", [21, 33, 35, 56]],
  [`${DATE} h:mm`, [22]],
  ['yyyy"年"m"月"d"日"', [31]],
  ["mm:ss", [45, 47]],
  ["[h]:mm:ss", [46]],
  ['yyyy"年"m"月"', [57]],
  ['m"月"d"日"', [58]],
];

/** The pattern of a built-in format. In it, ¤ stands for the viewer's own currency sign. */
export function builtInPattern(id: number): string {
  return BUILT_IN.find(([, ids]) => ids.includes(id))?.[0] ?? "General";
}

/** Chinese Excel escapes with `!` where others write `\`. In quotes or at the end, it is itself. */
function withBackslashes(pattern: string): string {
  return pattern.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|!([^;"\s])/g, (whole, escaped) =>
    escaped ? `\\${escaped}` : whole,
  );
}

/** A format may add words to a text, or hide it, as `;;;` does. */
export function formatText(text: string, pattern: string): string {
  if (/^(general|@)$/i.test(pattern)) return text;
  return format(pattern, text, { throws: false, invalid: text, nbsp: false }).trim();
}

function isoPattern(pattern: string, serial: number): string {
  const { year, month, day } = getFormatDateInfo(pattern);
  if (!year && !month && !day) return TIME;
  return Number.isInteger(serial) ? DATE : `${DATE} ${TIME}`;
}

export function formatNumber(
  value: number,
  pattern: string,
  options: { style: NumberStyle; from1904: boolean },
): string {
  const plain = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (/^(general|@)$/i.test(pattern)) return plain;
  const isDate = isDateFormat(pattern);
  if (options.style === "stored" && !isDate) return plain;
  const serial = isDate && options.from1904 && value >= 1 ? value + DAYS_FROM_1900_TO_1904 : value;
  const used = options.style === "stored" ? isoPattern(pattern, value) : withBackslashes(pattern);
  // The locale after a currency sign, as in [$€-407], does not change the decimal mark in Excel.
  const local = isDate ? used : used.replace(/(\[\$[^\]-]*)-[^\]]*/g, "$1");
  return format(local, serial, { throws: false, invalid: plain, nbsp: false }).trim();
}
