import { LRUCache } from "lru-cache";
import { z } from "zod";
import { messageOf } from "../../errors.js";
import { type Problem, problemsOf } from "./problems.js";
import { applyRepair, isExact } from "./repairs.js";
import { compileValidator, type Validate } from "./validator.js";
import { isObject, type JsonSchema, type Path } from "./walk.js";

/** A repair can open a value, such as a list given as text, that needs repairs of its own. */
const MOST_ROUNDS = 4;
const MOST_PROBLEMS = 8;

/** Tools are made anew from their settings at each use, and compiling takes milliseconds. */
const validators = new LRUCache<string, Validate>({
  max: 500,
  memoMethod: (json) => compileValidator(JSON.parse(json)),
});

export type Arguments = Record<string, unknown>;

/**
 * Holds a call to a normalised JSON Schema, and gives its arguments with their spelling repaired.
 * A schema that cannot be used refuses every call, unless `fallback` stands in for it.
 */
export function argumentsSchema(schema: JsonSchema, fallback?: JsonSchema): z.ZodType<Arguments> {
  return z.unknown().transform((given, context) => {
    const args: unknown = JSON.parse(JSON.stringify(given) ?? "{}");
    const problems = isObject(args)
      ? [...problemsAfterRepairs(args, schema, fallback), ...inexactNumbers(args)]
      : [{ path: [], text: "The arguments should be one JSON object" }];
    const distinct = new Map(problems.map((one) => [`${one.path} ${one.text}`, one]));
    for (const { path, text } of [...distinct.values()].slice(0, MOST_PROBLEMS)) {
      context.addIssue({ code: "custom", path, message: text });
    }
    return args as Arguments;
  });
}

function problemsAfterRepairs(
  args: Arguments,
  schema: JsonSchema,
  fallback?: JsonSchema,
): Problem[] {
  try {
    const validate = validators.memo(JSON.stringify(schema));
    for (let round = 1; ; round++) {
      const problems = problemsOf(validate(args), validate);
      if (round > MOST_ROUNDS) return problems;
      const repaired = problems.filter(
        ({ path, repair }) => repair && applyRepair(args, path, repair),
      );
      if (repaired.length === 0) return problems;
    }
  } catch (error) {
    if (fallback) return problemsAfterRepairs(args, fallback);
    return [{ path: [], text: `Its schema cannot be used (${messageOf(error)})` }];
  }
}

function inexactNumbers(value: unknown, path: Path = []): Problem[] {
  if (typeof value === "number" && !isExact(value)) {
    return [{ path, text: "has too many digits to be sent exactly as a number" }];
  }
  if (Array.isArray(value)) return value.flatMap((item, at) => inexactNumbers(item, [...path, at]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => inexactNumbers(item, [...path, key]));
}
