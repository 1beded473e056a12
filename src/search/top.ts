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
  // Bare numbers sort several times faster than `kept` would, and they alone decide the floor.
  const highest = new Float64Array(2 * Math.min(count, scores.length));
  let filled = 0;
  let floor = above;
  for (let slot = 0; slot < scores.length; slot++) {
    const score = scores[slot] ?? floor;
    if (score <= floor || (accept && !accept(slot))) continue;
    kept.push({ slot, score });
    highest[filled++] = score;
    if (filled < highest.length) continue;
    floor = highest.sort().copyWithin(0, count)[0] ?? Number.POSITIVE_INFINITY;
    filled = count;
  }
  const least = highest.subarray(0, filled).sort().at(-count) ?? floor;
  return kept
    .filter(({ score }) => score >= least)
    .sort(bestFirst)
    .slice(0, count);
}
