import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { fold } from "../../text/index.js";

const TOKEN = /[a-z\d]+|\p{Script=Han}|\p{Extended_Pictographic}|[,.;!?。、]/gu;

export interface Found<Meaning> {
  meaning: Meaning;
  phrase: string;
  /** Positions among the tokens; `to` is past the last. */
  from: number;
  to: number;
}

/** Words, single Han characters, emoji and stops. "Didn't" and "didnt" are one word. */
export function tokensOf(text: string): string[] {
  return fold(text).replace(/['’`]/g, "").match(TOKEN) ?? [];
}

/** A list as the data files write it: commas between entries, and `love/d/ly` for three forms. */
export function entriesOf(list: string): string[] {
  return list.split(",").flatMap((entry) => {
    const [stem = "", ...endings] = entry.trim().split("/");
    return [stem, ...endings.map((ending) => stem + ending)];
  });
}

export function readData<Data>(file: URL): Data {
  return parse(readFileSync(file, "utf8"));
}

/**
 * Reads a text from left to right and takes the longest entry at each place, so that 不错 is never
 * 不 and 错. Its cost does not grow with the number of entries, unlike `phraseMatcher`'s.
 */
export class Glossary<Meaning> {
  readonly #entries = new Map<string, { meaning: Meaning; phrase: string }>();
  readonly #beginnings = new Set<string>();

  /** Where two lists hold a phrase, the later wins. English plurals are added. */
  constructor(lists: Iterable<readonly [Meaning, readonly string[]]>) {
    for (const [meaning, phrases] of lists) {
      for (const phrase of phrases) this.#add(phrase, meaning);
    }
  }

  #add(phrase: string, meaning: Meaning): void {
    const tokens = tokensOf(phrase);
    const key = tokens.join(" ");
    this.#entries.set(key, { meaning, phrase });
    if (/[a-z]{3}$/.test(key) && !this.#entries.has(`${key}s`)) {
      this.#entries.set(`${key}s`, { meaning, phrase });
    }
    for (let length = 1; length < tokens.length; length++) {
      this.#beginnings.add(tokens.slice(0, length).join(" "));
    }
  }

  find(tokens: readonly string[]): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    let from = 0;
    while (from < tokens.length) {
      const longest = this.#longestAt(tokens, from);
      if (longest) found.push(longest);
      from = longest?.to ?? from + 1;
    }
    return found;
  }

  #longestAt(tokens: readonly string[], from: number): Found<Meaning> | undefined {
    let longest: Found<Meaning> | undefined;
    let key = tokens[from] ?? "";
    for (let to = from + 1; to <= tokens.length; to++) {
      const entry = this.#entries.get(key);
      if (entry) longest = { meaning: entry.meaning, phrase: entry.phrase, from, to };
      if (!this.#beginnings.has(key)) break;
      key += ` ${tokens[to]}`;
    }
    return longest;
  }
}
