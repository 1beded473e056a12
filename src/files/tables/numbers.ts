export interface NumberHints {
  /** The file's decimal mark, where it is known. It only settles what could be read two ways. */
  decimal?: "." | "," | undefined;
  /** The cell is a count: "1,234" and "1.234" are both 1234, and a fraction is refused. */
  whole?: boolean;
}

/** `null` is a cell that says there is no value, which is not zero. */
export type ParsedNumber = { value: number | null } | { error: string };

const NO_VALUE = /^(?:[-–—]*|n\/?a|null|none|无|暂无)$/i;
const CURRENCY =
  /^(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CNY|RMB) ?| ?(?:\p{Sc}|USD|EUR|GBP|CNY|RMB|元)$/gu;
const SCIENTIFIC = /^\d(?:\.\d+)?e[+-]?\d{1,2}$/i;
const WRITTEN_WITH = {
  ".": /^(?:\d+|[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}|(?=\.))(?:\.\d+)?$/,
  ",": /^(?:\d+|[1-9]\d{0,2}([. '’])\d{3}(?:\1\d{3})*)(?:,\d+)?$/,
};

/** The digits as JavaScript writes them, under each decimal mark with which they make sense. */
function readings(digits: string, { decimal }: NumberHints): string[] {
  const under = (mark: "." | ",") =>
    WRITTEN_WITH[mark].test(digits)
      ? [digits.replace(/\D/g, (sign) => (sign === mark ? "." : ""))]
      : [];
  const preferred = decimal ? under(decimal) : [];
  return preferred.length > 0 ? preferred : [...new Set([...under("."), ...under(",")])];
}

function signAndDigits(text: string): { sign: number; digits: string } {
  const bare = (part: string) => part.replace(CURRENCY, "");
  const [, minus, bracketed] = /^[-−–] ?(.+)$|^\((.+)\)$/.exec(bare(text)) ?? [];
  const negative = minus ?? bracketed;
  return { sign: negative ? -1 : 1, digits: bare(negative ?? text.replace(/^\+/, "")) };
}

/** Reads a number as people write it in a cell. "12%" is 0.12. It never guesses at "1.234". */
export function parseNumber(cell: string, hints: NumberHints = {}): ParsedNumber {
  const refuse = (why: string) => ({ error: `${JSON.stringify(cell.slice(0, 40))} ${why}` });
  // NFKC would make 501 of 50¹.
  if (/[⁰¹²³⁴-⁹]/.test(cell))
    return refuse("has a raised digit. Remove it, or write it as decimals.");
  const text = cell.normalize("NFKC").trim().replace(/^'/, "");
  if (NO_VALUE.test(text)) return { value: null };
  const { sign, digits } = signAndDigits(text.replace(/ ?%$/, ""));
  const exponent = text.endsWith("%") ? "e-2" : "";
  const written = SCIENTIFIC.test(digits) ? [digits] : readings(digits, hints);
  const values = written.map((number) => sign * Number(number + exponent)).filter(Number.isFinite);
  if (values.length === 0) return refuse("is not a number.");

  // "1,000" is a count of a thousand, though one with three decimals would be whole too.
  const [value = 0, other] = hints.whole ? [Math.max(...values.map(Math.abs)) * sign] : values;
  if (other !== undefined) {
    return refuse(
      `could be ${value} or ${other}. Write it without a thousands separator, or with other than three decimals.`,
    );
  }
  if (hints.whole && !Number.isInteger(value)) return refuse("is not a whole number.");
  return { value };
}
