import { closest, distance } from "fastest-levenshtein";
import { messageOf } from "../../errors.js";
import { compilePattern, errorsOfSchema } from "./validator.js";
import { type JsonSchema, mapSchema, objectIn, type Path, stepsOf, targetOf } from "./walk.js";

export const KEYWORDS = `type enum const format pattern minLength maxLength minimum maximum
  exclusiveMinimum exclusiveMaximum multipleOf items prefixItems unevaluatedItems contains
  minContains maxContains minItems maxItems uniqueItems properties required additionalProperties
  patternProperties unevaluatedProperties propertyNames minProperties maxProperties dependencies
  dependentRequired dependentSchemas allOf anyOf oneOf not if then else $ref $defs definitions $id
  $anchor $dynamicRef $dynamicAnchor $comment title description default examples deprecated readOnly
  writeOnly contentEncoding contentMediaType contentSchema`.split(/\s+/);

const ADVICE: Record<string, string> = {
  type: "should be string, number, integer, boolean, array, object or null, or a list of those",
  required: "should be a list of names here, beside the `properties` that it speaks of",
};

export interface Mistake {
  path: Path;
  message: string;
}

/** What is wrong with a normalised schema. A misspelt `maximum` must not pass for no limit. */
export function mistakesIn(schema: JsonSchema): Mistake[] {
  const mistakes: Mistake[] = [];
  mapSchema(schema, (one, path) => {
    for (const keyword of Object.keys(one)) {
      const message = mistakeOf(keyword, one[keyword], schema);
      if (message) mistakes.push({ path: [...path, keyword], message });
    }
    return one;
  });
  // The first error is the innermost. The others repeat it for each schema around it.
  const [error] = errorsOfSchema(schema);
  if (!error) return mistakes;
  const path = stepsOf(error.instancePath);
  const advice = Object.entries(ADVICE).find(([keyword]) => keyword === path.at(-1))?.[1];
  return [...mistakes, { path, message: advice ?? `${error.message}`.replace(/^must/, "should") }];
}

function mistakeOf(keyword: string, value: unknown, root: JsonSchema): string | undefined {
  if (keyword === "pattern") return patternMistake(String(value));
  if (keyword === "patternProperties") {
    return Object.keys(objectIn(value)).map(patternMistake).find(Boolean);
  }
  if (keyword === "$ref") {
    const isAnchor = /^#[A-Za-z_]/.test(String(value));
    const leads = isAnchor || targetOf(root, String(value)) !== undefined;
    return leads ? undefined : "should point into this schema, as #/$defs/NAME does";
  }
  if (KEYWORDS.includes(keyword)) return;
  const nearest = keyword === "options" ? "enum" : closest(keyword, KEYWORDS);
  const isNear = keyword === "options" || distance(keyword, nearest) <= 2;
  return `is not a keyword of JSON Schema.${isNear ? ` Did you mean "${nearest}"?` : ""}`;
}

export function patternMistake(source: string): string | undefined {
  try {
    compilePattern(source);
  } catch (error) {
    return `should be a regular expression (${messageOf(error)})`;
  }
}
