import { isGeneric, namingWords, wordsOf } from "../subjects/words.js";
import type { Stated } from "../values/types.js";

/** A value that a source states, and where it stands. */
export type Fact = Stated & {
  row: Row;
  /** Facts that answer one question for different rows share a column, also across sources. */
  column: string;
  /** The header or key that tells it from the other facts of its row. */
  label: string;
  /** The source does not write it: it is the sum of a list. */
  isTotal?: boolean;
  /** The source has it without a numeral, as the 1 day of "$25 a day". */
  isIdiom?: boolean;
  /** The whole text of its cell in a table. */
  cell?: string;
};

export function labelWords({ label }: Fact): string[] {
  return wordsOf(label);
}

const LIST_NUMBER = /^\s*\d\d?(?:\. |[)、])/;

const cachedWords = new WeakMap<Fact, Set<string>>();

/** Every word of a fact's row and column that could name it. */
export function wordsAbout(fact: Fact): Set<string> {
  const words =
    cachedWords.get(fact) ??
    new Set([...fact.row.words, ...labelWords(fact)].filter((word) => !isGeneric(word)));
  cachedWords.set(fact, words);
  return words;
}

/** A table's row, a JSON record, a list's item, or a clause of running text. */
export class Row {
  readonly facts: Fact[] = [];
  /** The cells by which a reply would name it. */
  readonly titles: string[] = [];
  /** Everything else that it says. */
  readonly details: string[] = [];
  /** The records of its short lists. */
  readonly items: Row[] = [];
  #names: string[][] | undefined;
  #words: Set<string> | undefined;

  constructor(
    readonly form: "table" | "record" | "item" | "prose",
    readonly parent?: Row,
  ) {}

  /** The words of each title, its own and then those of the records around it. */
  get names(): string[][] {
    this.#names ??= [...this.#ownNames(), ...(this.parent?.names ?? [])];
    return this.#names;
  }

  /** Two rows of one record, or two clauses of one sentence, differ only in their own titles. */
  namesBeside(other: Row): string[][] {
    if (this.parent) return this.parent === other.parent ? this.#ownNames() : this.names;
    return other.parent ? this.names : this.namesWithItems;
  }

  /** One order is also told from another by what is in it. */
  get namesWithItems(): string[][] {
    return this.items.length === 0
      ? this.names
      : [...this.names, ...this.items.flatMap((item) => item.#ownNames())];
  }

  #ownNames(): string[][] {
    return this.titles
      .map((title) => namingWords(title.replace(LIST_NUMBER, "")))
      .filter((name) => name.length > 0);
  }

  /** The outermost record that it lies in. */
  get root(): Row {
    return this.parent?.root ?? this;
  }

  get words(): Set<string> {
    this.#words ??= new Set([
      ...this.names.flat(),
      ...[...this.titles, ...this.details].flatMap(wordsOf),
    ]);
    return this.#words;
  }

  add(
    stated: Stated & Pick<Fact, "isTotal" | "isIdiom" | "cell">,
    column: string,
    label: string,
  ): Fact {
    const fact = { ...stated, row: this, column, label };
    this.facts.push(fact);
    return fact;
  }
}
