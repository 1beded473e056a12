import { compilePattern } from "../../brand/index.js";
import { DAY_MS } from "../../durations.js";
import { dayIn, detectLanguage, type Language, type Moment } from "../../text/index.js";
import type { Slot } from "./settings.js";
import type { Value } from "./types.js";

const LONGEST_TEXT = 1000;
const LOCALES: Record<Language, string> = { en: "en-GB", zh: "zh-CN" };

const wholePatterns = new WeakMap<Slot, (text: string) => unknown[]>();

export function isValid(slot: Slot, value: Value, { now, timeZone }: Moment): boolean {
  const within = (amount: number, least = -Infinity): boolean =>
    amount >= (slot.min ?? least) && amount <= (slot.max ?? Infinity);
  switch (slot.type) {
    case "date":
      return within(Date.parse(String(value)) / DAY_MS - dayIn(timeZone, now));
    case "number":
    case "money":
      return typeof value === "number" && within(value, 0);
    case "choice":
      return Object.hasOwn(slot.options ?? {}, String(value));
    default:
      return String(value).length <= LONGEST_TEXT && fitsPattern(slot, String(value));
  }
}

function fitsPattern(slot: Slot, text: string): boolean {
  if (!slot.pattern) return true;
  const find = wholePatterns.get(slot) ?? compilePattern(`\\A(?:${slot.pattern})\\z`, false);
  wholePatterns.set(slot, find);
  return find(text).length > 0;
}

/** A date is shown with its weekday, so that a misread "next Friday" is seen before the yes. */
export function showValue(slot: Slot, value: Value, language: Language): string {
  const locale = LOCALES[language];
  switch (slot.type) {
    case "date":
      return new Date(String(value)).toLocaleDateString(locale, {
        dateStyle: "full",
        timeZone: "UTC",
      });
    case "money":
      return Number(value).toLocaleString(locale, {
        style: "currency",
        currency: slot.unit,
        currencyDisplay: "narrowSymbol",
        trailingZeroDisplay: "stripIfInteger",
      });
    case "choice": {
      const names = slot.options?.[String(value)] ?? [];
      const own = names.find((name) => detectLanguage(name, language) === language);
      return own ?? names[0] ?? String(value);
    }
    default:
      return String(value);
  }
}
