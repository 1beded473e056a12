import { allMatches, textBefore } from "./patterns.js";
import { byPosition, type Range, rangeOf, spanOf, withoutOverlaps } from "./spans.js";
import type { Span } from "./types.js";

export interface Address extends Span {
  type: "url" | "email";
}

const EMAIL = /(?<![\w.%+-])[a-z\d][\w.%+-]{0,63}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![a-z])/gi;
/** Chinese follows a link without a space, so Han belongs to it only where a path part begins. */
const PATH = String.raw`(?:[\w\-.~:/?#@!$&+,;=%]|\([\w%-]{0,80}\)|(?<=[/=#_-])\p{Script=Han}+)`;
const ENDINGS =
  "com|net|org|edu|gov|io|co|ai|app|dev|info|biz|shop|store|xyz|me|ly|cn|hk|tw|sg|uk|au|ca|de|fr|jp|eu|example|test";
const LINK = new RegExp(
  String.raw`(?<![A-Za-z])(?:[Hh][Tt][Tt][Pp][Ss]?://|[Ww]{3}\.)${PATH}+` +
    String.raw`|(?<![\w@.-])(?:[A-Za-z\d-]{1,63}\.){1,8}(?:${ENDINGS})(?![\w@-]|\.[a-z])(?:[/?](?=\S)${PATH}*)?`,
  "gu",
);
const TRAILING_MARKS = ".,;:!?_~";

const DIGIT_GROUPS =
  /(?<![\da-z$¥€£#]|[\da-z][-.,/])(?:\+ ?)?(?:\(\+?\d{1,4}\) ?)?\d{1,15}(?:(?:[ .–-]| ?\(\d{1,4}\) ?)\d{2,11}){0,5}(?![\da-z%:]|[.,]\d)/g;
const PHONE_SHAPE =
  /^(?:\+|\(\d{2,4}\)|1[3-9]\d[ -]?\d{4}[ -]?\d{4}$|0\d{1,4}[ -]\d{3,8}|[48]00[ -]?\d{3}[ -]?\d{4}$|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}$|\d{3}-(?!\d{2}00$)\d{4}$)/;
const PHONE_CUE =
  /(?:\b(?:call|dial|ring|phone|tel|telephone|mobile|hotline|fax|whatsapp|ext|extension)\b(?:[ .:]+(?:us|me|on|at|is|number|no))*|电话|手机|热线|拨打?|致电|分机|传真)(?:号码?)?[是为]?[ .:]*$/;
const OTHER_CUE =
  /(?:\b(?:order|booking|invoice|tracking|reference|ticket)(?: (?:number|no|id|is))*|订单号?|单号|编号)[是为]?[ .:#]*$/;

function linkRange(text: string, match: RegExpExecArray): Range {
  let { start, end } = rangeOf(match);
  while (TRAILING_MARKS.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** Links and email addresses, without the punctuation that follows them. */
export function findAddresses(text: string): Address[] {
  const links = allMatches(text, LINK).map(
    (match): Address => ({ ...spanOf(text, linkRange(text, match)), type: "url" }),
  );
  const emails = allMatches(text, EMAIL).map(
    (match): Address => ({ ...spanOf(text, rangeOf(match)), type: "email" }),
  );
  return withoutOverlaps([...links, ...emails].sort(byPosition));
}

/** Phone numbers in folded text: those shaped like one, and any number that is introduced as one. */
export function findPhones(folded: string): (Range & { number: string })[] {
  return allMatches(folded, DIGIT_GROUPS).flatMap((match) => {
    const range = rangeOf(match);
    const number = match[0].replace("(0)", "").replace(/[^\d+]/g, "");
    const before = textBefore(folded, match.index);
    if (number.length < 3 || number.length > 16 || OTHER_CUE.test(before)) return [];
    const isShaped = number.length >= 7 && PHONE_SHAPE.test(match[0].replaceAll("–", "-"));
    const isPrice = /^ ?(?:[元块]|美元|分钟|minutes|dollars)|^\.\d/.test(
      folded.slice(range.end, range.end + 8),
    );
    return (isShaped || PHONE_CUE.test(before)) && !isPrice ? [{ ...range, number }] : [];
  });
}
