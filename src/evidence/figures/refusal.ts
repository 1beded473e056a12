import type { Fact } from "./sources/row.js";
import type { Subject } from "./subjects/subject.js";
import { figureOf } from "./values/stated.js";
import type { Figure } from "./values/types.js";

export interface UnsupportedFigure extends Figure {
  /** The customer gave this figure, and the text states it as a fact. */
  fromCustomer: boolean;
  instruction: string;
}

/** A figure that nothing states as the reply does. Arithmetic may still support it. */
export interface Doubt {
  subject: Subject;
  fromCustomer: boolean;
  /** A source has the value as `fact`, but the reply speaks of `rival`. */
  misplaced: { fact: Fact; rival: Fact } | undefined;
}

const LONGEST_NAME = 80;

export function notInSources(text: string): string {
  return `"${text}" is in no source. Leave it out, or use the figure that a source gives.`;
}

/** What tells a fact's place from the other's: its column in one row, or else its row's names. */
function nameOf(fact: Fact, other: Fact): string {
  const { titles, parent } = fact.row;
  const apart = [...new Set([...titles, ...(parent?.titles ?? [])])].filter(
    (title) => !other.row.titles.includes(title),
  );
  const name =
    fact.row === other.row ? fact.label : apart.slice(0, 2).join(", ") || titles.join(", ");
  return name.replace(/^[\s*:：-]+|[\s*:：-]+$/g, "").slice(0, LONGEST_NAME) || "something else";
}

function instructionFor({ subject, fromCustomer, misplaced }: Doubt): string {
  const { text, type } = subject.claim.figure;
  if (misplaced) {
    const { fact, rival } = misplaced;
    return `"${text}" belongs to "${nameOf(fact, rival)}". For "${nameOf(rival, fact)}" the source gives ${rival.text}. Give each thing its own figure.`;
  }
  if (fromCustomer) {
    return `Only the customer said "${text}". Leave it out, or say that they mentioned it without confirming it.`;
  }
  if (type !== "quantity") return notInSources(text);
  return `${notInSources(text)} If it is worked out, check the arithmetic and state the figures that it comes from.`;
}

export function refusalOf(doubt: Doubt): UnsupportedFigure {
  const { subject, fromCustomer } = doubt;
  return { ...figureOf(subject.claim.figure), fromCustomer, instruction: instructionFor(doubt) };
}
