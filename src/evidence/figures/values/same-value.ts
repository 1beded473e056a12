import { fold, tidy, UNITS, type Unit } from "../../../text/index.js";
import { ANY_CURRENCY, ANY_UNIT } from "./labels.js";
import { roundsTo } from "./rounding.js";
import type { Stated } from "./types.js";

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
  [/[\d十百千万] ?[元块]钱?$/, ["TWD", "HKD", "SGD"]],
  [/pounds?$/i, ["GBP", "lb"]],
];
const DAYS_A_MONTH = 30;
/** Up to ten minutes. */
const HOURS_ERROR = 0.17;
const SHORTEST_LOCAL_NUMBER = 7;

/** An amount in the unit that its kind is compared in. */
export function measure(amount: number, { name, factor }: Unit): [string, number] {
  const [base, size] = SCALES[name] ?? [name, 1];
  return [base, tidy(amount * factor * size)];
}

function baseOf({ name }: Unit): string {
  return SCALES[name]?.[0] ?? name;
}

function unitsOf({ unit, implied }: Of<"quantity">): Unit[] {
  return unit ? [unit] : implied;
}

/** What sort of figure it is: "money", a unit such as "second", "number", "date" and so on. */
export function kindOf(stated: Stated): string {
  if (stated.type !== "quantity") return stated.type;
  const unit = stated.unit ?? stated.implied[0];
  if (!unit || unit.name === "item") return "number";
  return unit.kind === "currency" ? "money" : baseOf(unit);
}

function sameUnit(stated: Unit, claimed: Unit, claim: Of<"quantity">): boolean {
  const [factUnit, claimUnit] = [baseOf(stated), baseOf(claimed)];
  if (factUnit === claimUnit) return true;
  if (stated === ANY_UNIT) return claimed.kind !== "currency";
  if ([factUnit, claimUnit].includes(ANY_CURRENCY.name)) return stated.kind === claimed.kind;
  // 个 and 件 count anything.
  if (claimUnit === "item" || factUnit === "item") return stated.kind === claimed.kind;
  // "$20" is a fair way to repeat "20 CAD", but "$20" does not say that they are Canadian.
  return SHARED_SIGNS.some(([sign, units]) => sign.test(claim.text) && units.includes(factUnit));
}

function converted(amount: number, from: Unit, to: Unit): number {
  if (from === to || (from === ANY_CURRENCY && to.factor === 1)) return amount;
  if (from !== ANY_UNIT) return tidy(measure(amount, from)[1] / measure(1, to)[1]);
  // A tool gives a rate of 15% as 15 or as 0.15.
  return to.name === "%" && amount < 1 ? tidy(amount * 100) : amount;
}

/** A fact's amount in the claim's unit. None if it measures something else. */
export function amountAs(fact: Stated, claim: Of<"quantity">): number | undefined {
  if (fact.type !== "quantity") return undefined;
  const [claimed, stated] = [unitsOf(claim), unitsOf(fact)];
  if (claimed.length === 0) return fact.amount;
  // "Sleeps 4" supports "4 guests", but no bare number supports a price or a duration.
  if (stated.length === 0) {
    const counts = ({ kind, name }: Unit): boolean =>
      kind === "count" || ["year", "point"].includes(name);
    return claimed.some(counts) ? fact.amount : undefined;
  }
  // The 个 of 24个课时 leaves the unit to the next word, so it fits a number under any key but a price's.
  if (claim.unit?.name === "item" && !fact.unit && stated[0]?.kind === "measure")
    return fact.amount;
  for (const from of stated) {
    const to = claimed.find((unit) => sameUnit(from, unit, claim));
    if (to) return converted(fact.amount, from, to);
  }
  return undefined;
}

/** A bare number may be a part of something longer: a date, a code, or a card's last digits. */
function holdsNumber(fact: Stated, { amount, text }: Of<"quantity">): boolean {
  if (fact.type === "phone" && Number(fact.number) === amount) return true;
  if (fact.type === "time" && fact.hour === amount) return true;
  if (fact.type === "quantity") {
    const isEnding = text.length === 4 && fact.text.length > 6 && fact.text.endsWith(text);
    // Much of the world writes 1.250 for 1,250.
    return isEnding || (/^\d+\.\d{3}$/.test(text) && fact.amount === tidy(amount * 1000));
  }
  return (fact.text.normalize("NFKC").match(/\d+/g) ?? []).some(
    (digits) => Number(digits) === amount || (text.length === 4 && digits.endsWith(text)),
  );
}

/** "About an hour and a half" is rounded to the half hour. */
function isRoundHours({ approximate, unit, amount }: Of<"quantity">): boolean {
  return Boolean(approximate) && unit?.name === "hour" && amount > 1 && amount % 0.5 === 0;
}

function supportsQuantity(fact: Stated, claim: Of<"quantity">): boolean {
  const amount = amountAs(fact, claim);
  if (amount !== undefined && roundsTo(amount, claim)) return true;
  if (amount !== undefined && isRoundHours(claim) && Math.abs(amount - claim.amount) < HOURS_ERROR)
    return true;
  if (claim.approximate && claim.unit?.name === "month" && kindOf(fact) === "second") {
    const days = amountAs(fact, { ...claim, unit: UNITS.get("day") }) ?? 0;
    return roundsTo(days / DAYS_A_MONTH, claim);
  }
  if (unitsOf(claim).length === 0) return holdsNumber(fact, claim);
  if (fact.type === "date") return claim.unit?.name === "year" && fact.year === claim.amount;
  // In French, "15 h" is a time of day.
  return (
    fact.type === "time" && fact.minute === 0 && claim.text.replace(/\s/, "") === `${fact.hour}h`
  );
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

/** "#W-2378" is the order "w2378", and "#2378" or "No.2378" is the order 2378. */
function supportsCode(fact: Stated, claim: Stated): boolean {
  const plain = ({ text }: Stated): string => fold(text).replace(/[^a-z\d]/g, "");
  const [known, claimed] = [plain(fact), plain(claim)];
  return (
    known.includes(claimed) || (/^\d{3,}$/.test(known) && claimed.replace(/^\D+/, "") === known)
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
      return fact.text.toLowerCase() === claim.text.toLowerCase();
    case "code":
      return supportsCode(fact, claim);
  }
}
