import { tidy } from "../../../text/index.js";
import type { Conversation } from "../conversation.js";
import { isWorkedCount } from "../counts.js";
import { isReported } from "../customer.js";
import type { Doubt } from "../refusal.js";
import type { Fact } from "../sources/row.js";
import type { Claim, Reply } from "../subjects/reply.js";
import { roundsTo } from "../values/rounding.js";
import { kindOf } from "../values/same-value.js";
import { isSmallCount } from "../values/stated.js";
import { isDerivedDate } from "./calendar.js";
import { isDerivedTime } from "./clock.js";
import { isDerivedMeasure } from "./measures.js";
import { meteredPrices } from "./metered.js";
import { isDerivedMoney, mayBePrice } from "./money.js";
import { restatedFact } from "./named-facts.js";
import { askedWith, type Derivation, figuresOf, ratesOf } from "./operands.js";
import { isMoney } from "./prices.js";
import { shortfallsOf, speaksOfShortfall } from "./shortfall.js";
import { isWorkedOut } from "./working-operands.js";

/** Arithmetic is searched for this often in one check. Any figure still open is then refused. */
const MOST_SEARCHES = 40;
/** With more figures than this still open, the reply is refused whichever of them are examples. */
const MOST_EXAMPLES = 10;
const BOUND =
  /(?:\b(?:at (?:least|most)|min\w*|max\w*|capped at|up to)(?: of)?|最[低高少多]|上限|封[顶頂]) ?$/i;

/** A price that the customer was told is confirmed only with its parts, and never by a coincidence. */
function isBareHearsay({ subject, conversation, settled }: Derivation): boolean {
  const { figure } = subject.claim;
  return (
    isMoney(figure) &&
    conversation.saidByCustomer(figure).some(isReported) &&
    !figuresOf(settled).some(isMoney)
  );
}

function followsFrom(derivation: Derivation): boolean {
  const { figure } = derivation.subject.claim;
  if (figure.type === "date") return isDerivedDate(derivation, figure);
  if (figure.type === "time") return isDerivedTime(derivation, figure);
  if (figure.type !== "quantity") return false;
  if (isWorkedOut(derivation, figure)) return true;
  if (isBareHearsay(derivation)) return false;
  if (isSmallCount(figure) && Number.isInteger(figure.amount))
    return isWorkedCount(derivation, figure);
  if (kindOf(figure) === "money") return isDerivedMoney(derivation, figure);
  return (
    isDerivedMeasure(derivation, figure) ||
    (mayBePrice(derivation, figure) && isDerivedMoney(derivation, figure))
  );
}

/** In "Five days cost €210" the five days are an example, and need no source if €210 follows from them. */
function isMultiplier({ subject: { claim } }: Doubt, result: Derivation): boolean {
  const { figure } = claim;
  const kind = kindOf(figure);
  if (figure.type !== "quantity" || kind === "money" || kind === "%") return false;
  if (claim.sentence !== result.subject.claim.sentence) return false;
  // It is no example if the customer asked for another number of the same thing.
  if (kind !== "number" && askedWith(result).some((said) => kindOf(said.figure) === kind))
    return false;
  const withoutCount = figure.unit?.name === "year" && figure.amount === 1 ? 12 : figure.amount;
  const total = result.subject.claim.figure;
  const isProduct =
    total.type === "quantity" &&
    result.conversation.stating({ ...total, amount: tidy(total.amount / withoutCount) }).length > 0;
  return isProduct || !followsFrom({ ...result, withoutCount });
}

/** The $10 of "1%, at least $10" is no price that the customer's sum could be mistaken for. */
function isBoundOfRate({ row: { titles } }: Fact): boolean {
  return BOUND.test(titles[0] ?? "");
}

/** In "Sending $2,000 costs 1.5%, or $30" the customer's sum is only what the fee is taken of. */
function isBaseOfRate(doubt: Doubt, derivation: Derivation): boolean {
  const { figure, sentence } = doubt.subject.claim;
  if (!doubt.fromCustomer || doubt.misplaced || figure.type !== "quantity") return false;
  const beside = figuresOf(derivation.settled.filter((claim) => claim.sentence === sentence));
  const { facts } = derivation.conversation;
  const rates = [...ratesOf(beside), ...ratesOf(facts).filter((rate) => rate < 50)];
  const shares = rates.map((rate) => (figure.amount * rate) / 100);
  const hasShare = beside.some(
    (other) =>
      other.type === "quantity" &&
      kindOf(other) === "money" &&
      shares.some((share) => roundsTo(share, other)),
  );
  const restated = restatedFact(derivation);
  return hasShare && (!restated || isBoundOfRate(restated));
}

/** In "Another 15 GB is $18" the amount needs no source if the tariff gives that price for it. */
function isMetered({ subject: { claim } }: Doubt, derivation: Derivation): boolean {
  return figuresOf(derivation.settled.filter(({ sentence }) => sentence === claim.sentence)).some(
    (price) =>
      price.type === "quantity" &&
      isMoney(price) &&
      meteredPrices(derivation, claim.figure, price).some((total) => roundsTo(total, price)),
  );
}

/** In "At $47 you are $13 short", the customer's sum is only what the shortfall is taken from. */
function isBaseOfShortfall({ subject, fromCustomer }: Doubt, derivation: Derivation): boolean {
  const { figure } = subject.claim;
  if (!fromCustomer || figure.type !== "quantity") return false;
  const lacks = shortfallsOf(figure, derivation);
  return figuresOf(derivation.settled.filter(speaksOfShortfall)).some(
    (other) => other.type === "quantity" && lacks.some((lack) => roundsTo(lack, other)),
  );
}

/** Takes out what arithmetic supports. A total may rest on a subtotal, so it goes round again. */
export function withoutDerived(doubts: Doubt[], reply: Reply, conversation: Conversation): Doubt[] {
  const open = new Map<Claim, Doubt>(doubts.map((doubt) => [doubt.subject.claim, doubt]));
  let searches = 0;
  for (let before = Infinity; open.size < before; ) {
    before = open.size;
    for (const [claim, { subject, misplaced }] of open) {
      if (++searches > MOST_SEARCHES) break;
      const settled = reply.claims.filter((each) => !open.has(each));
      if (followsFrom({ subject, reply, conversation, settled, rival: misplaced?.rival }))
        open.delete(claim);
    }
  }
  const settled = reply.claims.filter((each) => !open.has(each));
  const results = doubts
    .filter(({ subject }) => !open.has(subject.claim))
    .map(({ subject }) => ({ subject, reply, conversation, settled }));
  if (open.size > MOST_EXAMPLES) return [...open.values()];
  return [...open.values()].filter((doubt) => {
    const derivation = { subject: doubt.subject, reply, conversation, settled };
    return (
      !results.some((result) => isMultiplier(doubt, result)) &&
      !isMetered(doubt, derivation) &&
      !isBaseOfRate(doubt, derivation) &&
      !isBaseOfShortfall(doubt, derivation)
    );
  });
}
