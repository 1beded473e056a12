import { isKin } from "../subjects/subject.js";
import { CALCULATES } from "../subjects/words.js";
import { amountAs, kindOf, measure } from "../values/same-value.js";
import type { Quantity, Stated } from "../values/types.js";
import { gapsToLimits } from "./allowances.js";
import { spansOfTime } from "./calendar.js";
import { namesSeveral, restatedFact, spokenOf } from "./named-facts.js";
import {
  askedWith,
  countsBeside,
  countsIn,
  type Derivation,
  figuresOf,
  nearby,
  ratesOf,
  wordingOf,
} from "./operands.js";
import { isAmong, merged, type Operands, resultsOf, TWO_STEPS } from "./search.js";
import { isShare } from "./shares.js";

const DAY = 86_400;
const JOINS_NAMES = /^[^,\d]+ and [^,\d]+$|[和加]/;

function pricesNear(derivation: Derivation): number[] {
  return figuresOf(nearby(derivation)).flatMap((each) =>
    each.type === "quantity" && kindOf(each) === "money" ? each.amount : [],
  );
}

/** The time between the dates or the clock times in view, in the figure's unit. */
function spansIn(derivation: Derivation, figure: Quantity, which: "stated" | "all"): number[] {
  const [base, size] = figure.unit ? measure(1, figure.unit) : ["", 1];
  if (base !== "second" && base !== "night") return [];
  return spansOfTime(derivation, which).map((seconds) => seconds / (base === "night" ? DAY : size));
}

function operandsOf(derivation: Derivation, figure: Quantity, spans: number[]): Operands[] {
  const isSame = (stated: Stated): boolean => kindOf(stated) === kindOf(figure);
  const amounts = (stated: readonly Stated[]): number[] =>
    stated.flatMap((each) => amountAs(each, figure) || []);
  const near = nearby(derivation);
  const own = amounts(figuresOf(near).filter(isSame)).slice(0, 4);
  const asked = amounts(figuresOf(askedWith(derivation)).filter(isSame)).slice(0, 1);
  const rates = ratesOf(
    figuresOf(near.filter(({ sentence }) => sentence === derivation.subject.claim.sentence)).filter(
      (each) => !isSame(each),
    ),
  );
  // Points are earned on each dollar.
  const spent = ["point", "number"].includes(kindOf(figure))
    ? pricesNear(derivation).slice(0, 1)
    : [];
  const counts = [...countsBeside(derivation), ...spent].filter(
    (count) => ![figure.amount, derivation.withoutCount].includes(count),
  );
  const askedCounts = countsIn(
    derivation.conversation.question,
    askedWith(derivation).filter((claim) => !isSame(claim.figure)),
  );
  const restated = restatedFact(derivation);
  const named = amounts(
    restated
      ? [restated]
      : spokenOf(
          derivation,
          (fact) => isKin(fact, figure) && (isSame(fact) || fact.row.form === "record"),
        )
          .sort((a, b) => Number(isSame(b)) - Number(isSame(a)))
          .slice(0, 3),
  );
  return [
    { amounts: merged(own, asked, spent), counts, rates, delay: 0 },
    {
      amounts: merged(named, own.slice(0, 1), asked, spans.slice(0, 3)),
      counts: [...counts, ...(restated ? [] : askedCounts)],
      rates,
      delay: 1,
    },
  ];
}

/** Days, points, weights and the like are small round numbers, so they get a short search only. */
export function isDerivedMeasure(derivation: Derivation, figure: Quantity): boolean {
  if (kindOf(figure) === "%" && isShare(derivation, figure)) return true;
  const spans = spansIn(derivation, figure, restatedFact(derivation) ? "stated" : "all");
  const { clause, sentence } = derivation.subject.claim;
  const isSameKind = (fact: Stated): boolean => kindOf(fact) === kindOf(figure);
  const calculates =
    CALCULATES.test(`${clause.lead} ${clause.tail} ${clause.rest}`) ||
    (!derivation.rival && JOINS_NAMES.test(clause.lead) && namesSeveral(derivation, isSameKind)) ||
    (figure.unit !== undefined &&
      (countsBeside(derivation).length > 0 || /[%折]/.test(sentence.text)) &&
      kindOf(figure) !== "%");
  const results = calculates
    ? resultsOf(operandsOf(derivation, figure, spans), wordingOf(derivation), TWO_STEPS)
    : [];
  return (
    figure.amount > 0 &&
    isAmong([...gapsToLimits(derivation, figure), ...spans, ...results], figure, [1])
  );
}
