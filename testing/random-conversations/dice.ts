import { randomLcg } from "d3-random";

export type Dice = ReturnType<typeof diceOf>;

export function diceOf(seed: number) {
  // Neighbouring seeds would otherwise begin with nearly the same numbers.
  const next = randomLcg(Math.abs(Math.sin(seed + 1) * 1e6) % 1);
  const below = (limit: number): number => Math.floor(next() * limit);
  return {
    below,
    chance: (probability: number): boolean => next() < probability,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)],
    weighted<Name extends string>(weights: Record<Name, number>): Name {
      const entries = Object.entries(weights) as [Name, number][];
      let left = next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [name, weight] of entries) {
        left -= weight;
        if (left < 0) return name;
      }
      return entries[0][0];
    },
  };
}
