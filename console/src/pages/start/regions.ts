import type { Language } from "../../i18n.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NOT_PLACES = ["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"];

/** Each country's or region's name by its code. `Intl` can name them, but cannot list them. */
export function regionsIn(language: Language): Record<string, string> {
  const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  const named = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => !NOT_PLACES.includes(code) && isCurrent(code))
    .map((code) => [code, names.of(code) ?? ""] as const)
    .filter(([, name]) => name);
  return Object.fromEntries(named.toSorted(([, a], [, b]) => a.localeCompare(b, language)));
}

/** A retired code, such as UK, is read as its successor. */
function isCurrent(region: string): boolean {
  return new Intl.Locale(`und-${region}`).region === region;
}
