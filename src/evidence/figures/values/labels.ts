import {
  alternatives,
  fold,
  type Range,
  textBefore,
  UNITS,
  type Unit,
} from "../../../text/index.js";

/** The currency of a number that is only known to be a price. */
export const ANY_CURRENCY: Unit = { name: "money", kind: "currency", factor: 1 };

/** The unit of a tool's number whose key does not tell what it measures. */
export const ANY_UNIT: Unit = { name: "any", kind: "measure", factor: 1 };

const PRICE_WORD =
  /\b(?:price|cost|fee|rate|total|amount|charge|fare|deposit|balance|refund)s?\b|价|费|金额|押金|总计|合计|余额/;
/** Single letters and characters such as m or 日 are units only right after a number, or in brackets. */
const SPELLINGS = [...UNITS.keys()];
const LONG_UNIT = alternatives(
  SPELLINGS.filter((spelling) => spelling.length > 1 || /[\p{Sc}%]/u.test(spelling)),
);
const UNIT_IN_LABEL = new RegExp(
  `(?<![a-z])${LONG_UNIT}|(?<=[(/])${alternatives(SPELLINGS)}(?=[)/])|[人天晚周年](?=数)`,
  "g",
);
const KEY = /([^\n,;|{}:：，；。]{1,60})[:：=][ "']*$/;
const NAMES_A_THING =
  /\b(?:id|no|number|code|sku|year|size|stock|quantity|qty|count|zip)\b|[号码量数]|库存|年份/i;
/** Unlike a "total", a "rate" or a "balance", these are never anything but money. */
const ONLY_MONEY = /\b(?:price|cost|fee|fare|deposit|rent|tuition)s?\b|租金|价|费(?!率)|金额/;
/** The last word of a key says what it holds: a "no show fee" or a 挂号费 is no number of a thing. */
const ENDS_IN_MONEY =
  /(?:\b(?:price|cost|fee|fare|deposit|charge)s?|[价费]|费用|价格|金额|[押租订定]金)$/;
const QUOTED_KEY = /"([^"\n]{1,60})": ?"?-?$/;
const PRICE_LEAD =
  /(?:\b(?:price|cost|fee|fare|deposit)s?(?: (?:is|are|of|only|just|about))*|(?:价格?|费用?|押金)[是为]?) ?$/i;
const ENDS_VALUE = /^[ "']*(?:$|[\n\r,;|}.!?，；。(（/]|(?:per|each|a night)\b)/;

/** A key such as unitPrice or unit_price, as folded words. */
export function spacedKey(key: string): string {
  const words = fold(key.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
  // The "min" of "min order" is no minute.
  return words.replace(/^(min|max)\.? /, "$1imum ");
}

function spelledUnits(words: string): Unit[] {
  return (words.replace(/月(?=数)/, "个月").match(UNIT_IN_LABEL) ?? []).flatMap(
    (spelling) => UNITS.get(spelling) ?? [],
  );
}

/** The currency that a tool's result names in a field of its own. */
export function declaredCurrency(text: string): Unit {
  const codes = [...text.matchAll(/currency(?:_?code)?["']?[:=] *["']?([a-z]{3})\b/gi)];
  const [only = "", other] = new Set(codes.map(([, code]) => code?.toLowerCase()));
  return (other ? undefined : UNITS.get(only)) ?? ANY_CURRENCY;
}

/** What a number in JSON may measure, from its key and then the keys around it. */
export function unitsOfKeys(keys: readonly string[], currency: Unit): Unit[] {
  const own = spacedKey(keys[0] ?? "");
  const words = keys.map(spacedKey).find((key) => PRICE_WORD.test(key)) ?? own;
  // In "day pass" and "second class", the first word is no unit.
  const spelled = spelledUnits(own.replace(/^(?:second|hour|day|week|month|year) (?!count)/, ""));
  const money = spelled.filter(({ kind }) => kind === "currency");
  // "Cents" are those of whatever currency the result is in.
  if (money.length > 0)
    return money.map((unit) => (unit.factor < 1 ? { ...currency, factor: unit.factor } : unit));
  if (spelled.some(({ name }) => name === "%")) return spelled;
  if (ENDS_IN_MONEY.test(own) || (ONLY_MONEY.test(words) && !NAMES_A_THING.test(own)))
    return [currency];
  if (NAMES_A_THING.test(own))
    return /\bsize\b|[用重容流]量/.test(own) ? [...spelled, ANY_UNIT] : spelled;
  // "Days: 30" is no price, but "per night: 120" and "total hours: 8" may be either.
  const isMeasure = spelled.some(({ kind }) => kind === "measure") && !/\bper\b|每/.test(own);
  if (isMeasure) return PRICE_WORD.test(own) ? [...spelled, currency] : spelled;
  return [...spelled, currency, ANY_UNIT];
}

function unitsIn(label: string): Unit[] {
  const words = spacedKey(label);
  const units = spelledUnits(words);
  const currencies = units.filter(({ kind }) => kind === "currency");
  if (currencies.length > 0) return currencies;
  // In "price per night" the number is money, not nights.
  if (PRICE_WORD.test(words))
    return units.some(({ name }) => name === "%") ? units : [ANY_CURRENCY];
  return units;
}

/** The labels of a cell in a Markdown table, nearest first: its column, its row, the caption. */
function cellLabels(text: string, start: number): string[] {
  const lines = textBefore(text, start, 8000).split("\n");
  const row = lines.at(-1) ?? "";
  if (!/\| *$/.test(row)) return [];
  const top = lines.findLastIndex((line) => !line.includes("|")) + 1;
  const cells = row.split("|");
  const header = lines[top]?.split("|")[cells.length - 1] ?? "";
  const rowName = cells.find((cell) => cell.trim()) ?? "";
  const caption = lines.slice(0, top).findLast((line) => line.trim()) ?? "";
  return [header, PRICE_WORD.test(fold(rowName)) ? rowName : "", /\d/.test(caption) ? "" : caption];
}

/** Under a title such as "Rates (CNY)", a column may be called just "Weekend". */
function priceHeading(text: string): string {
  const headings = text.slice(0, 400).split("\n").slice(0, -1).slice(0, 2);
  const isHeading = (line: string): boolean => !/\d/.test(line.replace(/\b20\d\d\b/, ""));
  const priced = headings.filter(
    (line) => isHeading(line) && unitsIn(line)[0]?.kind === "currency",
  );
  return priced.join(" ");
}

/** The units that a bare number takes from its key, its column or words such as "the price is". */
export function impliedUnits(text: string, { start, end }: Range): Unit[] {
  if (!ENDS_VALUE.test(text.slice(end, end + 12))) return [];
  const before = textBefore(text, start, 80);
  // JSON that was cut short cannot be parsed, but its keys can still be read.
  const quotedKey = QUOTED_KEY.exec(before)?.[1];
  if (quotedKey)
    return unitsOfKeys([quotedKey], declaredCurrency(textBefore(text, end + 400, 800)));
  const key = KEY.exec(before)?.[1] ?? "";
  // "Total bags: 2" is a count.
  if (end - start === 1 && /\btotal [a-z]/i.test(key) && !ONLY_MONEY.test(fold(key))) return [];
  const mayBePrice = key !== "" && end - start > 1 && !NAMES_A_THING.test(key);
  const labels = [key, ...cellLabels(text, start), mayBePrice ? priceHeading(text) : ""];
  const units =
    labels.map(unitsIn).find((found) => found.length > 0) ??
    (PRICE_LEAD.test(before) ? [ANY_CURRENCY] : []);
  return units[0] === ANY_CURRENCY ? [declaredCurrency(textBefore(text, end + 400, 800))] : units;
}
