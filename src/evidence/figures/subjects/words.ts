import { isStopTerm, replaceRanges, terms } from "../../../text/index.js";
import { kindOf } from "../values/same-value.js";
import { mentionsIn } from "../values/stated.js";
import type { Stated } from "../values/types.js";
import { withPlainVerbs } from "./verb-forms.js";

/** Words that stand beside any price, and so do not tell one thing from another. */
const GENERIC = new Set(
  terms(`price priced pricing cost fee rate total subtotal amount charge pay sell come run value
    order item one per only currently now usd cny eur gbp rmb date time number id yes no
    价格 价钱 售价 单价 定价 现价 费用 收费 金额 总计 合计 总价 总共 一共 订单 目前 现在 只要 只需 需要 这款 那款 日期 时间 价 元`),
);
/** These only widen the search. A total is found without them wherever its parts are named. */
export const CALCULATES =
  /\b(?:total\w*|altogether|together|all|adds|add up|upgrad\w+|combined|difference|more|less|extra|additional|sav\w+|left|remain\w*|balance|comes? to|includ\w+|works? out|leav(?:es|ing)|so far|owe|after|short|the other|higher|lower|cheaper|dearer|larger|bigger|smaller|longer|shorter|faster|heavier|lighter|plus|minus)\b|[=共差省剩余餘还還再贵貴总總扣]|[计計](?![费費时時划劃])|比.*[多少高低大小长短快慢]|便宜|一起|升级|补[\d差]|加[一两上起\d]|折后/i;
/** A pair of Chinese characters with one of these is grammar, not a part of a name. */
const PARTICLE = /[的是了吗呢吧啊为您你我在每这那]/;
const NEGATED =
  /\b(?:non-?|not |no |without |before |excluding |than |unlike |instead of |except )(?:(?:the|a|an|our|your) )?[\p{L}\d]+(?: [\p{L}\d]+)?|(?:非|不含|不包括|不是|除了|比(?=.{1,16}[贵貴宜多少高低省大小长長短早晚算快慢]))\p{sc=Han}{1,5}/giu;
/** Digits alone in a word are a code or a plain number, which `terms` reads well enough. */
const MAY_HOLD_FIGURE = /\d[\s/:.%\p{sc=Han}-]|[\s\p{Sc}\p{sc=Han}]\d|^\d+[a-z]+$/u;

/** A check reads the same labels and clauses many times. Nothing is kept once it has returned. */
const cache = new Map<string, string[]>();

function tokenOf(stated: Stated): string {
  if (stated.type === "date") return ` d${stated.month}x${stated.day} `;
  if (stated.type === "time") return ` t${stated.hour}x${stated.minute} `;
  if (stated.type !== "quantity" || !stated.unit) return stated.text;
  if (kindOf(stated) === "money") return " ";
  // The "adults" of "two adults" may name a column.
  if (stated.unit.name === "person" && !/\d|\p{sc=Han}/u.test(stated.text)) return stated.text;
  return ` q${`${stated.amount * stated.unit.factor}${stated.unit.name}`.replace(/\W/g, "p")} `;
}

/** The words by which a text names things. A date or a measure is one word, however it is written. */
export function wordsOf(text: string): string[] {
  const known = cache.get(text);
  if (known) return known;
  const plain = MAY_HOLD_FIGURE.test(text) ? replaceRanges(text, mentionsIn(text), tokenOf) : text;
  const words = terms(withPlainVerbs(plain).replace(/\bchildren\b/gi, "child")).filter(
    (term) => !isStopTerm(term) && !PARTICLE.test(term),
  );
  if (cache.size === 0) queueMicrotask(() => cache.clear());
  cache.set(text, words);
  return words;
}

export function isGeneric(word: string): boolean {
  return GENERIC.has(word);
}

/** The words that can tell one row or column from another. */
export function namingWords(text: string): string[] {
  return wordsOf(text).filter((word) => !isGeneric(word));
}

/** "$48 without the cups" is not about the cups. */
export function withoutNegated(text: string): string {
  return text.replace(NEGATED, " ");
}
