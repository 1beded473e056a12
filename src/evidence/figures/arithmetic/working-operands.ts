import type { Fact } from "../sources/row.js";
import { rivalOf } from "../subjects/rivals.js";
import type { Subject } from "../subjects/subject.js";
import { roundsTo } from "../values/rounding.js";
import { kindOf } from "../values/same-value.js";
import type { Quantity, Stated } from "../values/types.js";
import { spansOfTime } from "./calendar.js";
import { countsBeside, countsIn, type Derivation } from "./operands.js";
import { resultOfWorking } from "./working.js";

const MOST_WORKINGS = 20;
const MOST_ROWS = 20;
const [HOUR, DAY] = [3600, 86_400];

function hasAmount(stated: Stated, amount: number): boolean {
  return stated.type === "quantity" && roundsTo(stated.amount, { amount });
}

/** A total has several rows behind it, so a row may be named anywhere in the exchange. */
function fits(fact: Fact, subject: Subject): boolean {
  const rival = rivalOf(fact, subject);
  if (!rival) return true;
  const names = fact.row.names.flat().filter((word) => !rival.row.words.has(word));
  return names.some((word) => subject.everywhere.has(word));
}

/** Whether the model's own working gives a figure, from operands that are all supported. */
export function isWorkedOut(derivation: Derivation, figure: Quantity): boolean {
  const { subject, settled, conversation } = derivation;
  const workings = conversation.grounds.working?.slice(0, MOST_WORKINGS) ?? [];
  if (workings.length === 0) return false;
  const said = [...settled, ...conversation.agent.flat()].map((claim) => claim.figure);
  const known = [
    // The customer says how many, but not at what price.
    ...countsIn(
      conversation.question,
      conversation.customer.flatMap(({ claims }) => claims),
    ),
    ...countsBeside(derivation),
    ...spansOfTime(derivation, "all").flatMap((seconds) => [seconds / DAY, seconds / HOUR]),
  ];
  const isKnown = (amount: number): boolean => {
    if (known.some((each) => roundsTo(each, { amount }))) return true;
    const stating = conversation.facts.filter((fact) => hasAmount(fact, amount));
    if (stating.length === 0) return said.some((each) => hasAmount(each, amount));
    return stating.length > MOST_ROWS || stating.some((fact) => fits(fact, subject));
  };
  return workings.some((working) => {
    if (working.match(/[\d.]+/g)?.includes(`${derivation.withoutCount}`)) return false;
    const result = resultOfWorking(working, isKnown);
    if (result === undefined) return false;
    known.push(result);
    const values = kindOf(figure) === "%" ? [result, result * 100] : [result];
    // Working that the model gives is trusted to be rounded to the digits that are written.
    return values.some(
      (value) =>
        roundsTo(value, figure) ||
        (kindOf(figure) !== "money" && Math.round(value) === figure.amount),
    );
  });
}
