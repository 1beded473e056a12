import { dot } from "../../../search/index.js";
import { fold, isStopTerm, type Language, terms } from "../../../text/index.js";

/** The share of their terms that two wordings of one question have in common (Dice). */
const ALIKE = 0.6;

/** Chosen by scripts/fixes/measure.ts, for the built-in embedder. */
export const NEARNESS = {
  /** The least mean cosine with a group's questions. */
  least: 0.5,
  /** What a translation loses beside a rewording. */
  acrossLanguages: 0.1,
};

export interface Worded {
  text: string;
  language: Language;
  /** A unit vector, where there is an embedder. */
  vector?: Float32Array | undefined;
}

/** Groups of questions that ask the same. */
export interface Groups {
  add(group: string, question: Worded): void;
  /** The group that asks most nearly the same, if any does. The earliest wins a tie. */
  closest(question: Worded): string | undefined;
}

/** A question is compared with all of a group, so that no chain of neighbours joins two subjects. */
export class GroupsByMeaning implements Groups {
  readonly #groups = new Map<string, { sum: Float32Array; size: number; chinese: number }>();

  constructor(private readonly nearness = NEARNESS) {}

  add(id: string, { vector, language }: Worded): void {
    if (!vector) return;
    const group = this.#groups.get(id) ?? {
      sum: new Float32Array(vector.length),
      size: 0,
      chinese: 0,
    };
    for (let at = 0; at < vector.length; at++)
      group.sum[at] = (group.sum[at] ?? 0) + (vector[at] ?? 0);
    group.size++;
    if (language === "zh") group.chinese++;
    this.#groups.set(id, group);
  }

  closest({ vector, language }: Worded): string | undefined {
    if (!vector) return undefined;
    let best: { id?: string; mean: number } = { mean: this.nearness.least };
    for (const [id, { sum, size, chinese }] of this.#groups) {
      const foreign = language === "zh" ? size - chinese : chinese;
      const mean = (dot(vector, sum) + foreign * this.nearness.acrossLanguages) / size;
      if (mean > best.mean) best = { id, mean };
    }
    return best.id;
  }
}

/** Keeps each group's first question by its terms, so a new one meets only those it shares one with. */
export class GroupsByWords implements Groups {
  readonly #sizes = new Map<string, number>();
  readonly #byTerm = new Map<string, string[]>();

  add(id: string, { text }: Worded): void {
    if (this.#sizes.has(id)) return;
    const own = termsOf(text);
    this.#sizes.set(id, own.size);
    for (const term of own) {
      const holders = this.#byTerm.get(term);
      if (holders) holders.push(id);
      else this.#byTerm.set(term, [id]);
    }
  }

  closest({ text }: Worded): string | undefined {
    const own = termsOf(text);
    const shared = new Map<string, number>();
    for (const term of own) {
      for (const id of this.#byTerm.get(term) ?? []) shared.set(id, (shared.get(id) ?? 0) + 1);
    }
    let best: { id?: string; likeness: number } = { likeness: 0 };
    for (const [id, size] of this.#sizes) {
      const likeness = (2 * (shared.get(id) ?? 0)) / (size + own.size);
      if (likeness >= ALIKE && likeness > best.likeness) best = { id, likeness };
    }
    return best.id;
  }
}

export function termsOf(text: string): Set<string> {
  const telling = terms(text).filter((term) => !isStopTerm(term));
  return new Set(telling.length > 0 ? telling : [fold(text)]);
}
