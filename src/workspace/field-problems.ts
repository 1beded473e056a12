import type { z } from "zod";
import { closestBranch, withoutEmptyKeys } from "./yaml.js";

export const FIELD_PROBLEMS = [
  "missing",
  "too_long",
  "too_many",
  "too_small",
  "too_big",
  "invalid",
] as const;

/** A problem for a form to show at its field, in its own language. */
export interface FieldProblem {
  path: (string | number)[];
  kind: (typeof FIELD_PROBLEMS)[number];
  limit?: number;
  message: string;
}

/** What `parseYaml` would refuse in a file with these values. */
export function fieldProblemsOf(schema: z.ZodType, values: unknown): FieldProblem[] {
  const asRead = JSON.parse(JSON.stringify(values), withoutEmptyKeys);
  const { error } = schema.safeParse(asRead, { reportInput: true });
  return (error?.issues ?? []).flatMap((issue) => problemsIn(issue, []));
}

function problemsIn(issue: z.core.$ZodIssue, parent: FieldProblem["path"]): FieldProblem[] {
  const path = [...parent, ...issue.path.filter((key) => typeof key !== "symbol")];
  const inner = issue.code === "invalid_union" ? closestBranch(issue.errors) : undefined;
  if (inner) return inner.flatMap((each) => problemsIn(each, path));
  return [{ path, message: issue.message, ...kindOf(issue) }];
}

function kindOf(issue: z.core.$ZodIssue): Pick<FieldProblem, "kind" | "limit"> {
  const isBlank = issue.code !== "custom" && (issue.input ?? "") === "";
  if (isBlank) return { kind: "missing" };
  if (issue.code === "too_small") {
    if (issue.origin !== "number") return { kind: "missing" };
    return issue.inclusive
      ? { kind: "too_small", limit: Number(issue.minimum) }
      : { kind: "invalid" };
  }
  if (issue.code !== "too_big") return { kind: "invalid" };
  const limit = Number(issue.maximum);
  if (issue.origin === "string") return { kind: "too_long", limit };
  return { kind: issue.origin === "array" ? "too_many" : "too_big", limit };
}
