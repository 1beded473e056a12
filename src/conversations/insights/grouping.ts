import { pacer } from "../../knowledge/index.js";
import { fold, isStopTerm, terms } from "../../text/index.js";

/** The share of their terms that two wordings of one question have in common (Dice). */
const ALIKE = 0.6;

/** The first question of each group, by its terms, so that a new one meets only those it shares a term with. */
class Leaders {
  readonly #sizes: number[] = [];
  readonly #byTerm = new Map<string, number[]>();

  add(own: Set<string>): void {
    const leader = this.#sizes.push(own.size) - 1;
    for (const term of own) {
      const holders = this.#byTerm.get(term);
      if (holders) holders.push(leader);
      else this.#byTerm.set(term, [leader]);
    }
  }

  /** Its place among the leaders, or -1 where none is alike. The earliest wins a tie. */
  mostLike(own: Set<string>): number {
    const shared = new Uint32Array(this.#sizes.length);
    for (const term of own) {
      for (const leader of this.#byTerm.get(term) ?? []) shared[leader] = (shared[leader] ?? 0) + 1;
    }
    const likeness = this.#sizes.map((size, at) => (2 * (shared[at] ?? 0)) / (size + own.size));
    const best = Math.max(...likeness);
    return best >= ALIKE ? likeness.indexOf(best) : -1;
  }
}

/** Groups questions that are worded alike. Each joins the group whose first is most like it. */
export async function groupAlike<Item extends { question: string }>(
  items: Item[],
): Promise<[Item, ...Item[]][]> {
  const groups: [Item, ...Item[]][] = [];
  const leaders = new Leaders();
  const pace = pacer();
  for (const item of items) {
    const own = termsOf(item.question);
    const group = groups[leaders.mostLike(own)];
    if (group) group.push(item);
    else {
      groups.push([item]);
      leaders.add(own);
    }
    await pace();
  }
  return groups;
}

function termsOf(question: string): Set<string> {
  const telling = terms(question).filter((term) => !isStopTerm(term));
  return new Set(telling.length > 0 ? telling : [fold(question)]);
}
