import { unescape as percentDecoded } from "node:querystring";

export type JsonSchema = Record<string, unknown>;
export type Path = (string | number)[];

/** Keywords whose value is a schema or a list of them. */
const HOLD_SCHEMAS = new Set([
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "contentSchema"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
]);
/** Keywords whose value is schemas by name. */
const NAME_SCHEMAS = new Set([
  ...["properties", "patternProperties", "dependentSchemas", "dependencies"],
  ...["$defs", "definitions"],
]);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, and otherwise an empty one. */
export function objectIn(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, item]) => [key, change(item, key)]));
}

/** A copy with `change` applied to each schema inside, innermost first. Data is left as it is. */
export function mapSchema(
  schema: JsonSchema,
  change: (schema: JsonSchema, path: Path) => JsonSchema,
  path: Path = [],
): JsonSchema {
  const inner = (value: unknown, ...steps: Path): unknown =>
    isObject(value) ? mapSchema(value, change, [...path, ...steps]) : value;
  const copy = mapValues(schema, (value, keyword) => {
    if (NAME_SCHEMAS.has(keyword) && isObject(value)) {
      return mapValues(value, (item, name) => inner(item, keyword, name));
    }
    if (!HOLD_SCHEMAS.has(keyword)) return value;
    if (Array.isArray(value)) return value.map((item, index) => inner(item, keyword, index));
    return inner(value, keyword);
  });
  return change(copy, path);
}

/** The steps of a JSON pointer, such as `/items/0`. */
export function stepsOf(pointer: string): string[] {
  const steps = pointer.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** A `$ref` to that place in the same document. */
export function refTo(path: Path): string {
  const escaped = path.map((step) => String(step).replaceAll("~", "~0").replaceAll("/", "~1"));
  return ["#", ...escaped.map(encodeURI)].join("/");
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return;
    value = (value as Record<string | number, unknown>)[step];
  }
  return value;
}

/** What a `$ref` points at in its own document. Nothing outside the document is ever read. */
export function targetOf(root: unknown, ref: string): unknown {
  if (!/^#(?:\/|$)/.test(ref)) return;
  return valueAt(root, stepsOf(percentDecoded(ref)));
}

/** The value of a JSON text, and otherwise nothing. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
