import { isStopTerm, terms } from "../../text/index.js";
import type { Clause } from "./clauses.js";
import { wordsOf } from "./fields.js";
import type { RecordedCall } from "./types.js";

const HAN = /\p{Script=Han}/u;
/** These tags go by a word's ending, so they also fall on subjects such as "parking". */
const BY_ENDING = ["ing", "general"];
const DIGITS = /\d+/g;

export function subjectTerms(text: string): string[] {
  return [...new Set(terms(text))].filter((term) => !isStopTerm(term));
}

/** What a clause is about, such as "airport car": its words outside every tag, without numbers. */
export function ownTerms({ plain, tags }: Clause): string[] {
  const rest = plain.split("");
  for (const { name, start, end } of tags) {
    if (!BY_ENDING.includes(name)) rest.fill(" ", start, end);
  }
  return subjectTerms(rest.join("")).filter((term) => term.length > 1 && !/\d/.test(term));
}

/** Everything that is written in a call, for comparing a clause with. */
export interface CallTerms {
  terms: ReadonlySet<string>;
  numbers: ReadonlySet<number>;
  isChinese: boolean;
}

function numbersIn(text: string): number[] {
  return (text.match(DIGITS) ?? []).map(Number);
}

export function termsOfCall({ tool, purpose, args }: RecordedCall, result: string): CallTerms {
  const text = wordsOf([tool, purpose, JSON.stringify(args), result].join("\n"));
  return {
    terms: new Set(terms(text)),
    numbers: new Set(numbersIn(text)),
    isChinese: HAN.test(text),
  };
}

export function sharesTerm(clause: Clause, wording: CallTerms): boolean {
  return ownTerms(clause).some((term) => wording.terms.has(term));
}

export function sharesNumber(clause: Clause, wording: CallTerms): boolean {
  return numbersIn(clause.text).some((number) => wording.numbers.has(number));
}

/** Whether the clause names something that the call does not. Across scripts, words cannot tell. */
export function isForeignTo(clause: Clause, wording: CallTerms): boolean {
  if (HAN.test(clause.text) !== wording.isChinese || ownTerms(clause).length === 0) return false;
  return !sharesTerm(clause, wording) && !sharesNumber(clause, wording);
}
