import { KEYWORDS, patternMistake } from "../schema/mistakes.js";
import { normalise } from "../schema/normalise.js";
import { type JsonSchema, listIn, mapSchema, objectIn } from "../schema/walk.js";
import { proseOf, unquoted } from "./document.js";

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"];
/** They only lengthen a prompt, or would be repeated wherever a schema was written out. */
const NEEDLESS = ["title", "$id", "$anchor", "$comment", "$defs", "definitions", "writeOnly"];
const NUMERIC = /^(?:min|max|exclusiveM|multipleOf)/;
const LONGEST_DESCRIPTION = 300;

/**
 * A resolved schema as a request needs it. A rule that cannot be read is dropped, since the service
 * still checks it.
 */
export function tidy(schema: JsonSchema): JsonSchema {
  return mapSchema(normalise(schema), (one) => {
    const known = Object.entries(withoutReadOnly(one)).filter(
      ([keyword]) => KEYWORDS.includes(keyword) && !NEEDLESS.includes(keyword),
    );
    const values = known.map(([keyword, value]) => [keyword, tidyValue(keyword, value, one)]);
    const kept = values.filter(([, value]) => value !== undefined && value !== null);
    // Settings take a key whose value is null as left out.
    return { ...Object.fromEntries(kept), ...(one.const === null && { type: "null" }) };
  });
}

/** The service makes these fields itself, even where they are `required`. */
function withoutReadOnly(schema: JsonSchema): JsonSchema {
  if (!schema.properties) return schema;
  const fields = objectIn(schema.properties);
  const isWritable = (name: unknown) => unquoted(objectIn(fields[String(name)]).readOnly) !== true;
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(fields).filter(([name]) => isWritable(name))),
    required: listIn(schema.required).filter(isWritable),
  };
}

function tidyValue(keyword: string, value: unknown, schema: JsonSchema): unknown {
  const unlessEmpty = (list: unknown[]) => (list.length > 0 ? [...new Set(list)] : undefined);
  switch (keyword) {
    case "description":
      return proseOf(value, LONGEST_DESCRIPTION) || undefined;
    case "type":
      return [value].flat().every((type) => TYPES.includes(String(type))) ? value : undefined;
    case "pattern":
      return patternMistake(String(value)) ? undefined : value;
    case "required":
      return unlessEmpty(listIn(value).map(String));
    case "enum":
      return unlessEmpty(listIn(value).map((option) => asItsType(option, schema)));
    case "examples":
      return unlessEmpty(listIn(value).filter(isShortExample).slice(0, 1));
    default:
      return NUMERIC.test(keyword) || keyword === "uniqueItems" ? unquoted(value) : value;
  }
}

/** YAML reads `[1, 2]` as numbers, also under `type: string`. */
function asItsType(option: unknown, { type }: JsonSchema): unknown {
  const types = [type].flat().filter((one) => one !== "null");
  return types.join() === "string" && option !== null ? String(option) : option;
}

function isShortExample(example: unknown): boolean {
  return typeof example !== "object" && proseOf(String(example), 80) === String(example);
}
