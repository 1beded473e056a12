import { schemaForModels } from "../schema/for-models.js";
import { type Mistake, mistakesIn } from "../schema/mistakes.js";
import { normalise } from "../schema/normalise.js";
import {
  isObject,
  type JsonSchema,
  listIn,
  mapSchema,
  mapValues,
  objectIn,
  refTo,
} from "../schema/walk.js";
import { CUSTOMER, placeholdersOf, type Templates } from "./placeholders.js";

/** A schema for each parameter by its name, or one schema for them all. */
type Parameters = Record<string, unknown>;

const COMPOSING = ["$ref", "allOf", "anyOf", "oneOf"];
const SHAPING = ["type", "enum", "const", "properties", "items", ...COMPOSING];

/** The normalised JSON Schema of a tool's arguments. */
export function schemaOf(tool: Templates & { parameters: Parameters }): JsonSchema {
  const declared = declaredSchema(tool.parameters);
  const known = namesIn(declared);
  const implied = placeholdersOf(tool).filter((name) => ![CUSTOMER, ...known].includes(name));
  const texts = Object.fromEntries(implied.map((name) => [name, { type: "string" }]));
  const saysIfOpen = "additionalProperties" in declared || "unevaluatedProperties" in declared;
  const isComposed = COMPOSING.some((keyword) => keyword in declared);
  const closing = isComposed ? "unevaluatedProperties" : "additionalProperties";
  return {
    ...declared,
    type: "object",
    properties: { ...texts, ...objectIn(declared.properties) },
    required: [...new Set([...implied, ...listIn(declared.required)])],
    ...(!saysIfOpen && { [closing]: false }),
  };
}

export function namesIn(schema: JsonSchema): string[] {
  return Object.keys(objectIn(schemaForModels(schema).properties));
}

/** Each mistake has its path as the team wrote it, so that the error can name its line. */
export function mistakesInParameters(parameters: Parameters): Mistake[] {
  if (Object.keys(parameters).length === 0) return [];
  const isWhole = isWholeSchema(parameters);
  const misshapen = isWhole ? [] : Object.entries(parameters).flatMap(mistakesInShortForm);
  if (misshapen.length > 0) return misshapen;
  const schema = declaredSchema(parameters);
  if (namesIn(schema).includes(CUSTOMER)) {
    return [{ path: [], message: "should not declare customer, which Rapport fills in" }];
  }
  return mistakesIn(schema).map(({ path, message }) => ({
    path: isWhole ? path : path.slice(1),
    message,
  }));
}

/** A parameter may be named `type` or `required`, but its value is then an object. */
function isWholeSchema(parameters: Parameters): boolean {
  const marks = ["$schema", "required", ...COMPOSING].map((keyword) => parameters[keyword]);
  return parameters.type === "object" || marks.some((mark) => mark && !isObject(mark));
}

function declaredSchema(parameters: Parameters): JsonSchema {
  if (isWholeSchema(parameters)) return normalise(parameters);
  const byName = mapValues(parameters, objectIn);
  const isRequired = ({ required, default: usual }: JsonSchema): boolean =>
    typeof required === "boolean" ? required : usual === undefined;
  return normalise({
    properties: mapValues(byName, fromShortForm),
    required: Object.entries(byName).flatMap(([name, one]) => (isRequired(one) ? [name] : [])),
  });
}

function fromShortForm({ options, required, ...schema }: JsonSchema, name: string): JsonSchema {
  const whole = {
    ...(!SHAPING.some((keyword) => keyword in schema) && { type: "string" }),
    ...schema,
    ...(options !== undefined && { enum: options }),
    ...(Array.isArray(required) && { required }),
  };
  // Its references start from itself, and it is about to be nested.
  const here = refTo(["properties", name]);
  return mapSchema(whole, (one) =>
    typeof one.$ref === "string"
      ? { ...one, $ref: one.$ref.replace(/^#(?=\/|$)/, () => here) }
      : one,
  );
}

function mistakesInShortForm([name, parameter]: [string, unknown]): Mistake[] {
  if (!isObject(parameter)) {
    return [{ path: [name], message: "should be a schema, such as { type: number }" }];
  }
  const { options, required = true, type = "string" } = parameter;
  if (typeof required !== "boolean" && !Array.isArray(required)) {
    return [{ path: [name, "required"], message: "should be true, false or a list of names" }];
  }
  const texts = listIn(options);
  const areTexts = texts.length > 0 && texts.every((option) => typeof option === "string");
  if (options === undefined || (areTexts && type === "string")) return [];
  const message = "should be a list of texts, for a parameter that is text. Otherwise use enum";
  return [{ path: [name, "options"], message }];
}
