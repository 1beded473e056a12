import { sentences } from "../../text/index.js";
import type { RecordedCall } from "./types.js";

/** A leaf of a tool's arguments or result. Prose has no name. */
export interface Field {
  /** Its key after its parent's, in words: "refund status". */
  name: string;
  value: string;
}

const MAX_DEPTH = 8;
const MAX_ROWS = 50;
export const STATE_KEY = /stat(?:us|e)|[状狀][态態]/i;
const KEY_FIELD = /\b(?:id|number|no|ref|reference|order)$|[号號]$/i;

/** cancelOrder and cancel_order both become "cancel order". */
export function wordsOf(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_.]+|(?<=[a-z])-(?=[a-z])/g, " ");
}

function* leaves(value: unknown, path: string[], depth: number): Generator<Field> {
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) {
    for (const item of value) yield* leaves(item, path, depth + 1);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, item] of Object.entries(value)) yield* leaves(item, [...path, key], depth + 1);
  } else if (value !== null && value !== undefined && value !== "") {
    yield { name: wordsOf(path.slice(-2).join(" ")), value: String(value) };
  }
}

export function fieldsOf(value: unknown): Field[] {
  return [...leaves(value, [], 0)];
}

function parsedOrNothing(result: string): unknown {
  try {
    return JSON.parse(result);
  } catch {
    return undefined;
  }
}

/** A result is JSON, JSON that was cut short, or prose. */
export function resultFields(result: string): Field[] {
  const parsed = parsedOrNothing(result);
  if (parsed !== undefined) return fieldsOf(parsed);
  const pairs = [...result.matchAll(/"([^"]{1,60})":\s*(?:"([^"]+)"|(-?[\d.]+|true|false))/g)];
  if (pairs.length === 0) return sentences(result).map(({ text }) => ({ name: "", value: text }));
  return pairs.map(([, key = "", text, bare = ""]) => ({
    name: wordsOf(key),
    value: text ?? bare,
  }));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isRowList(value: unknown): value is Record<string, unknown>[] {
  const hasState = (row: unknown) =>
    isObject(row) && Object.keys(row).some((key) => STATE_KEY.test(key));
  return (
    Array.isArray(value) && value.length > 1 && value.length <= MAX_ROWS && value.every(hasState)
  );
}

/**
 * A lookup that lists several records, as one lookup for each, so that one order's state does not
 * back a claim about the next. Any other call is returned as it is.
 */
export function perRecord(call: RecordedCall): RecordedCall[] {
  const parsed = call.status === "read" ? parsedOrNothing(call.result) : undefined;
  if (!isObject(parsed)) return [call];
  const entries = Array.isArray(parsed) ? [["", parsed] as const] : Object.entries(parsed);
  const rows = entries.flatMap(([, value]) => (isRowList(value) ? value : []));
  if (rows.length === 0) return [call];
  const rest = Object.fromEntries(entries.filter(([, value]) => !isRowList(value)));
  const each = rows.map((row) => {
    const keys = fieldsOf(row)
      .filter(({ name }) => KEY_FIELD.test(name))
      .map(({ value }) => value);
    return { ...call, args: [call.args, keys], result: JSON.stringify(row) };
  });
  return [{ ...call, result: JSON.stringify(rest) }, ...each];
}
