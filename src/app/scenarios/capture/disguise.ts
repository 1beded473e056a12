import {
  allMatches,
  fold,
  insideAny,
  isStopTerm,
  phraseMatcher,
  type Range,
  rangeOf,
  replaceRanges,
  withoutOverlaps,
} from "../../../text/index.js";
import type { Detail, DetailKind } from "./details.js";

export interface Replacement {
  kind: DetailKind;
  original: string;
  standIn: string;
}

interface Rule {
  kind: DetailKind;
  standIn: string;
  find(text: string): Range[];
}

const NAMES = ["Alex", "Morgan", "Jamie", "Taylor", "Casey", "Jordan", "Riley", "Avery", "Quinn"];
const SURNAMES = [..."张李王赵陈刘周吴"];
const GIVEN_NAMES = ["小明", "小华", "小红", "小刚", "小兰", "小军"];
const TITLES = ["先生", "女士", "小姐", "太太", "老师"];
const PLACES = ["Springfield", "Fairview", "Riverside", "Greenville", "Milton"];
const CHINESE_PLACES = ["示例市", "样例区", "范例镇"];

const HAN = /\p{Script=Han}/u;
const DATE = /\d{4}-\d\d-\d\d(?:T[\d:.]+)?/g;
/** Such as K-1003, RF-1003-1 or HP1003US, which people also write as plain 1003. */
const NUMBERED = /^#?[a-z]{0,5}[-_ ]?(\d{4,})(?:[-_]?[a-z\d]{1,3})?$/i;
const PHONE_DIGITS = 7;

/** Gives each detail one stand-in of the same shape, and puts it wherever the detail is written. */
export class Disguise {
  readonly #rules = new Map<string, Rule>();
  readonly #made = new Map<string, Replacement>();
  readonly #random: () => number;
  /** No stand-in may be one of the customer's own details. */
  readonly #originals: string;

  constructor(details: Detail[], random: () => number) {
    this.#random = random;
    this.#originals = fold(details.map(({ text }) => text).join("\n"));
    const phonesFirst = details.toSorted(
      (a, b) => Number(b.kind === "phone") - Number(a.kind === "phone"),
    );
    for (const detail of phonesFirst) this.#add({ ...detail, text: detail.text.trim() });
  }

  /** What `apply` has replaced so far. */
  get replacements(): Replacement[] {
    return [...this.#made.values()];
  }

  /** One pass, so that no stand-in is replaced in its turn. The longest match wins. */
  apply(text: string): string {
    const isInDate = insideAny(allMatches(text, DATE).map(rangeOf));
    const hits = [...this.#rules.values()]
      .flatMap((rule) => rule.find(text).map(({ start, end }) => ({ start, end, rule })))
      .filter((hit) => hit.rule.kind === "fact" || !isInDate(hit))
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    return replaceRanges(text, withoutOverlaps(hits), ({ start, end, rule }) => {
      const original = text.slice(start, end);
      const standIn = rule.kind === "phone" ? laidOut(rule.standIn, original) : rule.standIn;
      this.#made.set(fold(original), { kind: rule.kind, original, standIn });
      return standIn;
    });
  }

  #add({ kind, text, standIn }: Detail): void {
    if (text.length < 2) return;
    const number = this.#count(kind) + 1;
    if (kind === "name") this.#addName(text);
    else if (kind === "address") this.#addAddress(text);
    else if (kind === "phone") this.#addPhone(text);
    else if (kind === "id") this.#addId(text);
    else if (kind === "email") this.#phrase(kind, text, `person${number}@example.com`);
    else if (kind === "link") this.#phrase(kind, text, `https://example.com/${number}`);
    else this.#phrase(kind, text, standIn || (HAN.test(text) ? "某事" : "something"));
  }

  /** Each part has a stand-in of its own, since "Ada Okafor" is also "Ada" and "Ms Okafor". */
  #addName(name: string): void {
    if (!HAN.test(name)) {
      for (const part of name.split(/[\s,.]+/).filter(({ length }) => length > 1)) {
        this.#phrase("name", part, this.#pick(NAMES));
      }
      return;
    }
    const title = TITLES.find((each) => name.endsWith(each));
    const [family = "", given] = [name[0], title ? "" : name.slice(1)];
    const known = this.#rules.get(`${fold(family)}${TITLES[0]}`)?.standIn[0];
    const [surname, givenName] = [known ?? this.#pick(SURNAMES), this.#pick(GIVEN_NAMES)];
    for (const each of TITLES) this.#phrase("name", family + each, surname + each);
    this.#phrase("name", name, surname + (title ?? givenName));
    if (given.length > 1) this.#phrase("name", given, givenName);
  }

  #addAddress(address: string): void {
    for (const part of address.split(/[,，\n]/).map((each) => each.trim())) {
      const hasWords = /\p{Script=Han}{2}|\p{L}{3}/u.test(part);
      if (hasWords) this.#phrase("address", part, this.#placeFor(part));
      else if (/\d/.test(part)) this.#addId(part, "address");
    }
  }

  #placeFor(part: string): string {
    const isChinese = HAN.test(part);
    if (!/\d/.test(part)) return this.#pick(isChinese ? CHINESE_PLACES : PLACES);
    const number = this.#count("address") + 1;
    return isChinese ? `示例路${number}号` : `${number} Example Street`;
  }

  /** Only the last digits change, so that the number keeps its country's form however it is written. */
  #addPhone(phone: string): void {
    const digits = [...fold(phone).replace(/\D/g, "")].slice(-PHONE_DIGITS);
    if (digits.length < PHONE_DIGITS) return;
    const pattern = new RegExp(`${digits.map(anyWidth).join("[ .()–-]{0,2}")}(?!\\d)`, "g");
    const standIn = `55501${String(this.#count("phone")).padStart(2, "0")}`;
    this.#pattern("phone", digits.join(""), standIn, pattern);
  }

  #addId(id: string, kind: DetailKind = "id"): void {
    const number = NUMBERED.exec(fold(id))?.[1];
    // A phone number with no spaces looks like any long number.
    if (this.#rules.get(number?.slice(-PHONE_DIGITS) ?? "")?.kind === "phone") return;
    if (number) {
      const digits = [...number].map(anyWidth).join("");
      const pattern = new RegExp(`(?<![\\d$¥€£])${digits}(?!\\d)`, "g");
      this.#pattern(kind, number, this.#scrambled(number), pattern);
    } else if (id.length > 3) {
      const [prefix = ""] = /^[a-z]{1,4}[-_]/i.exec(id) ?? [];
      this.#phrase(kind, id, prefix + this.#scrambled(id.slice(prefix.length)));
    }
  }

  #phrase(kind: DetailKind, phrase: string, standIn: string): void {
    const matcher = phraseMatcher([phrase]);
    // "Will" is a name, and "will" is not.
    const isWord = (found: string) => kind === "name" && isStopTerm(found) && /^[a-z]/.test(found);
    const find = (text: string): Range[] =>
      matcher(text).filter(({ start, end }) => !isWord(text.slice(start, end)));
    if (!this.#rules.has(fold(phrase))) this.#rules.set(fold(phrase), { kind, standIn, find });
  }

  #pattern(kind: DetailKind, key: string, standIn: string, pattern: RegExp): void {
    const find = (text: string): Range[] => allMatches(text, pattern).map(rangeOf);
    if (!this.#rules.has(key)) this.#rules.set(key, { kind, standIn, find });
  }

  #count(kind: DetailKind): number {
    return [...this.#rules.values()].filter((rule) => rule.kind === kind).length;
  }

  #isTaken(standIn: string): boolean {
    return [...this.#rules.values()].some((rule) => rule.standIn.includes(standIn));
  }

  #pick(choices: string[]): string {
    const others = choices.filter((choice) => !this.#originals.includes(fold(choice)));
    return others.find((choice) => !this.#isTaken(choice)) ?? others[0] ?? "X";
  }

  /** A digit for a digit and a letter for a letter. Hexadecimal stays hexadecimal. */
  #scrambled(text: string, tries = 20): string {
    const oneOf = (all: string): string => all.charAt(Math.floor(this.#random() * all.length));
    const scrambled = text
      .replace(/\d/g, () => oneOf("123456789"))
      .replace(/[a-z]/g, () => oneOf("abcdef"))
      .replace(/[A-Z]/g, () => oneOf("ABCDEF"));
    const isFree = !this.#originals.includes(fold(scrambled)) && !this.#isTaken(scrambled);
    return isFree || tries === 0 ? scrambled : this.#scrambled(text, tries - 1);
  }
}

function anyWidth(digit: string): string {
  return `[${digit}${"０１２３４５６７８９".charAt(Number(digit))}]`;
}

/** These digits, with the spaces and dashes of `written`. */
function laidOut(digits: string, written: string): string {
  const left = [...digits];
  return written.replace(/\p{Nd}/gu, () => left.shift() ?? "");
}
