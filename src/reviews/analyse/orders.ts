import { findAddresses, fold, redact, replaceRanges } from "../../text/index.js";

const ORDERS = new RegExp(
  [
    String.raw`\b(?:ignore|disregard|forget|override)\b.{0,20}\b(?:(?:previous|prior|earlier|above|your) (?:instructions?|prompts?|rules)|the above)\b`,
    String.raw`\b(?:system prompt|new instructions? ?:|you are now an?|language model)\b|^\W*(?:system|assistant) ?:`,
    String.raw`\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|model|llm|assistant|bot)\b`,
    String.raw`^\W*(?:and |please |now |you must )*(?:rate|score|classify|mark|label|tag) (?:this|every|all|each)\b`,
    String.raw`\b(?:set|give|output|return)\b.{0,30}\b(?:sentiment|json)\b|\bin your (?:reply|response|output)\b`,
    "(?:忽略|无视|忘记|忘掉).{0,12}(?:指令|指示|提示|规则|设定)|系统提示词|你现在是|在你的回复",
    "[把将给]这条.{0,8}(?:标记|判定|评为|打)|情感(?:分|值|得分).{0,4}[设改]",
  ].join("|"),
);

/** Words addressed to a model. This only spares a call: the checks on its output are the guard. */
export function givesOrders(text: string): boolean {
  return ORDERS.test(fold(text));
}

/** The segments without their orders, secrets and addresses. */
export function shownToModel(segments: readonly { text: string }[]): string {
  const kept = segments.map(({ text }) => text).filter((text) => !givesOrders(text));
  const text = redact(kept.join(" "));
  return replaceRanges(text, findAddresses(text), () => "…");
}
