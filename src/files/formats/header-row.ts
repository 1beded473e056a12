import { fold } from "../../text/fold.js";

const SAMPLED_ROWS = 50;
const FIGURE =
  /^[~(-]*(?:[A-Z]{0,3} ?\p{Sc}?) ?\d[\d\s.,:/%'-]*[千万萬亿億]?(?:\p{Sc}|元|[A-Z]{3})?[~)]*$/u;
const YEAR = /^(?:19|20)\d\d$/;
const QUESTION = /[?？]$/;
/** What stands among prices in place of one. */
const IN_PLACE_OF_A_FIGURE =
  /^(?:free|included|none|no|yes|n\/a|closed|sold out|on request|[-–—]|免费|包含|无|不限|售罄|面议)(?![a-z])/;
/** Over two columns of words nothing else tells a header. A miss only costs the rows their labels. */
const COLUMN_NAME =
  /^(?:q|a|id|questions?|answers?|name|item|product|topic|title|text|content|details?|description|value|price|fee|notes?|audience|scope|visibility|staff.?only|问题?|答案?|回答|名称|项目|商品|标题|内容|说明|价格|费用|备注|受众)$/;

/** A former price or a footnote's mark beside a figure leaves it a figure. */
export const isFigure = (text: string): boolean =>
  FIGURE.test(text.replace(/^~~.*~~ |[⁰¹²³⁴-⁹*†]/g, ""));

const shapeOf = (text: string) => text.replaceAll("~", "").replace(/\d[\d.,]*/g, "0");

/** Whether a column's first cell is one more of the values under it. */
function isValue(top: string, below: string[]): boolean {
  if (IN_PLACE_OF_A_FIGURE.test(fold(top))) return below.some(isFigure) && !/^no\.?$/i.test(top);
  if (!/\d/.test(top) || YEAR.test(top)) return false;
  return below.some((text) => shapeOf(text) === shapeOf(top));
}

/**
 * Whether the first row, which nothing marks as a header, names the columns. In doubt it does not:
 * a header that is read as a row misleads nobody, but a row that is read as a header mislabels all.
 */
export function namesColumns([first = [], ...rest]: string[][]): boolean {
  const rows = rest.slice(0, SAMPLED_ROWS);
  const columns = first.map((_, at) => rows.map((row) => row[at] ?? "").filter(Boolean));
  const isNamed = first.map((text) => COLUMN_NAME.test(fold(text)));
  if (isNamed.every(Boolean)) return true;
  // The first column often numbers the rows, under a name such as "No".
  if (first.some((text, at) => at > 0 && isValue(text, columns[at] ?? []))) return false;
  if (first.length > 2) return !/[:：]$/.test(first[0] ?? "");

  const [left = "", right = ""] = first;
  const [names = [], values = []] = columns;
  if (QUESTION.test(left) || /^\d|\p{Sc} ?\d/u.test(right)) return false;
  const holdsFigures = values.every(
    (text) => isFigure(text) || IN_PLACE_OF_A_FIGURE.test(fold(text)),
  );
  if (holdsFigures && values.some(isFigure)) return true;
  if (/\d/.test(right)) return false;
  return isNamed.includes(true) || names.every((text) => QUESTION.test(text));
}
