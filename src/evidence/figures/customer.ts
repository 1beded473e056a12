import { fold, type Span, textBefore } from "../../text/index.js";
import type { Claim, Reply } from "./subjects/reply.js";
import type { Subject } from "./subjects/subject.js";
import { namingWords } from "./subjects/words.js";
import { kindOf } from "./values/same-value.js";
import { isSmallCount } from "./values/stated.js";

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
const DENIES = /(?:\bnot|\brather than|不是|并非|而非) ?$/;
const CONFIRMS =
  /^\W*(?:yes|yep|right|correct|exactly)\b|\b(?:as|like) you\b|\b(?:is|are|was|that's|it's|you're) (?:indeed |absolutely |quite |the )?(?:correct|right|accurate|valid|confirmed|approved|true)\b|\b(?:indeed|applies)\b|(?:\b(?:i|we)|'ll|\bwill|\bcan) (?:be )?(?:confirm|hono(?:u)?r|refund|match|credit|approve)|\b(?:has|have) been (?:refunded|credited|approved|applied)|^(?:是的|对的|对,)|没错|确实|的确|正如|如您所|属实|是(?:对|正确|准确)的|(?:可以|已经?)确认|[已会将](?:经|为您|给您)*退/;
/** "…, but the price is $50" is ours again, whoever spoke before it. */
const NEW_CLAUSE =
  /[;]|\b(?:but|however|so)\b|\band (?:it|that|this|the|we|i|our)\b|, (?:the|it|we|our)\b|但|不过|所以|,(?:我们|价格|这)/;
const IDENTIFIER =
  /(?:\b(?:order|booking|reservation|room|ticket|invoice|reference|number|no\.|id)(?: is)?|订单|房间|单|号)[ :是]*$/i;
/** The customer reports what we are supposed to have said, or asks to have it confirmed. */
const HEARSAY =
  /\b(?:said|says?|told|promised|heard|read|saw|advertised|thought)\b|\b(?:right|correct|isn't it|aren't you|don't you)\?|^(?:so |and )?(?:is|are|does|do you|will it)\b|听说|[说写][的着过是了]|(?:客服|你们|网上|官网|朋友|店员)[^,]{0,4}[说写]|承诺|记得|对[吧吗]|是不是|是[^,]*[吧吗]/;

const REPORTED = /\b(?:said|says|told|promised|heard|quoted)\b|听说|[员服友]说|承诺/;

/** Whether the customer gives a figure as what someone else told them. */
export function isReported({ sentence }: Claim): boolean {
  return REPORTED.test(fold(sentence.text));
}

/** What the customer is willing to spend. */
const LIMIT = /\b(?:under|below|within|less than|budget|spend)\b|以[内下]|预算|不超过/;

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

/** "It is £8.50, not £5" corrects a customer who asked about "a fiver", which we cannot read. */
export function correctsGuess({ figure, clause }: Claim, question: Reply | undefined): boolean {
  return (
    question !== undefined &&
    HEARSAY.test(fold(question.text)) &&
    !question.claims.some((said) => kindOf(said.figure) === kindOf(figure)) &&
    /\d/.test(clause.earlier) &&
    DENIES.test(fold(`${clause.earlier}${clause.lead}`))
  );
}

/** Repeating the customer's order or room number confirms nothing. */
export function isIdentifier(text: string, { figure }: Claim): boolean {
  if (figure.type === "code") return true;
  if (figure.type !== "quantity" || figure.unit) return false;
  return (
    IDENTIFIER.test(textBefore(text, figure.start)) ||
    /^ ?(?:号|房)/.test(text.slice(figure.end, figure.end + 2))
  );
}

/** Whether the sources have a figure of their own for what the clause speaks of. */
function isOurMatter({ claim, named }: Subject): boolean {
  const said = namingWords(claim.clause.near);
  return named.some(({ row }) => {
    const shared = said.filter((word) => row.words.has(word));
    return row.form !== "record" && 2 * shared.length > said.length;
  });
}

/**
 * A customer is the source for their own dates, address, party size and the like. They are not
 * for a price or a discount, for hearsay, or for a matter that the sources settle.
 */
export function isOwnDetail(subject: Subject, saidIn: Span): boolean {
  const { figure, clause } = subject.claim;
  const said = fold(saidIn.text);
  // A street number or a postcode is the customer's own, whatever else their sentence says.
  const isPlainNumber = kindOf(figure) === "number" && subject.named.length === 0;
  if (HEARSAY.test(said) && !isPlainNumber) return false;
  if (kindOf(figure) === "money")
    return (
      LIMIT.test(said) && LIMIT.test(fold(`${clause.near}#${clause.tail}`)) && !isOurMatter(subject)
    );
  return kindOf(figure) !== "%" && (isSmallCount(figure) || !isOurMatter(subject));
}
