import { sentences } from "../../text/index.js";

/** A leaf of a tool's arguments or result. Prose has no name. */
export interface Field {
  /** Its key after its parent's, in words: "refund status". */
  name: string;
  value: string;
}

const MAX_DEPTH = 8;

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

/** A result is JSON, JSON that was cut short, or prose. */
export function resultFields(result: string): Field[] {
  try {
    return fieldsOf(JSON.parse(result));
  } catch {
    const pairs = [...result.matchAll(/"([^"]{1,60})":\s*(?:"([^"]+)"|(-?[\d.]+|true|false))/g)];
    if (pairs.length === 0) return sentences(result).map(({ text }) => ({ name: "", value: text }));
    return pairs.map(([, key = "", text, bare]) => ({
      name: wordsOf(key),
      value: text ?? bare ?? "",
    }));
  }
}
