import type { ErrorObject } from "ajv/dist/2020.js";
import { isObject, jsonIn, listIn, type Path, valueAt } from "./walk.js";

/** What was plainly meant by a wrong value. `undefined` leaves a field out. */
export interface Repair {
  value: unknown;
}

/**
 * An order number may arrive as 4471 or as "4471", and a list as its JSON text. Ajv's own coercion
 * would also take null for 0 and true for 1, which is no way to read an amount of money.
 */
export function repairOf({ keyword, params, data }: ErrorObject): Repair | undefined {
  if (!["type", "enum", "const"].includes(keyword)) return;
  // Models write null for a field that they mean to leave out.
  if (data === null) return { value: undefined };
  const value = otherSpelling(data);
  if (value === undefined) return;
  const allowed = keyword === "const" ? [params.allowedValue] : listIn(params.allowedValues);
  const fits = [params.type].flat().some((type) => typesOf(value).includes(type));
  return fits || allowed.includes(value) ? { value } : undefined;
}

function otherSpelling(value: unknown): unknown {
  if (typeof value === "number") return isExact(value) ? String(value) : undefined;
  if (typeof value !== "string") return;
  if (/^-?\d+(?:\.\d+)?$/.test(value)) return isExact(Number(value)) ? Number(value) : undefined;
  return /^\s*(?:[[{]|true$|false$)/.test(value) ? jsonIn(value) : undefined;
}

/** Past 2^53 a number has lost its last digits, and so may name another order. */
export function isExact(number: number): boolean {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER;
}

function typesOf(value: unknown): string[] {
  if (Array.isArray(value)) return ["array"];
  return Number.isInteger(value) ? ["integer", "number"] : [typeof value];
}

/** Changes `root` in place. False where it cannot be done: a list's item is never left out. */
export function applyRepair(root: unknown, path: Path, { value }: Repair): boolean {
  const parent = valueAt(root, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || typeof parent !== "object" || parent === null) return false;
  if (value !== undefined) return Reflect.set(parent, key, value);
  return isObject(parent) && Reflect.deleteProperty(parent, key);
}
