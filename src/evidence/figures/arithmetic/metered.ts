import type { Fact } from "../sources/row.js";
import { amountAs, kindOf } from "../values/same-value.js";
import { idiomsIn, mentionsIn } from "../values/stated.js";
import type { Quantity, Stated } from "../values/types.js";
import { spokenOf } from "./named-facts.js";
import { askedWith, type Derivation, figuresOf } from "./operands.js";
import { amountsOf, isMoney } from "./prices.js";
import { isPerUnit } from "./tariffs.js";

/** The words before the size of a step: "per 5 GB", "every full 2 hours", 每延误满6小时. */
const BEFORE_STEP = /(?:\b(?:per|each|every)(?: [a-z]+)? |每\p{sc=Han}{0,4}|\/ ?)$/iu;
const BEFORE_FIRST = /(?:\b(?:first|includ\w+) |首重?|前|含|免[费費]\p{sc=Han}{0,2})$/iu;
const PER_UNIT = /\b(?:each|per|extra|additional)\b|[每/续續超]/i;

function isMeasure(stated: Stated): stated is Quantity {
  return stated.type === "quantity" && stated.unit?.kind === "measure" && kindOf(stated) !== "%";
}

/** "$6 per 5 GB". A step that is begun may be charged, and one that is not full may not be paid. */
function inSteps({ conversation: { facts } }: Derivation, used: Quantity, price: Quantity) {
  const steps = facts.filter(
    (fact) => kindOf(fact) === kindOf(used) && BEFORE_STEP.test(fact.row.titles[0] ?? ""),
  );
  return steps.flatMap((step) => {
    const [each] = facts
      .filter((fact) => step.row.parent && fact.row.parent === step.row.parent && isMoney(fact))
      .sort((a, b) => Math.abs(a.start - step.start) - Math.abs(b.start - step.start));
    const count = used.amount / (amountAs(step, used) || Infinity);
    return amountsOf(each ? [each] : [], price).flatMap((amount) =>
      [Math.floor(count), Math.ceil(count)].map((whole) => Math.abs(amount) * whole),
    );
  });
}

/** A note under the table may say it: 起步价含10公里. */
function isIncludedIn(label: string): (fact: Fact) => boolean {
  return ({
    row: {
      titles: [lead = ""],
    },
  }) => label !== "" && lead.toLowerCase().includes(label.toLowerCase()) && BEFORE_FIRST.test(lead);
}

/** A table's "Base fare (first 5 km)" and "Each extra km". */
function beyondIncluded(derivation: Derivation, used: Quantity, price: Quantity): number[] {
  const prices = spokenOf(derivation, isMoney)[0]?.row.facts.filter(isMoney) ?? [];
  const includedIn = ({ label }: Fact): number | undefined =>
    [...mentionsIn(label), ...derivation.conversation.facts.filter(isIncludedIn(label))]
      .filter(isMeasure)
      .map((each) => amountAs(each, used))
      .find(Boolean);
  const base = prices.find(includedIn);
  const rate = prices.find((fact) => fact !== base && PER_UNIT.test(fact.label));
  if (!base || !rate) return [];
  const [fixed = 0, each = 0] = amountsOf([base, rate], price);
  return [fixed + each * Math.max(0, used.amount - (includedIn(base) ?? 0))];
}

/** "The first 2 hours are free, then $3 an hour", 首重1公斤10元，续重每公斤4元. */
function beyondFirst({ conversation: { facts } }: Derivation, used: Quantity, price: Quantity) {
  const firsts = facts.filter(
    (fact) => kindOf(fact) === kindOf(used) && BEFORE_FIRST.test(fact.row.titles[0] ?? ""),
  );
  return firsts.flatMap((first) => {
    const { parent } = first.row;
    const prices = facts.filter((fact) => parent && fact.row.parent === parent && isMoney(fact));
    const last = prices.at(-1);
    if (!last || prices.length > 2 || !isPerUnit(last)) return [];
    const [each = 0, fixed = 0] = amountsOf(prices.toReversed(), price);
    const further = Math.ceil(used.amount - (amountAs(first, used) ?? 0));
    return [fixed + each * Math.max(0, further)];
  });
}

/** What a tariff that goes by time, distance or volume gives for so much of it. */
export function meteredPrices(derivation: Derivation, used: Stated, price: Quantity): number[] {
  if (!isMeasure(used)) return [];
  // An example is no answer to a customer who gave another amount.
  const asked = figuresOf(askedWith(derivation)).filter((each) => kindOf(each) === kindOf(used));
  if (asked.length > 0 && !asked.some((each) => amountAs(each, used) === used.amount)) return [];
  return [
    ...inSteps(derivation, used, price),
    ...beyondIncluded(derivation, used, price),
    ...beyondFirst(derivation, used, price),
  ];
}

/** The same, for the amount that the customer or the price's own sentence gives. */
export function meteredTotals(derivation: Derivation, price: Quantity): number[] {
  const { reply, subject, withoutCount } = derivation;
  const beside = reply.claims.filter(({ sentence }) => sentence === subject.claim.sentence);
  // "An hour late" has no numeral.
  const worded = idiomsIn(derivation.conversation.question);
  return [...figuresOf([...askedWith(derivation), ...beside]), ...worded]
    .filter(isMeasure)
    .filter(({ amount }) => amount !== withoutCount)
    .slice(0, 2)
    .flatMap((used) => meteredPrices(derivation, used, price));
}
