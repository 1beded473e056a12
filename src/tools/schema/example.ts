import { type JsonSchema, listIn, objectIn, targetOf } from "./walk.js";

const MOST_DEPTH = 4;
const BY_FORMAT: Record<string, string> = {
  date: "2026-03-31",
  "date-time": "2026-03-31T14:30:00Z",
  email: "name@example.com",
  uri: "https://example.com",
};

/**
 * A guess at arguments that show the schema's shape; the caller checks it. Optional fields are
 * left out, because a model copies whatever an example holds.
 */
export function exampleOf(root: JsonSchema, schema = root, name = "", depth = 0): unknown {
  if (depth > MOST_DEPTH) return null;
  const inner = (part: unknown, named = name) => exampleOf(root, objectIn(part), named, depth + 1);
  const [written] = [schema.const, ...listIn(schema.enum)].filter((value) => value !== undefined);
  if (written !== undefined) return written;
  if (typeof schema.$ref === "string") return inner(targetOf(root, schema.$ref));
  const [form] = [schema.oneOf, schema.anyOf, schema.allOf].flatMap(listIn);
  if (form && !schema.properties) return inner(form);

  const [type = schema.properties ? "object" : "string"] = [schema.type].flat();
  if (type === "array") return [inner(schema.items)];
  if (type !== "object") return scalarOf(type, schema, name);
  const properties = objectIn(schema.properties);
  const required = listIn(schema.required).map(String);
  return Object.fromEntries(required.map((key) => [key, inner(properties[key], key)]));
}

function scalarOf(type: unknown, schema: JsonSchema, name: string): unknown {
  const [example] = listIn(schema.examples);
  if (example !== undefined) return example;
  if (type === "number" || type === "integer") return Math.max(1, Number(schema.minimum ?? 1));
  return type === "boolean" ? true : (BY_FORMAT[String(schema.format)] ?? `the ${name}`);
}
