import type { Result } from "../../../../api/index.js";

export type Tool = Result<"GET /api/v1/tools">["tools"][number];

export const COMPARISONS = [">", ">=", "<", "<=", "==", "!="] as const;

/** Something that a sentence can speak of. */
export interface Subject extends Omit<Tool["arguments"][number], "name"> {
  /** As an expression names it, such as `total.amount`. */
  source: string;
}

/** One comparison. `value` is as typed, so that `50.0` is never rewritten as `50`. */
export interface Condition {
  subject: Subject;
  comparison: (typeof COMPARISONS)[number];
  value: string;
}

/** A call that lacks an optional argument needs no approval for it, and breaks no requirement. */
export type Purpose = "approval" | "requirement";

const OF_EVERY_CALL: Subject[] = [
  { source: "customer.verified", type: "boolean", required: true },
  { source: "files.photos", type: "number", required: true },
];

const LAST_COMPARISON = /([\w.]+) ([<>]=?|[=!]=) (".*"|\S*)$/s;
const NUMBER = /^(?:-?\d*\.?\d+(?:e[-+]?\d+)?)?$/i;

export function subjectsOf(tool: Tool | undefined): Subject[] {
  const named = (tool?.arguments ?? []).filter(({ name }) => /^[A-Za-z_]\w*$/.test(name));
  const under = (root: string, all: typeof named): Subject[] =>
    all.map(({ name, ...rest }) => ({ ...rest, source: `${root}.${name}` }));
  const numbers = named.filter(({ type }) => type === "number");
  const others = named.filter(({ type }) => type !== "number");
  return [
    ...under("args", numbers),
    ...under("total", numbers),
    ...under("args", others),
    ...OF_EVERY_CALL,
  ];
}

export function firstCondition(subject: Subject, purpose: Purpose): Condition {
  if (subject.type === "boolean") {
    const isVouching = subject.source === "customer.verified" && purpose === "approval";
    return { subject, comparison: "==", value: String(!isVouching) };
  }
  if (subject.type === "text")
    return { subject, comparison: "==", value: subject.options?.[0] ?? "" };
  const isLimit = purpose === "requirement" && subject.source !== "files.photos";
  return { subject, comparison: isLimit ? "<=" : ">", value: "" };
}

/** Any one of an approval's conditions is enough. A requirement has only one. */
export function expressionOf(conditions: Condition[], purpose: Purpose): string {
  return conditions.map((condition) => sourceOf(condition, purpose)).join(" || ");
}

function sourceOf({ subject, comparison, value }: Condition, purpose: Purpose): string {
  const { source, type, required } = subject;
  const compared = `${source} ${comparison} ${type === "text" ? JSON.stringify(value) : value}`;
  if (required) return compared;
  return purpose === "approval"
    ? `has(${source}) && ${compared}`
    : `!has(${source}) || ${compared}`;
}

/** Nothing, unless the conditions would be written back as this very expression. */
export function conditionsIn(
  expression: string,
  subjects: Subject[],
  purpose: Purpose,
): Condition[] | undefined {
  const parts = purpose === "approval" ? expression.split(" || ") : [expression];
  const conditions = parts.flatMap((part) => conditionIn(part, subjects) ?? []);
  const isExact = conditions.length > 0 && expressionOf(conditions, purpose) === expression;
  return isExact ? conditions : undefined;
}

function conditionIn(part: string, subjects: Subject[]): Condition | undefined {
  const [, source, sign, literal = ""] = LAST_COMPARISON.exec(part) ?? [];
  const subject = subjects.find((each) => each.source === source);
  const comparison = subject && comparisonsFor(subject).find((each) => each === sign);
  const value = subject && literalValue(literal, subject);
  return subject && comparison && value !== undefined ? { subject, comparison, value } : undefined;
}

export function comparisonsFor({ type }: Subject): readonly Condition["comparison"][] {
  if (type === "number") return COMPARISONS;
  return type === "text" ? ["==", "!="] : ["=="];
}

function literalValue(literal: string, { type, options }: Subject): string | undefined {
  if (type === "number") return NUMBER.test(literal) ? literal : undefined;
  if (type === "boolean") return ["true", "false"].includes(literal) ? literal : undefined;
  try {
    const text = String(JSON.parse(literal));
    return !options || options.includes(text) ? text : undefined;
  } catch {
    return undefined;
  }
}
