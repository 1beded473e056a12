import type { Fact, Row } from "../sources/row.js";
import { amountAs, kindOf } from "../values/same-value.js";
import type { Quantity } from "../values/types.js";
import { type Derivation, figuresOf, nearby } from "./operands.js";

const LEFT_OR_LACKING =
  /\b(?:left|remain\w*|more|another|short|away|over|to go|to spare)\b|[剩差再超]|[还還][有需要能可]/i;
const MOST_OF_A_KIND = 2;

/** A record with "plan: Plus" speaks of the table's row "Plus". */
function isNamedBy(record: Row, row: Row): boolean {
  return row.form === "table" && row.names.some((name) => name.every((w) => record.words.has(w)));
}

/** How far a record's figure is from a document's: data left on a plan, points short of a reward. */
export function gapsToLimits(derivation: Derivation, figure: Quantity): number[] {
  const { subject, conversation, rival } = derivation;
  const { near, tail } = subject.claim.clause;
  if (rival || !LEFT_OR_LACKING.test(`${near} ${tail}`)) return [];
  // In "you have 340 points and need 160 more", the unit is that of the figure before.
  const like = [figure, ...figuresOf(nearby(derivation))].find(
    (each) => each.type === "quantity" && each.unit && kindOf(each) !== "money",
  );
  if (like?.type !== "quantity") return [];
  const kin = conversation.facts.filter((fact) => kindOf(fact) === kindOf(like) && !fact.isIdiom);
  const reached = kin.filter(({ row }) => row.form === "record");
  const limits = kin.filter(({ row }) => row.form !== "record");
  if (reached.length > MOST_OF_A_KIND) return [];
  const sizeOf = (fact: Fact): number => amountAs(fact, like) ?? 0;
  return reached.flatMap((own) => {
    const named = limits.filter(({ row }) => isNamedBy(own.row, row));
    const likely = named.length > 0 ? named : limits;
    if (likely.length > MOST_OF_A_KIND) return [];
    return likely.map((limit) => Math.abs(sizeOf(limit) - sizeOf(own)));
  });
}
