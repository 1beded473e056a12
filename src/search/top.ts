export interface Scored {
  /** The position that the caller gave an item in an index: 0, 1, 2 and so on. */
  slot: number;
  score: number;
}

export type SlotFilter = (slot: number) => boolean;

export interface TopOptions {
  /** Only scores above this count. Default 0. */
  above?: number;
  accept?: SlotFilter;
}

const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || a.slot - b.slot;

/** The `count` highest scores, best first, without sorting them all. Ties go to the lower slot. */
export function topSlots(
  scores: ArrayLike<number>,
  count: number,
  { above = 0, accept }: TopOptions = {},
): Scored[] {
  const kept: Scored[] = [];
  let floor = above;
  for (let slot = 0; slot < scores.length; slot++) {
    const score = scores[slot] ?? floor;
    if (score <= floor || (accept && !accept(slot))) continue;
    if (kept.push({ slot, score }) < 2 * count) continue;
    kept.sort(bestFirst).length = count;
    floor = kept.at(-1)?.score ?? Number.POSITIVE_INFINITY;
  }
  return kept.sort(bestFirst).slice(0, count);
}
