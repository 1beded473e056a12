import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonSchema, listIn, objectIn } from "../schema/walk.js";

/** Where two parts differ in one of these, the later is taken. */
const LOOSE = ["description", "title", "example", "examples", "default", "discriminator", "xml"];

/**
 * Joins an `allOf` into one schema where its parts agree. APIs use it for inheritance, and a model
 * and a policy both do better with one list of fields.
 */
export function merged(schema: JsonSchema): JsonSchema {
  const { allOf, ...own } = schema;
  if (!Array.isArray(allOf) || !allOf.every(isObject)) return schema;
  const whole = new Map<string, unknown>();
  for (const [keyword, value] of [...allOf, own].flatMap(Object.entries)) {
    const before = whole.get(keyword);
    const both = before === undefined ? value : join(keyword, before, value);
    if (both === undefined) return schema;
    whole.set(keyword, both);
  }
  return Object.fromEntries(whole);
}

function join(keyword: string, first: unknown, second: unknown): unknown {
  if (LOOSE.includes(keyword) || keyword.startsWith("x-")) return second;
  if (isDeepStrictEqual(first, second)) return second;
  if (keyword === "required") return [...new Set([...listIn(first), ...listIn(second)])];
  if (keyword === "enum") return listIn(first).filter((value) => listIn(second).includes(value));
  if (keyword !== "properties") return undefined;
  const fields = new Map(Object.entries(objectIn(first)));
  for (const [name, field] of Object.entries(objectIn(second))) {
    fields.set(name, fields.has(name) ? merged({ allOf: [fields.get(name), field] }) : field);
  }
  return Object.fromEntries(fields);
}
