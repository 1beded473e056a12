import { type JsonSchema, listIn, mapSchema } from "./walk.js";

/** Keywords that say nothing of which values are right, or that would mislead the validator. */
const DROPPED = /^(?:x-.*|xml|externalDocs|discriminator|\$schema|\$async|id)$/;

/** Rewrites the older drafts' spellings, and OpenAPI 3.0's, as JSON Schema 2020-12. */
export function normalise(schema: JsonSchema): JsonSchema {
  return mapSchema(schema, (one) => {
    const kept = Object.fromEntries(Object.entries(one).filter(([key]) => !DROPPED.test(key)));
    return [withExamples, withTuple, withExclusiveBounds, withNull].reduce(
      (rewritten, rewrite) => rewrite(rewritten),
      kept,
    );
  });
}

function withExamples({ example, ...schema }: JsonSchema): JsonSchema {
  return example === undefined ? schema : { examples: [example], ...schema };
}

function withTuple(schema: JsonSchema): JsonSchema {
  const { items, additionalItems = {}, ...rest } = schema;
  return Array.isArray(items) ? { ...rest, prefixItems: items, items: additionalItems } : schema;
}

function withExclusiveBounds(schema: JsonSchema): JsonSchema {
  const rewritten = { ...schema };
  const pairs = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };
  for (const [exclusive, bound] of Object.entries(pairs)) {
    if (typeof schema[exclusive] !== "boolean") continue;
    delete rewritten[exclusive];
    if (!schema[exclusive] || schema[bound] === undefined) continue;
    rewritten[exclusive] = schema[bound];
    delete rewritten[bound];
  }
  return rewritten;
}

function withNull({ nullable, ...schema }: JsonSchema): JsonSchema {
  // In YAML, the null of `type: [string, null]` is no text unless it is quoted.
  if (Array.isArray(schema.type)) schema.type = schema.type.map((type) => type ?? "null");
  if (nullable !== true) return schema;
  const { description, ...rest } = schema;
  if (!schema.type || ["$ref", "allOf", "anyOf", "oneOf"].some((key) => key in schema)) {
    return { ...(description !== undefined && { description }), anyOf: [rest, { type: "null" }] };
  }
  return {
    ...schema,
    type: [...new Set([schema.type, "null"].flat())],
    ...("enum" in schema && { enum: [...new Set([...listIn(schema.enum), null])] }),
  };
}
