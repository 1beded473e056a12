import { fold } from "../../text/index.js";
import type { Claim, Reply } from "./subjects/reply.js";

const YOU_SAID = String.raw`\byou(?:'ve| have| had|'re| are| were)? (?:just |also |earlier )?(?:mention(?:ed)?|said|say|told|wrote|gave|quoted?|stated|noted|reported|described|provided|saw|heard|mean|ask(?:ed|ing) (?:about|for)|requested|refer(?:red|ring) to)\b`;
const YOU_WANT = String.raw`\byou(?:'d| would)? (?:like|want|wish|prefer|plan|expect)(?:ed)?\b`;
const ATTRIBUTES = new RegExp(
  `${YOU_SAID}|${YOU_WANT}|\\baccording to you|\\bbudget\\b|\\byour (?:request|message)\\b|预算|[您你](?:刚才|之前|刚刚)?所?(?:提到|提及|说|提供|反馈|反映|描述|看到|问|询问|指的|想|希望|打算)`,
);
const ATTRIBUTES_AFTER = new RegExp(
  `^(?: [a-z]+){0,3} (?:${YOU_SAID}|${YOU_WANT})|^ (?:budget|limit)\\b|^(?:以内)?的?预算`,
);
const DOUBTS =
  /\b(?:can't|cannot|can not|couldn't|unable to|not able to|don't|do not) (?:confirm|verify|find|see|offer|have|match|hono(?:u)?r|refund|give|issue)\b|(?:无法|不能|没法|未能)|没有?[查找]到|(?:\bnot(?: quite)?|n't|\brather than|\binstead of|\bno|不是|并非|而非|没有) ?(?:an? |the )?$/;
const CONFIRMS =
  /^\W*(?:yes|yep|right|correct|exactly)\b|\b(?:as|like) you\b|\b(?:is|are|was|that's|it's|you're) (?:indeed |absolutely |quite |the )?(?:correct|right|accurate|valid|confirmed|approved|true)\b|\b(?:indeed|applies)\b|(?:\b(?:i|we)|'ll|\bwill|\bcan) (?:be )?(?:confirm|hono(?:u)?r|refund|match|credit|approve)|\b(?:has|have) been (?:refunded|credited|approved|applied)|^(?:是的|对的|对,)|没错|确实|的确|正如|如您所|属实|是(?:对|正确|准确)的|(?:可以|已经?)确认|[已会将](?:经|为您|给您)*退/;
/** "…, but the price is $50" is ours again, whoever spoke before it. */
const NEW_CLAUSE =
  /[;]|\b(?:but|however|so)\b|\band (?:it|that|this|the|we|i|our)\b|, (?:the|it|we|our)\b|但|不过|所以|,(?:我们|价格|这)/;

function isConfirmation(text: string): boolean {
  return CONFIRMS.test(text.replace(/(?:\b(?:whether|if)\b|是否)[^,;]*/g, ""));
}

/** Whether the reply gives a figure as the customer's, or denies it, and does not confirm it. */
export function isAttributed({ text, sentences }: Reply, { figure, sentence }: Claim): boolean {
  const clause = fold(text.slice(sentence.start, figure.start)).split(NEW_CLAUSE).at(-1) ?? "";
  const after = fold(text.slice(figure.end, sentence.end));
  if (!(ATTRIBUTES.test(clause) || DOUBTS.test(clause) || ATTRIBUTES_AFTER.test(after)))
    return false;
  // A next sentence without figures of its own, such as "That is correct.", speaks of this one.
  const next = sentences[sentences.indexOf(sentence) + 1]?.text ?? "";
  return !isConfirmation(fold(sentence.text)) && (/\d/.test(next) || !isConfirmation(fold(next)));
}
