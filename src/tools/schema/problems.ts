import type { ErrorObject } from "ajv/dist/2020.js";
import { type Repair, repairOf } from "./repairs.js";
import type { Validate } from "./validator.js";
import { isObject, listIn, objectIn, type Path, stepsOf } from "./walk.js";

export interface Problem {
  path: Path;
  /** Follows the name of the value, as in `quantity: should be at least 1`. */
  text: string;
  repair?: Repair;
}

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};
const FORMATS: Record<string, string> = {
  date: "a date such as 2026-03-31",
  "date-time": "a time with its zone, such as 2026-03-31T14:30:00+08:00",
  time: "a time of day with its zone, such as 14:30:00+08:00",
  duration: "a duration such as P3D or PT2H",
  email: "an email address",
  uri: "a whole address such as https://example.com/page",
};
const BOUNDS: Record<string, string> = {
  ">=": "at least",
  "<=": "at most",
  ">": "more than",
  "<": "less than",
};
const MOST_LISTED = 30;

/** The validator's errors as advice. Of a union's forms, only the nearest is spoken of. */
export function problemsOf(errors: ErrorObject[], validate: Validate, at: Path = []): Problem[] {
  const problems: Problem[] = [];
  let left = errors.filter(({ keyword }) => keyword !== "if");
  // From the end, because a union's error comes after those of its forms.
  for (let error = left.pop(); error; error = left.pop()) {
    const { data, schema, keyword, params, instancePath } = error;
    const path = [...at, ...pathOf(instancePath)];
    if (keyword !== "anyOf" && keyword !== "oneOf") {
      problems.unshift(problemOf(error, path));
      continue;
    }
    const forms = listIn(schema).map((form) => validate(data, form));
    const told = new Set(forms.flat().map((inner) => identityOf(inner, instancePath)));
    left = left.filter((other) => !told.has(identityOf(other)));
    if (params.passingSchemas) problems.unshift({ path, text: FITS_SEVERAL });
    else problems.unshift(...nearestOf(forms, validate, path));
  }
  return problems;
}

const FITS_SEVERAL = "fits more than one of its forms, so give the fields of only one";

function pathOf(pointer: string): Path {
  return stepsOf(pointer).map((step) => (/^(?:0|[1-9]\d{0,8})$/.test(step) ? Number(step) : step));
}

function identityOf({ instancePath, keyword, params }: ErrorObject, under = ""): string {
  return JSON.stringify([under + instancePath, keyword, params]);
}

function nearestOf(forms: ErrorObject[][], validate: Validate, path: Path): Problem[] {
  const scored = forms.map((errors) => {
    const problems = problemsOf(errors, validate, path);
    const isRepairable = problems.every(({ repair }) => repair);
    return { problems, distance: isRepairable ? 0 : distanceOf(errors) };
  });
  const least = Math.min(...scored.map(({ distance }) => distance));
  const nearest = scored.filter(({ distance }) => distance === least);
  if (least === 0 || nearest.length === 1) {
    const problems = nearest[0]?.problems ?? [];
    return problems.length > 0 ? problems : [{ path, text: "fits none of its forms" }];
  }
  const ways = nearest.map(({ problems }) => {
    const named = problems.map((one) => `${one.path.slice(path.length).join(".")} ${one.text}`);
    return named.join(" and ").trim();
  });
  return [{ path, text: `either ${[...new Set(ways)].slice(0, 5).join(", or ")}` }];
}

/** A value of another type, or with another tag such as `kind`, was hardly meant as this form. */
function distanceOf(errors: ErrorObject[]): number {
  const weights = errors.map(({ keyword, instancePath, schema }): number => {
    if (keyword === "type" && instancePath === "") return 1000;
    const isTag = keyword === "const" || (keyword === "enum" && listIn(schema).length === 1);
    return isTag ? 100 : 1;
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function problemOf(error: ErrorObject, path: Path): Problem {
  const { params, parentSchema, data } = error;
  if (params.missingProperty !== undefined) {
    return { path: [...path, params.missingProperty], text: "is missing" };
  }
  const stranger = params.additionalProperty ?? params.unevaluatedProperty;
  if (stranger === undefined) return { path, text: adviceOn(error), repair: repairOf(error) };
  const known = Object.keys(objectIn(parentSchema?.properties));
  const hint = params.additionalProperty && known.length > 0 ? ` (use ${listed(known)})` : "";
  const repair = objectIn(data)[stranger] === null ? { value: undefined } : undefined;
  return { path: [...path, stranger], text: `is not known${hint}`, repair };
}

function adviceOn({ keyword, params, data, message = "is wrong" }: ErrorObject): string {
  const given = `not ${shown(data)}`;
  if (keyword === "type") {
    const types: string[] = [params.type].flat();
    return `should be ${types.map((type) => TYPES[type] ?? type).join(" or ")}, ${given}`;
  }
  if (keyword === "const") return `should be ${shown(params.allowedValue)}`;
  if (keyword === "enum") {
    const allowed = listIn(params.allowedValues).map((value) => JSON.stringify(value));
    return `should be one of ${listed(allowed)}, ${given}`;
  }
  if (keyword === "format") {
    return `should be ${FORMATS[params.format] ?? `a valid ${params.format}`}, ${given}`;
  }
  if (params.comparison) return `should be ${BOUNDS[params.comparison]} ${params.limit}, ${given}`;
  return message.replace(/^must NOT/, "should not").replace(/^must/, "should");
}

function listed(words: string[]): string {
  return words.slice(0, MOST_LISTED).join(", ") + (words.length > MOST_LISTED ? ", …" : "");
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  const json = JSON.stringify(value) ?? "nothing";
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}
