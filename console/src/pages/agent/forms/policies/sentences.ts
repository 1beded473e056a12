import type { RuleNames } from "../../rule-names.js";
import type { Condition, Subject } from "./conditions.js";
import type { PolicyStrings } from "./strings.js";

export const USUAL_DAYS = 30;

/** What a tool's sentences are made of. */
export interface Vocabulary {
  subjects: Subject[];
  /** How far back a total counts. Undefined where that is not known, as of an old version. */
  days: number | undefined;
  names: RuleNames;
}

export function subjectInWords(
  { source }: Subject,
  { days, names }: Vocabulary,
  t: PolicyStrings,
): string {
  if (source === "customer.verified") return t.verified;
  if (source === "files.photos") return t.photos;
  const [root, key = ""] = source.split(".");
  const name = names.detail(key);
  if (root !== "total") return t.argument(name);
  return days === undefined ? t.recentTotal(name) : t.total(name, days);
}

export function conditionInWords(
  condition: Condition,
  vocabulary: Vocabulary,
  t: PolicyStrings,
): string {
  const { subject, comparison, value } = condition;
  const shown = {
    number: value || "…",
    text: `“${value}”`,
    boolean: value === "true" ? t.truth.true : t.truth.false,
  };
  return `${subjectInWords(subject, vocabulary, t)}${t.space}${t.comparisons[comparison]} ${shown[subject.type]}`;
}
