import { alternatives, fold, type Range, textBefore, UNITS, type Unit } from "../text/index.js";

/** The currency of a number that is only known to be a price. */
export const ANY_CURRENCY: Unit = { name: "money", kind: "currency", factor: 1 };

const PRICE_WORD =
  /\b(?:price|cost|fee|rate|total|amount|charge|fare|deposit|balance|refund)s?\b|价|费|金额|押金|总计|合计|余额/;
/** Single letters and characters such as m or 日 are units only right after a number, or in brackets. */
const SPELLINGS = [...UNITS.keys()];
const LONG_UNIT = alternatives(
  SPELLINGS.filter((spelling) => spelling.length > 1 || /[\p{Sc}%]/u.test(spelling)),
);
const UNIT_IN_LABEL = new RegExp(
  `(?<![a-z])${LONG_UNIT}|(?<=[(/])${alternatives(SPELLINGS)}(?=[)/])|[人天晚](?=数)`,
  "g",
);
const KEY = /([^\n,;|{}:：，；。]{1,60})[:：=][ "']*$/;
const NAMES_A_THING =
  /\b(?:id|no|number|code|sku|year|size|stock|quantity|qty)\b|[号码量数]|库存|年份/i;
const PRICE_LEAD =
  /(?:\b(?:price|cost|fee|fare|deposit)s?(?: (?:is|are|of|only|just|about))*|(?:价格?|费用?|押金)[是为]?) ?$/i;
const ENDS_VALUE = /^[ "']*(?:$|[\n\r,;|}.!?，；。(（/]|(?:per|each|a night)\b)/;

function unitsIn(label: string): Unit[] {
  const words = fold(label.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
  const units = (words.match(UNIT_IN_LABEL) ?? []).flatMap((spelling) => UNITS.get(spelling) ?? []);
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
  const key = KEY.exec(before)?.[1] ?? "";
  const mayBePrice = key !== "" && end - start > 1 && !NAMES_A_THING.test(key);
  const labels = [key, ...cellLabels(text, start), mayBePrice ? priceHeading(text) : ""];
  const units =
    labels.map(unitsIn).find((found) => found.length > 0) ??
    (PRICE_LEAD.test(before) ? [ANY_CURRENCY] : []);
  if (units[0] !== ANY_CURRENCY) return units;
  // A tool's result may name the currency in a field of its own.
  const code = /currency["']?[:=] *["']?([a-z]{3})\b/i.exec(text)?.[1];
  return [UNITS.get(code?.toLowerCase() ?? "") ?? ANY_CURRENCY];
}
