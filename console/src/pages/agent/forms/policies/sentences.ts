import { inWords } from "../form/names.js";
import type { Condition, Subject } from "./conditions.js";
import type { PolicyStrings } from "./strings.js";

/** What a tool's sentences are made of. */
export interface Vocabulary {
  subjects: Subject[];
  /** How far back a total counts. */
  days: number;
}

export function subjectInWords({ source }: Subject, days: number, t: PolicyStrings): string {
  if (source === "customer.verified") return t.verified;
  if (source === "files.photos") return t.photos;
  const [root, name = ""] = source.split(".");
  return root === "total" ? t.total(inWords(name), days) : t.argument(inWords(name));
}

export function conditionInWords(condition: Condition, days: number, t: PolicyStrings): string {
  const { subject, comparison, value } = condition;
  const shown = {
    number: value || "…",
    text: `“${value}”`,
    boolean: value === "true" ? t.truth.true : t.truth.false,
  };
  return `${subjectInWords(subject, days, t)}${t.space}${t.comparisons[comparison]} ${shown[subject.type]}`;
}
