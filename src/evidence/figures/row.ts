import type { Stated } from "./stated.js";
import { namingWords, wordsOf } from "./words.js";

/** A value that a source states, and where it stands. */
export type Fact = Stated & {
  row: Row;
  /** Facts that answer one question for different rows share a column, also across sources. */
  column: string;
  /** The header or key that tells it from the other facts of its row. */
  label: string;
  /** The source does not write it: it is the sum of a list. */
  isTotal?: boolean;
};

export function labelWords({ label }: Fact): string[] {
  return wordsOf(label);
}

/** A table's row, a JSON record, a list's item, or a clause of running text. */
export class Row {
  readonly facts: Fact[] = [];
  /** The cells by which a reply would name it. */
  readonly titles: string[] = [];
  /** Everything else that it says. */
  readonly details: string[] = [];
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
    return this.parent && this.parent === other.parent ? this.#ownNames() : this.names;
  }

  #ownNames(): string[][] {
    return this.titles.map(namingWords).filter((name) => name.length > 0);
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

  add(stated: Stated, column: string, label: string): Fact {
    const fact = { ...stated, row: this, column, label };
    this.facts.push(fact);
    return fact;
  }
}
