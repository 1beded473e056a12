import type { Effect } from "../../storage/entries.js";

/** Patterns see one folded clause, without its opening fillers and closing punctuation. */
export interface Rule {
  attribute: string;
  /** Its groups are `value` and `topic`. Without `value`, the whole clause is the value. */
  pattern: RegExp;
  effect?: Effect;
  /** Given the value as it was written. */
  accepts?: (value: string) => boolean;
  /** The value may name several things, and each is a fact. */
  list?: boolean;
  /** The value is a proper name, so whoever uses capitals at all gives it one. */
  proper?: boolean;
  /** The clause must name a time. */
  timed?: boolean;
  /** It speaks of the customer as "me" or gives an instruction, so it needs no subject. */
  request?: boolean;
}

export interface Grammar {
  /** Where a sentence divides into clauses. */
  boundary: RegExp;
  /** What may open a clause without changing what it states. */
  lead: RegExp;
  /** From here to the end of its sentence, things are supposed, wished or reported. */
  unreal: RegExp;
  question: RegExp;
  /** Groups: `self`, `person` (someone of the customer's) or `pronoun`. */
  subject: RegExp;
  /** Whether a first clause without a subject speaks of the customer. */
  dropsSubject: RegExp;
  /** What follows a value and is no part of it. */
  trailer: RegExp;
  /** A value that means nothing outside its conversation. */
  vague: RegExp;
  separator: RegExp;
  time: RegExp;
  /** In order: the first that matches a clause wins. */
  rules: Rule[];
  /** An opening that asks for the clause to be remembered. */
  stress: RegExp;
  promise: RegExp;
}

export function rule(
  attribute: string,
  source: string,
  options: Omit<Rule, "attribute" | "pattern"> = {},
): Rule {
  return { attribute, pattern: new RegExp(`^(?:${source})`, "d"), ...options };
}

/** Any of these words or patterns, which are written with commas between them. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/,\s+/).join("|")})`;
}

export const VALUE = "(?<value>.+)";
export const EMAIL = String.raw`(?<value>[\w.+-]+@[\w-]+(?:\.[\w-]+)+)`;
export const PHONE = String.raw`(?<value>\+?[\d(][\d ()-]{5,18}\d)`;
export const CODE = String.raw`#?(?<value>[a-z-]{0,6}\d[a-z\d-]{2,30})`;
