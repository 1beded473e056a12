import { fold, type Span, textBefore } from "../../text/index.js";
import type { Claim, Reply } from "./subjects/reply.js";
import type { Subject } from "./subjects/subject.js";
import { namingWords } from "./subjects/words.js";
import { kindOf } from "./values/same-value.js";
import { isSmallCount } from "./values/stated.js";

const DENIES = /(?:\bnot|\brather than|不是|并非|而非) ?$/;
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
