import { InputError } from "../errors.js";
import { attributesSchema, type KnowledgeSettings } from "./settings.js";
import type { Attributes } from "./types.js";

const spelling = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");
const KEYS = new Map(Object.keys(attributesSchema.shape).map((key) => [spelling(key), key]));

/** Picks the attributes out of front matter or options, which may hold other keys too. */
export function attributesIn(fields: object): Attributes {
  const picked = Object.entries(fields).flatMap(([written, value]) => {
    const key = KEYS.get(spelling(written));
    if (!key || value === undefined || value === null) return [];
    return [[key, typeof value === "number" ? String(value) : value]];
  });
  const parsed = attributesSchema.safeParse(Object.fromEntries(picked));
  if (parsed.success) return combine(parsed.data);
  const problems = parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new InputError("invalid_attribute", `${problems.join("; ")}.`, {
    fix: "Write for example scope: harbour, validUntil: 2027-03-31 or staffOnly: true.",
  });
}

/** A later layer wins, except that nothing lifts a staff-only mark. */
export function combine(...layers: Attributes[]): Attributes {
  const { scope, validFrom, validUntil }: Attributes = Object.assign({}, ...layers);
  if (validFrom && validUntil && validFrom > validUntil) {
    throw new InputError(
      "invalid_attribute",
      `validFrom (${validFrom}) is after validUntil (${validUntil}), so it would never be used.`,
    );
  }
  return {
    ...(scope && { scope }),
    ...(validFrom && { validFrom }),
    ...(validUntil && { validUntil }),
    ...(layers.some((layer) => layer.staffOnly) && { staffOnly: true }),
  };
}

/** What the `knowledge.paths` rules say of a file, given by its path inside knowledge/. */
export function attributesByPath(rules: KnowledgeSettings["paths"], file: string): Attributes[] {
  const comparable = (path: string): string =>
    `${path.normalize().toLowerCase().replaceAll("\\", "/")}/`.replace(/\/[/*]*$/, "/");
  const covers = (path: string): boolean => {
    const prefix = comparable(path).replace(/^\.?\//, "");
    return [file, `knowledge/${file}`].some((name) => comparable(name).startsWith(prefix));
  };
  return rules.filter((rule) => covers(rule.path)).map(attributesIn);
}
