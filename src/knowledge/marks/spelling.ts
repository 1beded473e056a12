import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { InputError } from "../../errors.js";
import { fold } from "../../text/index.js";
import { attributesSchema } from "../settings.js";
import type { Attributes } from "./attributes.js";

export type MarkName = keyof Attributes;

/** Without case, width and separators, so that `staff_only` and `Staff only` are one name. */
export const spelling = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

const NAMES = new Map<string, MarkName>([
  ["staffonly", "staffOnly"],
  ["internalonly", "staffOnly"],
  ["仅限员工", "staffOnly"],
  ["仅限内部", "staffOnly"],
  ["scope", "scope"],
  ["validfrom", "validFrom"],
  ["validuntil", "validUntil"],
]);
const YES = /^(?:true|yes|y|on|1|x|✓|✔|√|是)$/;
const NO = /^(?:false|no|n|off|0|-|否)$/;
const DAY = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})(?:日|[t ].*)?$/;

const EXPECTED: Record<MarkName, string> = {
  staffOnly: "true or false",
  scope: "one name of up to 100 characters",
  validFrom: "a date written as YYYY-MM-DD",
  validUntil: "a date written as YYYY-MM-DD",
};

/** A mark that may be meant and cannot be read. `written` finds its line in the file. */
export class UnclearMark extends InputError {
  readonly written: string;

  constructor(written: string, problem: string) {
    super("invalid_attribute", problem);
    this.written = written;
  }
}

export const markNamed = (key: string): MarkName | undefined => NAMES.get(spelling(key));

/** Refuses a key that is a slip of the finger away from a mark's name. */
export function refuseMisspelt(key: string): void {
  const written = spelling(key);
  const near = (["staffOnly", "validFrom", "validUntil"] as const).find(
    (name) => distance(written, name.toLowerCase()) <= 2,
  );
  // "score" and "slope" are as near to "scope", so only its own letters count.
  const isScope = /^s[scope]{3,5}$/.test(written) && distance(written, "scope") <= 2;
  const meant = near ?? (isScope ? "scope" : undefined);
  if (meant) throw new UnclearMark(key, `${key} is not a mark. Did you mean "${meant}"?`);
}

const textOf = (value: unknown): string =>
  typeof value === "object" ? "" : fold(String(value)).trim();

export function yesOrNo(value: unknown): boolean | undefined {
  if (YES.test(textOf(value))) return true;
  return NO.test(textOf(value)) ? false : undefined;
}

/** The year must come first: 01/02/2027 has two readings. */
export function dayOf(value: unknown): string | undefined {
  const [, year, month = "", day = ""] = DAY.exec(textOf(value)) ?? [];
  return z.iso.date().safeParse(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`).data;
}

function parsedValue(name: MarkName, value: unknown): string | boolean | undefined {
  if (name === "staffOnly") return yesOrNo(value);
  if (name !== "scope") return dayOf(value);
  return attributesSchema.shape.scope.safeParse(typeof value === "number" ? `${value}` : value)
    .data;
}

export function readMark(name: MarkName, key: string, value: unknown): Attributes {
  const read = parsedValue(name, value);
  if (read !== undefined) return { [name]: read };
  const shown = JSON.stringify(value ?? "").slice(0, 60);
  throw new UnclearMark(key, `${key} should be ${EXPECTED[name]}, not ${shown}.`);
}
