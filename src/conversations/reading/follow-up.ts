import { type Phrase, phrasesOf, type Role } from "../../questions/index.js";
import {
  detectLanguage,
  estimateTokens,
  type Range,
  replaceRanges,
  terms,
} from "../../text/index.js";
import type { Said } from "../context.js";
import { listedIn } from "./lists.js";
import { pickIn } from "./picks.js";

/** A longer message brings its own subject. */
const MAX_TOKENS = 20;
/** So does one of this length with no "it" or 那个, even if no thing is seen in it. */
const BARE_QUESTION_TOKENS = 8;
/** Such as "the one" or 的. */
const FILLER_TOKENS = 2;
const MESSAGES_SEARCHED = 8;
const EARLIER_CHARACTERS = 160;
const ABOUT_THE_COMPANY = /\b(?:u|your?)\b|[你您][们們家]/i;
/** The customer means the business, and not what they last asked about. */
const A_PLACE = /[这那這][边邊里裡儿兒]/;
const FIGURE = /\d+(?:\.\d+)?/;

export type Earlier = readonly Pick<Said, "role" | "text">[];

/** A text with the role of each of its phrases. */
class Parsed {
  readonly text: string;
  readonly #phrases: Phrase[];

  constructor(text: string) {
    this.text = text;
    this.#phrases = phrasesOf(text);
  }

  all(...roles: Role[]): Phrase[] {
    return this.#phrases.filter(({ role }) => roles.includes(role));
  }

  has(role: Role): boolean {
    return this.all(role).length > 0;
  }

  words(ranges: Range[]): string {
    return joined(ranges.map(({ start, end }) => this.text.slice(start, end)));
  }

  /** The first of the ranges becomes `words`, and the others go. */
  replacing(ranges: Range[], words: string): string {
    return replaceRanges(this.text, ranges, (range) => (range === ranges[0] ? words : ""));
  }

  /** "Is it heated?" and "how much?" do not say what they ask about. */
  get leansBack(): boolean {
    const isBare =
      estimateTokens(this.text) <= BARE_QUESTION_TOKENS && !ABOUT_THE_COMPANY.test(this.text);
    if (A_PLACE.test(this.text)) return false;
    return this.has("reference") || (isBare && !this.has("thing"));
  }

  /** It is only "what about the gym?" or "for children?", and leaves the question unsaid. */
  get asksAgain(): boolean {
    const rest = this.words(this.all("other")).replace(/[^\p{L}\p{N}]/gu, "");
    if (this.has("again")) return estimateTokens(rest) <= FILLER_TOKENS;
    return this.has("detail") && !this.has("thing") && rest === "";
  }
}

function joined(parts: string[]): string {
  return parts.join(detectLanguage(parts.join(" ")) === "zh" ? "" : " ");
}

export function namesThing(text: string): boolean {
  return new Parsed(text).has("thing");
}

/** Writes out what a question leaves to the conversation. Any other message comes back as it is. */
export function standingAlone(text: string, history: Earlier, asks = true): string {
  const recent = history.slice(-MESSAGES_SEARCHED);
  if (recent.length === 0 || estimateTokens(text) > MAX_TOKENS) return text;
  const message = new Parsed(text);
  const [reference] = message.all("reference");
  if (!message.asksAgain && !(asks && message.leansBack)) return text;

  const listed = reference && itemPicked(message.words([reference]), recent);
  if (listed && !message.asksAgain) return message.replacing([reference], listed);
  const earlier = lastQuestion(recent);
  if (!earlier) return text;
  if (listed) return earlier.replacing(earlier.all("thing", "detail"), listed);
  if (message.asksAgain) return askedAgain(earlier, message);

  const kept = message.has("detail") ? earlier.all("thing") : earlier.all("thing", "detail");
  const subject = earlier.words(kept);
  return reference ? message.replacing([reference], subject) : joined([subject, text]);
}

/** A new thing, such as "spider plant" after "snake plant", replaces the old. A detail keeps it. */
function askedAgain(earlier: Parsed, message: Parsed): string {
  const news = message.words(message.all("thing", "detail"));
  if (!news) return message.text;
  const [figure] = FIGURE.exec(news) ?? [];
  if (figure === news && FIGURE.test(earlier.text)) return earlier.text.replace(FIGURE, figure);
  const isNewThing = message.has("thing") || terms(earlier.text).includes(terms(news).at(-1) ?? "");
  const old = isNewThing ? earlier.all("thing", "detail") : earlier.all("detail");
  if (old.length > 0) return earlier.replacing(old, news);
  const things = earlier.all("thing").slice(0, 1);
  const thing = earlier.words(things);
  // "One" stands for the last word of the thing: the single kayak, and the double one.
  const named = /\bones?\b/i.test(message.text)
    ? [news, ...thing.split(" ").slice(-1)]
    : [thing, news];
  return earlier.replacing(things, joined(named));
}

/** The customer's latest message that names a thing, itself made to stand alone. */
function lastQuestion(history: Earlier): Parsed | undefined {
  const at = history.findLastIndex(({ role }) => role === "customer");
  const said = history[at]?.text.slice(-EARLIER_CHARACTERS);
  if (said === undefined) return undefined;
  const before = history.slice(0, at);
  const question = new Parsed(standingAlone(said, before));
  return question.has("thing") ? question : lastQuestion(before);
}

/** What "the second one" stands for, in the latest list. */
function itemPicked(reference: string, history: Earlier): string | undefined {
  const pick = pickIn(reference);
  if (typeof pick !== "number") return undefined;
  return history
    .map(({ text }) => listedIn(text))
    .findLast((items) => items.length > 1)
    ?.at(pick);
}
