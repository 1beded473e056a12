import { isDeepStrictEqual } from "node:util";
import {
  isObject,
  type JsonSchema,
  listIn,
  mapSchema,
  mapValues,
  objectIn,
  targetOf,
} from "./walk.js";

/** OpenAI and Anthropic refuse a whole request if one tool's schema begins with any of these. */
const NOT_AT_THE_TOP = ["allOf", "anyOf", "oneOf", "enum", "not", "$ref"];
const MOST_DEPTH = 8;
const MOST_COUNTED = 255;

interface Fields {
  /** Each field's schemas, one from every form that has it. */
  properties: [string, unknown][];
  required: string[];
}

/**
 * A tool's schema as a model is shown it: one object with all of its fields. That may allow more
 * than the schema does, which still checks the call.
 */
export function schemaForModels(schema: JsonSchema): JsonSchema {
  const { properties, required } = fieldsOf(schema, schema, 0);
  const forms = new Map<string, unknown[]>();
  for (const [name, form] of properties) {
    const others = (forms.get(name) ?? []).filter((other) => !isDeepStrictEqual(other, form));
    forms.set(name, [...others, form]);
  }
  const dropped = [...NOT_AT_THE_TOP, "required", "unevaluatedProperties"];
  const flat = {
    ...Object.fromEntries(Object.entries(schema).filter(([key]) => !dropped.includes(key))),
    type: "object",
    properties: mapValues(Object.fromEntries(forms), (anyOf) =>
      anyOf.length === 1 ? anyOf[0] : { anyOf },
    ),
    ...(required.length > 0 && { required: [...new Set(required)] }),
  };
  return mapSchema(flat, (one) => withPartsSpelt(withLimitsInWords(one)));
}

/** OpenAI refuses a list that does not say what it holds, and llama.cpp a schema that is `true`. */
function withPartsSpelt(schema: JsonSchema): JsonSchema {
  const isList = [schema.type].flat().includes("array");
  const { items, properties } = schema;
  return {
    ...schema,
    ...(isList && { items: objectIn(items) }),
    ...(isObject(properties) && { properties: mapValues(properties, objectIn) }),
  };
}

/**
 * llama.cpp makes a grammar of the schema. It refuses a pattern with no anchors, drops the grammar
 * over `\d` or a long count, and runs out of memory on the bounds of a 64-bit number.
 */
function withLimitsInWords(schema: JsonSchema): JsonSchema {
  const isAwkward = ([keyword, value]: [string, unknown]): boolean => {
    if (/^(?:min|max)(?:Length|Items)$/.test(keyword)) return Number(value) > MOST_COUNTED;
    if (/^(?:exclusive)?(?:min|max)imum$/i.test(keyword)) return Math.abs(Number(value)) > 2 ** 31;
    return keyword === "pattern";
  };
  const entries = Object.entries(schema);
  const limits = entries.filter(isAwkward).map(([keyword, value]) => `${keyword}: ${value}`);
  if (limits.length === 0) return schema;
  const description = `${schema.description ?? ""} (${limits.join(", ")})`.trim();
  return { ...Object.fromEntries(entries.filter((entry) => !isAwkward(entry))), description };
}

function fieldsOf(value: unknown, root: JsonSchema, depth: number): Fields {
  const schema = depth < MOST_DEPTH ? objectIn(value) : {};
  const inner = (part: unknown): Fields => fieldsOf(part, root, depth + 1);
  const referred = typeof schema.$ref === "string" ? [targetOf(root, schema.$ref)] : [];
  const always = [...referred, ...listIn(schema.allOf)].map(inner);
  const choices = [...listIn(schema.anyOf), ...listIn(schema.oneOf)].map(inner);
  const inEveryChoice = (name: string) => choices.every(({ required }) => required.includes(name));
  const own = objectIn(schema.properties);
  const added = [...always, ...choices].flatMap(({ properties }) => properties);
  return {
    properties: [...Object.entries(own), ...added.filter(([name]) => !Object.hasOwn(own, name))],
    required: [
      ...listIn(schema.required).map(String),
      ...always.flatMap(({ required }) => required),
      ...(choices[0]?.required.filter(inEveryChoice) ?? []),
    ],
  };
}
