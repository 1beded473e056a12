import { tidy, type Unit } from "../text/index.js";
import type { Stated } from "./figures.js";
import { ANY_CURRENCY } from "./figures-labels.js";

type Of<Type extends Stated["type"]> = Extract<Stated, { type: Type }>;

/** Units that convert exactly, as a multiple of a shared one. */
const SCALES: Record<string, [base: string, size: number]> = {
  minute: ["second", 60],
  hour: ["second", 3600],
  day: ["second", 86_400],
  week: ["second", 604_800],
  year: ["month", 12],
};
/** A sign or a word that more than one unit goes by. */
const SHARED_SIGNS: [RegExp, string[]][] = [
  [/^[$＄][^a-z]*$|^[\d,. ]+dollars?$/i, ["USD", "HKD", "TWD", "SGD", "AUD", "CAD"]],
  [/^[¥￥][^a-z]*$/i, ["CNY", "JPY"]],
  [/pounds?$/i, ["GBP", "lb"]],
];
const SHORTEST_LOCAL_NUMBER = 7;

function measure(amount: number, { name, factor }: Unit): [string, number] {
  const [base, size] = SCALES[name] ?? [name, 1];
  return [base, tidy(amount * factor * size)];
}

function unitsOf({ unit, implied }: Of<"quantity">): Unit[] {
  return unit ? [unit] : implied;
}

function sameMeasure(
  fact: Of<"quantity">,
  stated: Unit,
  claim: Of<"quantity">,
  claimed: Unit,
): boolean {
  const [factUnit, factAmount] = measure(fact.amount, stated);
  const [claimUnit, claimAmount] = measure(claim.amount, claimed);
  if (factAmount !== claimAmount) return false;
  if (factUnit === claimUnit) return true;
  if (stated === ANY_CURRENCY || claimed === ANY_CURRENCY) return stated.kind === claimed.kind;
  // 个 and 件 count anything.
  if (claimUnit === "item" || factUnit === "item") return stated.kind === claimed.kind;
  // "$20" is a fair way to repeat "20 CAD", but "$20" does not say that they are Canadian.
  return SHARED_SIGNS.some(([sign, units]) => sign.test(claim.text) && units.includes(factUnit));
}

function holdsNumber(fact: Stated, amount: number): boolean {
  if (fact.type === "quantity") return fact.amount === amount;
  if (fact.type === "phone" && Number(fact.number) === amount) return true;
  const numbers = fact.text.normalize("NFKC").match(/\d+/g) ?? [];
  return numbers.some((digits) => Number(digits) === amount);
}

function supportsQuantity(fact: Stated, claim: Of<"quantity">): boolean {
  const claimed = unitsOf(claim);
  if (claimed.length === 0) return holdsNumber(fact, claim.amount);
  if (fact.type === "date") return claim.unit?.name === "year" && fact.year === claim.amount;
  if (fact.type !== "quantity") return false;
  const stated = unitsOf(fact);
  // "Sleeps 4" supports "4 guests", but no bare number supports a price or a duration.
  if (stated.length === 0) {
    return (
      fact.amount === claim.amount &&
      claimed.some(({ kind, name }) => kind === "count" || ["year", "point"].includes(name))
    );
  }
  return stated.some((a) => claimed.some((b) => sameMeasure(fact, a, claim, b)));
}

function supportsDate(fact: Of<"date">, claim: Of<"date">): boolean {
  if (claim.year !== undefined && claim.year !== fact.year) return false;
  if (fact.month === claim.month && (claim.day ?? fact.day) === fact.day) return true;
  return (
    (fact.ambiguous || claim.ambiguous) && fact.month === claim.day && fact.day === claim.month
  );
}

function supportsTime(fact: Of<"time">, claim: Of<"time">): boolean {
  if (fact.minute !== claim.minute || fact.hour % 12 !== claim.hour % 12) return false;
  // A timetable's "3:00" may be the afternoon, but its "7:00" is the morning.
  const factIsOpen = fact.ambiguous && (fact.hour < 7 || !fact.text.includes(":"));
  return fact.hour === claim.hour || claim.ambiguous || factIsOpen;
}

function significantDigits(number: string): string {
  return number.replace(/\D/g, "").replace(/^0+/, "");
}

function supportsPhone(fact: Stated, claim: Of<"phone">): boolean {
  if (fact.type !== "phone" && (fact.type !== "quantity" || fact.unit)) return false;
  const known = significantDigits(fact.type === "phone" ? fact.number : fact.text);
  const claimed = significantDigits(claim.number);
  if (known === claimed) return true;
  if (Math.min(known.length, claimed.length) < SHORTEST_LOCAL_NUMBER) return false;
  // A number may lose its prefix, or gain a country code, but not an area code.
  const addsCountry =
    claim.number.startsWith("+") && known.length >= 9 && claimed.length - known.length <= 3;
  return known.endsWith(claimed) || (addsCountry && claimed.endsWith(known));
}

function addressParts(address: string): { host: string; path: string } {
  const plain = address.normalize("NFKC").replace(/^(?:https?:\/\/)?(?:www\.)?/i, "");
  const [, host = "", path = ""] = /^([^/?#]*)(.*)$/s.exec(plain) ?? [];
  return {
    host: host.toLowerCase(),
    path: path.replaceAll("&amp;", "&").replace(/\/(?=$|[?#])/, ""),
  };
}

/** A link is supported by itself, by itself with more parameters, and a home page by any of its site. */
function supportsLink(fact: Stated, claim: Stated): boolean {
  if (fact.type !== "url" && fact.type !== "email") return false;
  const known = addressParts(fact.type === "email" ? fact.text.replace(/.*@/, "") : fact.text);
  const { host, path } = addressParts(claim.text);
  if (host !== known.host) return false;
  return (
    path === "" ||
    (known.path.startsWith(path) && /^(?:$|[?#])/.test(known.path.slice(path.length)))
  );
}

/** Whether what a source states is the figure that a text claims. */
export function supports(fact: Stated, claim: Stated): boolean {
  switch (claim.type) {
    case "quantity":
      return supportsQuantity(fact, claim);
    case "date":
      return fact.type === "date" && supportsDate(fact, claim);
    case "time":
      return fact.type === "time" && supportsTime(fact, claim);
    case "phone":
      return supportsPhone(fact, claim);
    case "url":
      return supportsLink(fact, claim);
    case "email":
    case "code":
      return fact.text.toLowerCase() === claim.text.toLowerCase();
  }
}
