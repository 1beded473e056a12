import { tidy } from "../../../text/index.js";
import { inEnglishNotation } from "../values/locales.js";

/** A number, and whether a source stands behind it. A plain count, such as the 2 of "2 * 24", has none. */
interface Value {
  amount: number;
  sourced: boolean;
}

const LONGEST = 400;
const TOKEN = /(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?%?|\.\d+|[-+*/()]/g;
const SIGNS: Record<string, string> = { "×": "*", x: "*", "·": "*", "÷": "/", "−": "-", "–": "-" };
/** Counts, and the factors between units of time, weight and percent. */
const MOST_PLAIN_COUNT = 12;
const FACTORS = [24, 52, 60, 100, 365, 1000];

class Unverified extends Error {}

function combine(left: Value, sign: string, right: Value): Value {
  const sourced = left.sourced || right.sourced;
  if (sign === "*") return { amount: left.amount * right.amount, sourced };
  if (sign === "/") return { amount: left.amount / right.amount, sourced };
  // Adding a number from nowhere would reach any result. 1 and 100 are the whole in "1 - 15%".
  const plain = [left, right].find((value) => !value.sourced);
  if (sourced && plain && plain.amount !== 1 && plain.amount !== 100) throw new Unverified();
  return { amount: left.amount + (sign === "+" ? right.amount : -right.amount), sourced };
}

class Calculation {
  constructor(
    readonly tokens: string[],
    readonly isKnown: (amount: number) => boolean,
  ) {}

  sum(): Value {
    return this.#chain("+-", () => this.#chain("*/", () => this.#operand()));
  }

  #chain(signs: string, next: () => Value): Value {
    let value = next();
    while (signs.includes(this.tokens[0] ?? "end")) {
      value = combine(value, this.tokens.shift() ?? "", next());
    }
    return value;
  }

  #operand(): Value {
    const token = this.tokens.shift() ?? "";
    if (token === "-") return combine({ amount: -1, sourced: false }, "*", this.#operand());
    if (token === "(") {
      const value = this.sum();
      if (this.tokens.shift() !== ")") throw new Unverified();
      return value;
    }
    const written = Number.parseFloat(token.replaceAll(",", ""));
    const amount = token.endsWith("%") ? written / 100 : written;
    if (this.isKnown(written) || this.#isRate(amount)) return { amount, sourced: true };
    const isPlain =
      (Number.isInteger(amount) && amount <= MOST_PLAIN_COUNT) || FACTORS.includes(amount);
    if (!isPlain) throw new Unverified();
    return { amount, sourced: false };
  }

  /** A rate of 15% may be written 0.15, 0.85 or 1.15. */
  #isRate(amount: number): boolean {
    if (Number.isInteger(amount) || amount > 2) return false;
    return [amount, Math.abs(1 - amount)].some((share) => this.isKnown(tidy(share * 100)));
  }
}

/** The result of a model's arithmetic. None if it is malformed, or rests on a number from nowhere. */
export function resultOfWorking(
  working: string,
  isKnown: (amount: number) => boolean,
): number | undefined {
  if (working.length > LONGEST) return undefined;
  // The model's own "= 61.95" at the end is not trusted.
  const [expression = ""] = inEnglishNotation(working.normalize("NFKC"))
    .text.replace(/^\s*=/, "")
    .split("=");
  const signed = expression.replace(/[×·÷−–]|(?<![a-z])x(?![a-z])/g, (sign) => SIGNS[sign] ?? sign);
  const tokens = [...(signed.match(TOKEN) ?? [])];
  // A number alone is no calculation, and must not get round the check of its row.
  if (tokens.filter((token) => /\d/.test(token)).length < 2) return undefined;
  try {
    const { amount, sourced } = new Calculation(tokens, isKnown).sum();
    return sourced && tokens.length === 0 && Number.isFinite(amount) ? Math.abs(amount) : undefined;
  } catch (error) {
    if (error instanceof Unverified) return undefined;
    throw error;
  }
}
