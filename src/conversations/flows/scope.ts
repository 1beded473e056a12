import type { Identity } from "../actions/types.js";
import { showData } from "../reply/show-data.js";
import type { Condition } from "./settings.js";
import { PLACEHOLDER } from "./steps.js";
import type { FlowRun } from "./types.js";

/** What a flow's conditions, texts and arguments can name. */
export type Scope = Record<string, unknown>;

export function scopeOf({ slots, results }: FlowRun, customer: Identity): Scope {
  const values = Object.entries(slots).map(([name, { value }]) => [name, value]);
  return { ...results, ...Object.fromEntries(values), customer };
}

export function valueAt(scope: Scope, path: string): unknown {
  const child = (parent: unknown, key: string): unknown =>
    typeof parent === "object" && parent !== null && Object.hasOwn(parent, key)
      ? (parent as Scope)[key]
      : undefined;
  return path.split(".").reduce(child, scope);
}

/** `unknown` is what a name with no usable value counts as, so that a safeguard can fail shut. */
export function holds(condition: Condition, scope: Scope, { unknown = false } = {}): boolean {
  return Object.entries(condition).every(([path, test]) => {
    const value = valueAt(scope, path);
    if (value === undefined) return unknown;
    if (typeof test !== "object" || Array.isArray(test)) {
      return [test].flat().some((wanted) => String(wanted) === String(value));
    }
    const amount = Number(value ?? Number.NaN);
    if (Number.isNaN(amount)) return unknown;
    return amount > (test.above ?? -Infinity) && amount < (test.below ?? Infinity);
  });
}

/** A lone `{slot}` keeps its type. One pass, so braces in a customer's words stay braces. */
export function fillArgs(template: unknown, scope: Scope): unknown {
  if (Array.isArray(template)) return template.map((item) => fillArgs(item, scope));
  if (typeof template === "object" && template !== null) {
    const entries = Object.entries(template).map(([key, item]) => [key, fillArgs(item, scope)]);
    return Object.fromEntries(entries);
  }
  if (typeof template !== "string") return template;
  const [first] = template.matchAll(PLACEHOLDER);
  if (first?.[0] === template) return valueAt(scope, template.slice(1, -1)) ?? null;
  return template.replace(PLACEHOLDER, (_, path: string) => {
    const value = valueAt(scope, path) ?? "";
    return typeof value === "object" ? showData(value) : String(value);
  });
}
