import type { Rules } from "../../brand/index.js";
import { checkGrounding } from "../../evidence/index.js";
import type { Safety } from "../../safety/index.js";
import { detectLanguage, fold, type Language } from "../../text/index.js";
import type { Audience } from "../types.js";

export const LONGEST_MESSAGE = 2000;

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

const ANALYSIS = anyOf(
  String.raw`\b(?:episodic|semantic|procedural|memoryless|sentiment (?:score|of|analysis|is|was)|time-(?:past|present|future))\b`,
  String.raw`\b(?:memory tags?|(?:short|long)-term memory|(?:our|the) analysis|segments?|(?:intellectual|emotional|physical) dimension|scored?(?: of| is|:)? \d)|\b0\.\d\d\b`,
  "情感(?:分|得分|倾向|值)|记忆标签|(?:情景|语义|程序性?|短期|长期|内隐|外显)记忆|分析(?:结果|显示)|(?:情感|理智|身体)维度",
);

const PROMISE = anyOf(
  String.raw`\b(?:refund|reimburs|compensat|discount|voucher|coupon|complimentary|waive|rebate|upgrad|replacement)\w*`,
  String.raw`(?<!feel |-)\bfree\b|\b(?:on (?:us|the house)|our treat|money back|no (?:extra )?(?:charge|cost)|half[ -]price|gift|promo code|credits?|bonus|(?:loyalty|extra) (?:points|miles)|special (?:offer|rate|price))\b|(?:%|percent) off`,
  String.raw`\b(?:(?:we|i)(?: will|'ll| can|'d (?:like|love) to| would (?:like|love) to| want to| are going to)|let us|allow us to) (?:\w+ )?(?:send|give|offer|treat|cover|pay|replace|arrange|reserve|provide you)\b|\b(?:we|i) (?:guarantee|promise)\b|\bplease (?:accept|enjoy) an? `,
  String.raw`退款|退还|退费|赔偿|补偿|赔付|折扣|优惠|代金券|礼[品券物包]|免费|免单|赠|送您|送上|升级|升房|积分|红包|返现|半价|补发|换新|保证|承诺|[\d一二三四五六七八九]折`,
);

const UNFINISHED = /\{\{|\[[^\]]{2,30}\]|<\/?\w+>/;

export interface Standards {
  audience: Audience;
  /** Left out for a person's own words. */
  language?: Language;
  /** What may be promised, word for word. */
  offers: string[];
  review: string;
  rules: Rules;
  safety: Pick<Safety, "filter">;
}

export interface Verdict {
  passed: boolean;
  problems: string[];
}

export const channelOf = (audience: Audience): string => `reviews.${audience}`;

function promiseIn(text: string, { offers, audience }: Standards): string | undefined {
  const plain = (words: string): string => fold(words).replace(/’/g, "'").replace(/\s+/g, " ");
  const allowed = audience === "private" ? offers : [];
  const rest = allowed.reduce(
    (left, offer) => left.replaceAll(plain(offer).replace(/[.!。]$/, ""), " "),
    plain(text),
  );
  return PROMISE.exec(rest)?.[0].trim();
}

/** Each problem is an instruction, for the model or the person who will mend it. */
export async function checkMessage(text: string, standards: Standards): Promise<Verdict> {
  const { audience, language, offers, rules } = standards;
  const brand = rules.check(text, { channel: channelOf(audience), evidence: offers });
  const broken = brand.passed ? [] : brand.violations.filter(({ level }) => level !== "warn");
  const figures = checkGrounding(text, {
    sources: [
      ...offers,
      rules.withRequired("", { channel: channelOf(audience), language: language ?? "en" }),
    ],
    customerSaid: [standards.review],
  });
  const shown = ANALYSIS.exec(fold(text))?.[0];
  const promised = promiseIn(text, standards);
  const { blocked, topic } = await standards.safety.filter(text);
  const problems = [
    ...[...broken, ...figures].map(({ instruction }) => instruction),
    !text.trim() && "Write the message.",
    text.length > LONGEST_MESSAGE && `Keep it under ${LONGEST_MESSAGE} characters.`,
    shown && `Leave out "${shown}": the customer sees nothing of the analysis.`,
    promised &&
      (audience === "public"
        ? `Leave out "${promised}": a public reply offers nothing.`
        : `Leave out "${promised}": promise only a listed offer, in its exact words.`),
    UNFINISHED.test(text) && "Leave out placeholders and markup.",
    language &&
      detectLanguage(text, language) !== language &&
      "Write in the language of the review.",
    blocked && `Leave out the subject of ${topic}.`,
  ].filter((problem): problem is string => Boolean(problem));
  return { passed: problems.length === 0, problems };
}
