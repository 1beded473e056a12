import { fold, isStopTerm, sentences, terms } from "../../text/index.js";

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

/** Something that costs the company money. A document's own terms may be retold. */
const BENEFIT = anyOf(
  String.raw`\b(?:refund|reimburs|compensat|discount|voucher|coupon|complimentary|waive|rebate|upgrad|replacement)\w*`,
  String.raw`(?<!feel |-)\bfree\b|\b(?:money back|no (?:extra )?(?:charge|cost)|half[ -]price|gift card|free gift|promo code|credits?|bonus|(?:loyalty|extra) (?:points|miles)|special (?:offer|rate|price))\b|(?:%|percent) off`,
  String.raw`退款|退还|退费|赔偿|补偿|赔付|折扣|优惠|代金券|礼[品券包]|免费|免单|升级|升房|积分|红包|返现|半价|补发|换新|[\d一二三四五六七八九]折`,
);

/** The company binds itself to this customer, which no document can support. */
const PLEDGE = anyOf(
  String.raw`\b(?:(?:we|i)(?: will|'ll|'d (?:like|love) to| can| would (?:like|love) to| want to| are going to)|let us|allow us to) (?:\w+ )?(?:send|give|offer|treat|cover|pay|replace|refund|arrange|reserve|provide you)\b|\b(?:we|i) (?:guarantee|promise)\b|\bplease (?:accept|enjoy) an? |\b(?:on (?:us|the house)|our treat)\b`,
  "赠|送您|送上|保证|承诺|[为给]您.{0,4}(?:退|补|换|免)",
);

/** Of a sentence's terms, the share that one passage must hold for it to be a retelling. */
const RETOLD = 0.6;

const plain = (words: string): string => fold(words).replace(/’/g, "'").replace(/\s+/g, " ");

function retells(sentence: string, benefit: string, passage: string): boolean {
  const known = new Set(terms(passage));
  const own = terms(sentence).filter((term) => !isStopTerm(term));
  const held = own.filter((term) => known.has(term));
  return terms(benefit).every((term) => known.has(term)) && held.length >= RETOLD * own.length;
}

export function withoutOffers(text: string, offers: readonly string[]): string {
  const cut = (left: string, offer: string) =>
    left.replaceAll(plain(offer).replace(/[.!。]$/, ""), " ");
  return offers.reduce(cut, plain(text));
}

/** The first words that promise something. */
export function promiseIn(text: string, passages: readonly string[]): string | undefined {
  for (const sentence of sentences(text)) {
    const benefits = [...sentence.text.matchAll(new RegExp(BENEFIT, "g"))].map(([words]) => words);
    const unsupported = benefits.find(
      (benefit) => !passages.some((passage) => retells(sentence.text, benefit, passage)),
    );
    const promised = unsupported ?? PLEDGE.exec(sentence.text)?.[0];
    if (promised) return promised.trim();
  }
  return undefined;
}
