import { Environment } from "@marcbachmann/cel-js";
import { messageOf } from "../../errors.js";
import { tidy } from "../../text/index.js";
import type { ObservedCall } from "./types.js";

/** What a scenario's `require` can name. */
export interface Facts {
  calls: ObservedCall[];
  customer: string;
  handoff: string;
  flow: string;
  replies: string[];
  facts: string[];
}

function sum(values: unknown[]): number {
  const total = values.reduce((so: number, value) => so + Number(value), 0);
  if (Number.isNaN(total)) throw new Error("sum() was given something that is no number");
  return tidy(total);
}

const ENVIRONMENT = new Environment({ homogeneousAggregateLiterals: false })
  .registerVariable("calls", "list")
  .registerVariable("customer", "string")
  .registerVariable("handoff", "string")
  .registerVariable("flow", "string")
  .registerVariable("replies", "list<string>")
  .registerVariable("facts", "list<string>")
  // As `dyn`, so that a sum can be compared with a whole number.
  .registerFunction("sum(list): dyn", sum);

const firstLine = (error: unknown): string => messageOf(error).split("\n")[0] ?? "";

/** What is wrong with a condition whatever the values, if anything is. */
export function mistakeIn(source: string): string | undefined {
  const { valid, type, error } = ENVIRONMENT.check(source);
  if (!valid) return firstLine(error);
  return type === "bool" || type === "dyn" ? undefined : `should be true or false, not a ${type}`;
}

/** A condition that cannot be evaluated, such as for an argument that a call lacks, does not hold. */
export function evaluate(source: string, facts: Facts): { holds: boolean; mistake?: string } {
  try {
    return { holds: ENVIRONMENT.evaluate(source, { ...facts }) === true };
  } catch (error) {
    return { holds: false, mistake: firstLine(error) };
  }
}
