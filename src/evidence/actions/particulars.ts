import { findMentions } from "../../text/index.js";
import { fieldsOf } from "./fields.js";
import type { RecordedCall } from "./types.js";

const TOKEN = /[A-Za-z\d]+(?:[-_][A-Za-z\d]+)*/g;
const NUMBERED =
  /(?:#|\b(?:order|booking|no\.|number|pedido|commande|bestellung)|[单單号號])[\s:：]*$/i;
const CARD_ENDING = /(?:ending(?: in| with)?|尾[号號]|[*•x]{2})\W*$/i;

function bare(token: string): string {
  return token.replace(/[-_]/g, "").toUpperCase();
}

/** Order numbers and the like. Prices, dates and phone numbers are the figure check's. */
export function identifiersIn(text: string): string[] {
  const figures = findMentions(text).filter((mention) =>
    mention.type === "quantity"
      ? mention.unit
      : mention.type !== "code" && mention.type !== "phone",
  );
  return [...text.matchAll(TOKEN)]
    .filter(({ index, 0: token }) => {
      const before = text.slice(Math.max(0, index - 16), index);
      if (token.length < 3 || !/\d/.test(token) || CARD_ENDING.test(before)) return false;
      if (NUMBERED.test(before)) return true;
      if (figures.some(({ start, end }) => index < end && index + token.length > start))
        return false;
      return /[A-Z]/.test(token) || /^\d{5,}$/.test(token);
    })
    .map(([token]) => bare(token));
}

function tokensIn(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => /\d/.test(token)).map(bare);
}

export function mentions(text: string, identifier: string): boolean {
  // Customers and models drop the prefix, or add one: "order 3601" for K-3601.
  const digits = (token: string) => token.replace(/^[A-Z]+/, "");
  return tokensIn(text).some(
    (token) => token === identifier || digits(token) === identifier || token === digits(identifier),
  );
}

/** Whether two identifiers look like the same sort of thing, as K-3601 and K-3602 do. */
function isSameSort(a: string, b: string): boolean {
  const numbered = /^[A-Z]*\d+$/;
  if (!numbered.test(a) || !numbered.test(b))
    return a.length === b.length && /[A-Z]/.test(a) && /[A-Z]/.test(b);
  const [prefixA = "", prefixB = ""] = [a, b].map((token) => token.replace(/\d+$/, ""));
  const isAlike = Math.abs(a.length - prefixA.length - (b.length - prefixB.length)) <= 1;
  return isAlike && (prefixA.length === prefixB.length || !prefixA || !prefixB);
}

/** The identifier that the claim names although these calls were about another of its sort. */
export function strayIdentifier(
  identifiers: readonly string[],
  calls: readonly (RecordedCall & { text: string })[],
): string | undefined {
  const subjects = calls.flatMap(({ args }) =>
    fieldsOf(args).flatMap(({ value }) => identifiersIn(`#${value}`)),
  );
  return identifiers.find(
    (identifier) =>
      !calls.some(({ text }) => mentions(text, identifier)) &&
      subjects.some((subject) => isSameSort(subject, identifier)),
  );
}

/** Whether the claim names only sums of money that these calls, which were given one, did not move. */
export function hasStrayAmount(
  claim: string,
  calls: readonly (RecordedCall & { text: string })[],
): boolean {
  const claimed = findMentions(claim).flatMap((mention) =>
    mention.type === "quantity" && mention.unit?.kind === "currency" ? mention.amount : [],
  );
  const given = calls.map(({ args }) =>
    Number(fieldsOf(args).find(({ name }) => /amount/i.test(name))?.value),
  );
  if (claimed.length === 0 || given.some(Number.isNaN)) return false;
  const stated = calls.flatMap(({ text }) => text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  const known = [...stated, given.reduce((sum, amount) => sum + amount, 0)];
  // Many payment services count in cents.
  return !claimed.some((amount) =>
    known.some((one) => [one, one / 100].some((sum) => Math.abs(sum - amount) < 0.01)),
  );
}
