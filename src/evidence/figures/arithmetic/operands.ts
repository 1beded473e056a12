import { allMatches, fold, NUMBER, parseNumber, UNITS } from "../../../text/index.js";
import type { Conversation } from "../conversation.js";
import { LENGTH } from "../sources/read-json.js";
import type { Fact } from "../sources/row.js";
import type { Claim, Reply } from "../subjects/reply.js";
import type { Subject } from "../subjects/subject.js";
import { fractionsIn } from "../values/fractions.js";
import { amountAs, kindOf } from "../values/same-value.js";
import { MOST_UNCHECKED } from "../values/stated.js";
import type { Quantity, Stated } from "../values/types.js";
import type { Wording } from "./search.js";

/** A figure that no source states, and what it may have been worked out from. */
export interface Derivation {
  subject: Subject;
  reply: Reply;
  /** The reply's other figures that are supported, in order. */
  settled: Claim[];
  conversation: Conversation;
  /** The fact that the reply names, if the figure is another row's or column's. */
  rival?: Fact | undefined;
  /** A count to do without, to see whether the figure depends on it. */
  withoutCount?: number;
}

/** Counts that are not read as quantities: 两罐, 三盒, "both". */
const WORDED_COUNT = new RegExp(
  `(?<![第周期\\d.])(?=\\p{sc=Han})${NUMBER}(?![元块折点月号分成])|\\b(?:both|twice|double|pair)\\b|(?<=\\bx)\\d+\\b`,
  "gu",
);
const MONTHLY_SHARE =
  /(?:works? out|equivalent|averages?).{0,30}month|(?:平均|相当于|折合).{0,2}月|月均/i;
const WHOLE_STAY =
  /\b(?:stay|whole|entire|every|throughout)\b|全程|整[个個段]|每[天晚]都|期[间間]/i;
const WEEK = /\b(?:a|one|per) week\b|一[个個]?(?:周|星期)/i;
const QUARTER =
  /\b(?:a|per|each) quarter\b(?! (?:of|off|past|to)\b)|\bquarterly\b|季[度卡付]|每季/i;
const ROUND_TRIP =
  /\bround[ -]trip|\b(?:both (?:ways|directions)|there and back|return (?:trip|journey|ticket|fare))|往返|[来來]回/i;
const SUBTRACTS =
  /\b(?:difference|more|less|extra|additional|another|sav\w+|left|leaves?|remain\w*|balance|after|short|the other|higher|lower|cheaper|dearer|larger|bigger|smaller|longer|shorter|faster|heavier|lighter|minus|off|refund\w*|back|drops?|instead|adds|upgrad\w+)\b|[差省剩余还再贵扣比减退补]|便宜|券|优惠/;
const DIVIDES =
  /\b(?:each|per|apiece|split|average|an? (?:day|night|week|month|head))\b|[每均/]|分(?![钟鐘])/;
const YEARLY = /\b(?:year|yearly|annual|annually)\b|[一全每包按]年|年付/i;
const RATE_KEY = /(?:tax|vat|interest|discount).?rate|discount|率|折扣/i;
const PERCENT: Quantity = {
  type: "quantity",
  amount: 0,
  unit: UNITS.get("%"),
  implied: [],
  text: "",
  start: 0,
  end: 0,
};

export function figuresOf(claims: readonly Claim[]): Stated[] {
  return claims.map(({ figure }) => figure);
}

/** A percentage, or a tool's number under a key such as tax_rate. */
export function isRate(stated: Stated | Fact): boolean {
  // The share that a record has used up is no rate on a price.
  if ("label" in stated && stated.label.startsWith("share ")) return false;
  return kindOf(stated) === "%" || ("label" in stated && RATE_KEY.test(stated.label));
}

export function ratesOf(stated: readonly Stated[]): number[] {
  const rates = stated.filter(isRate).flatMap((each) => amountAs(each, PERCENT) || []);
  return rates.filter((rate) => rate < 100);
}

/** The reply's percentages, and the fractions that it gives in words if a source has them too. */
export function ratesSaid(derivation: Derivation): number[] {
  const { reply, conversation } = derivation;
  const fractions = fractionsIn(reply.text).filter((each) => conversation.stating(each).length > 0);
  return ratesOf([...figuresOf(nearby(derivation)), ...fractions]);
}

function isCount(figure: Stated): boolean {
  if (figure.type !== "quantity" || figure.amount === 1 || figure.amount === 0) return false;
  const kind = kindOf(figure);
  return kind !== "money" && kind !== "%" && (kind !== "number" || figure.amount <= 1000);
}

/** The numbers in a text that a price could be multiplied by. */
export function countsIn(text: string, claims: readonly Pick<Claim, "figure">[]): number[] {
  const worded = allMatches(fold(text), WORDED_COUNT).map(([word]) => parseNumber(word) || 2);
  const stated = claims.flatMap(({ figure }) =>
    figure.type === "quantity" && isCount(figure) ? figure.amount : [],
  );
  const counts = [...stated, ...worded.filter((count) => count > 1 && count <= MOST_UNCHECKED)];
  return [
    ...counts,
    ...(ROUND_TRIP.test(text) ? [2 * (counts[0] ?? 1)] : []),
    ...(QUARTER.test(text) ? [3] : []),
    ...(YEARLY.test(text) || MONTHLY_SHARE.test(text) ? [12] : []),
    ...(WEEK.test(text) ? [7] : []),
  ];
}

/** The counts in the figure's own sentence, supported or not: "Five days cost €210". */
export function countsBeside({ subject, reply }: Derivation): number[] {
  const { sentence, figure } = subject.claim;
  const others = reply.claims.filter(
    (claim) => claim.sentence === sentence && kindOf(claim.figure) !== kindOf(figure),
  );
  return countsIn(sentence.text, others);
}

/** The supported figures of the reply that a result may rest on, nearest first. */
export function nearby({ subject, settled }: Derivation): Claim[] {
  const { figure, sentence } = subject.claim;
  const distance = (other: Claim): number =>
    Math.abs(other.figure.start - figure.start) *
    (other.sentence === sentence || other.figure.start < figure.start ? 1 : 3);
  return settled.toSorted((a, b) => distance(a) - distance(b));
}

/** The customer's latest figures, newest first. */
export function askedWith({ conversation }: Derivation): Claim[] {
  return conversation.customer
    .slice(-3)
    .toReversed()
    .flatMap(({ claims }) => claims);
}

/** The 10 of "10 lessons cost $360" or of "$360 for 10 lessons". */
function sizesOfBundle(price: Fact, { facts }: Conversation): Fact[] {
  const { parent, form } = price.row;
  if (!parent || form === "record") return [];
  const isBefore = (a: Fact, b: Fact): boolean => a.row.details[0]?.includes(b.text) ?? false;
  return facts.filter(
    (size) => size.row.parent === parent && (isBefore(size, price) || isBefore(price, size)),
  );
}

/** How many passengers, items or nights the latest records hold. */
export function recordedCounts(derivation: Derivation, facts: readonly Fact[]): number[] {
  const { conversation } = derivation;
  const rows = new Set(facts.flatMap(({ row }) => [row, row.parent ?? row]));
  const { divides } = wordingOf(derivation);
  const own = [...rows].flatMap((row) => (row.form === "record" || divides ? row.facts : []));
  const inBundle = divides && facts[0] ? sizesOfBundle(facts[0], conversation) : [];
  const isStay = WHOLE_STAY.test(
    `${derivation.subject.claim.sentence.text} ${conversation.question}`,
  );
  const latest = conversation.facts
    .filter(({ column, label }) => (column === LENGTH && label) || (isStay && label === "nights"))
    .slice(-4)
    .toReversed();
  return [...own, ...inBundle, ...latest].flatMap((fact) =>
    fact.type === "quantity" && isCount(fact) && fact.amount <= 60 ? fact.amount : [],
  );
}

/** What the figure's clause suggests of how it was worked out. This only orders the search. */
export function wordingOf({ subject: { claim } }: Derivation): Wording {
  const clause = fold(`${claim.clause.lead} ${claim.clause.tail}`);
  return { subtracts: SUBTRACTS.test(clause), divides: DIVIDES.test(clause) };
}
