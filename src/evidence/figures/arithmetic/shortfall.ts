import { fold } from "../../../text/index.js";
import type { Fact } from "../sources/row.js";
import type { Claim } from "../subjects/reply.js";
import { MOST_UNCHECKED } from "../values/stated.js";
import type { Quantity } from "../values/types.js";
import { askedWith, type Derivation } from "./operands.js";
import { amountsOf, isMoney } from "./prices.js";

/** With # for the price: "orders over #", "# or more", 满#. */
const THRESHOLD =
  /\b(?:over|above|from|at least|min(?:imum)?\b[a-z ]{0,20}:?|threshold|spend\w*) ?#|# ?(?:or (?:more|over|above)|and (?:over|above|up)|\+|以上|起[送订])|(?:满|超过|起送价?|最?低消费?)[:是为]? ?#/;
const FALLS_SHORT = /\b(?:short|more|another|away|off|further|add|need)\b|[差再凑]|还[需要]/;
const MOST_THRESHOLDS = 3;

function isThreshold({ label, row }: Fact): boolean {
  return THRESHOLD.test(
    fold(label ? `${label}#` : `${row.titles[0]}#${row.details.slice(0, 2).join("")}`),
  );
}

/** What a sum lacks to reach each threshold of the sources, such as that for free delivery. */
export function shortfallsOf(sum: Quantity, { conversation }: Derivation): number[] {
  const thresholds = conversation.facts.filter((fact) => isMoney(fact) && isThreshold(fact));
  return amountsOf(thresholds, sum)
    .map((threshold) => Math.abs(threshold) - sum.amount)
    .filter((lack) => lack > 0)
    .slice(0, MOST_THRESHOLDS);
}

export function speaksOfShortfall({ clause }: Claim): boolean {
  return FALLS_SHORT.test(fold(`${clause.near} ${clause.tail}`));
}

/** The customer knows what is in their own basket, and may ask how far it is from a threshold. */
export function shortfallsAsked(derivation: Derivation): number[] {
  if (!speaksOfShortfall(derivation.subject.claim)) return [];
  const sum = askedWith(derivation)
    .map(({ figure }) => figure)
    .filter((figure) => figure.type === "quantity")
    .find((figure) => isMoney(figure) || (!figure.unit && figure.amount > MOST_UNCHECKED));
  return sum ? shortfallsOf(sum, derivation) : [];
}
