import { createRequire } from "node:module";
import type { Ajv2020, ErrorObject, Options } from "ajv/dist/2020.js";
import type { FormatsPlugin } from "ajv-formats";
import type * as Re2 from "re2js";
import { type JsonSchema, mapSchema, type Path, refTo } from "./walk.js";

// Loaded on first use, as most commands never meet a schema.
const load = createRequire(import.meta.url);

/** The errors of a value against a whole schema, or against a `part` that an error has named. */
export type Validate = (value: unknown, part?: unknown) => ErrorObject[];

/** Throws if the schema cannot be used. */
export function compileValidator(written: JsonSchema): Validate {
  const places = new Map<unknown, Path>();
  const schema = mapSchema(written, (one, path) => {
    places.set(one, path);
    return one;
  });
  // An instance of its own, so that two tools' `$id`s cannot meet.
  const ajv = createAjv({ meta: false, validateSchema: false }).addSchema(schema, "tool");
  const whole = ajv.compile(schema);
  return (value, part = schema) => {
    const place = places.get(part);
    const validate = part === schema ? whole : place && ajv.getSchema(`tool${refTo(place)}`);
    return !validate || validate(value) ? [] : (validate.errors ?? []);
  };
}

let schemaChecker: Ajv2020 | undefined;

/** Where a schema breaks the rules of JSON Schema itself. */
export function errorsOfSchema(schema: JsonSchema): ErrorObject[] {
  schemaChecker ??= createAjv({});
  return schemaChecker.validateSchema(schema) ? [] : (schemaChecker.errors ?? []);
}

/**
 * RE2 takes linear time on any text. What it lacks, such as looking ahead, is left to JavaScript,
 * whose `u` flag refuses escapes that are common in API descriptions, such as `\_`.
 */
export function compilePattern(source: string): { test(text: string): boolean } {
  try {
    const { RE2JS }: typeof Re2 = load("re2js");
    const pattern = RE2JS.compile(RE2JS.translateRegExp(source));
    // Ajv tells patterns apart by their text.
    const named = { toString: () => source };
    return { ...named, test: (text) => pattern.matcher(text).find() };
  } catch {
    return new RegExp(source, /\\[pu]\{/i.test(source) ? "u" : "");
  }
}

function createAjv(options: Options): Ajv2020 {
  const Ajv: typeof Ajv2020 = load("ajv/dist/2020.js");
  const addFormats: FormatsPlugin = load("ajv-formats");
  const ajv = new Ajv({
    ...options,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    // A format that it does not know, such as `phone`, is only a hint to the model.
    strict: false,
    logger: false,
    // Otherwise 19.99 is no multiple of 0.01.
    multipleOfPrecision: 6,
    code: { regExp: Object.assign((source: string) => compilePattern(source), { code: "" }) },
  });
  addFormats(ajv);
  // The plugin's own test of a `url` can take exponential time.
  return ajv.addFormat("url", (text) => URL.canParse(text));
}
