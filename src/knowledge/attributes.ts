import { InputError } from "../errors.js";
import type { Attributes, MarkChange } from "./marks/attributes.js";
import { attributesSchema } from "./settings.js";

/** Picks the attributes out of a caller's options, which may hold other keys too. */
export function attributesIn({ scope, validFrom, validUntil, staffOnly }: Attributes): Attributes {
  const parsed = attributesSchema.safeParse({ scope, validFrom, validUntil, staffOnly });
  if (parsed.success) return combine(parsed.data);
  const problems = parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new InputError("invalid_attribute", `${problems.join("; ")}.`, {
    fix: "Write for example scope: harbour, validUntil: 2027-03-31 or staffOnly: true.",
  });
}

/** A later layer wins, except that it is staff-only if any layer says so. */
export function combine(...layers: Attributes[]): Attributes {
  const last = <Key extends keyof Attributes>(key: Key): Attributes[Key] =>
    layers.findLast((layer) => layer[key] !== undefined)?.[key];
  const [scope, validFrom, validUntil] = [last("scope"), last("validFrom"), last("validUntil")];
  const staffOnly = layers.some((layer) => layer.staffOnly) || last("staffOnly");
  if (validFrom && validUntil && validFrom > validUntil) {
    throw new InputError(
      "invalid_attribute",
      `validFrom (${validFrom}) is after validUntil (${validUntil}), so it would never be used.`,
      { fix: "Give both dates." },
    );
  }
  return {
    ...(scope && { scope }),
    ...(validFrom && { validFrom }),
    ...(validUntil && { validUntil }),
    ...(staffOnly !== undefined && { staffOnly }),
  };
}

/** Such as "scope harbour, staff only". Empty where there are no marks. */
export function describeMarks(marks: MarkChange): string {
  const { staffOnly, scope, validFrom, validUntil } = marks;
  const facts = [
    scope && `scope ${scope}`,
    validFrom && `from ${validFrom}`,
    validUntil && `until ${validUntil}`,
    staffOnly && "staff only",
  ];
  return facts.filter(Boolean).join(", ");
}
