import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dot, idf, KeywordIndex, quantize, topSlots, VectorIndex } from "./index.js";

const seed = 20;

describe("KeywordIndex", () => {
  const text = fc.array(fc.constantFrom(..."abcdefgh"), { minLength: 1, maxLength: 12 });

  it("scores as textbook BM25 over the texts that were not removed", () => {
    const property = fc.property(fc.array(fc.tuple(text, fc.boolean())), text, (texts, query) => {
      const index = new KeywordIndex();
      for (const [terms, removed] of texts) {
        const slot = index.add(terms);
        if (removed) index.remove(slot);
      }
      const live = texts.filter(([, removed]) => !removed).map(([terms]) => terms);
      const average = live.flat().length / live.length;
      const bm25 = (terms, term) => {
        const count = terms.filter((one) => one === term).length;
        const weight = idf(live.filter((other) => other.includes(term)).length, live.length);
        return (weight * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * terms.length) / average));
      };

      const scores = index.scores(query.map((term) => [term, index.idf(term)]));

      const expected = texts.map(([terms, removed]) =>
        removed ? 0 : query.reduce((sum, term) => sum + bm25(terms, term), 0),
      );
      expect([...scores]).toEqual(expected.map((score) => expect.closeTo(score, 3)));
    });
    fc.assert(property, { seed });
  });
});

it("scores a group of texts as it would the one text that joins them", () => {
  const groups = [[["a", "b"], ["a"]], [["c"]], [["b", "b"], ["c", "a"], ["d"]]];
  const [apart, joined] = [new KeywordIndex(), new KeywordIndex()];
  for (const terms of groups.flat()) apart.add(terms);
  for (const texts of groups) joined.add(texts.flat());
  const weights = Object.entries({ a: 1, b: 2 });
  const scores = apart.groupScores(weights, {
    of: [0, 0, 1, 2, 2, 2],
    lengths: [3, 1, 5],
    size: 3,
  });
  expect(scores).toEqual(joined.scores(weights));
});

it("keeps many terms apart", () => {
  const index = new KeywordIndex();
  const termOf = (n) => String.fromCharCode(0x4e00 + (n % 200), 0x4e00 + Math.floor(n / 200));
  const terms = Array.from({ length: 20_000 }, (_, n) => termOf(n));
  index.add(terms);
  index.add(terms.slice(0, 5000));
  expect(terms.filter((term, n) => index.frequency(term) !== (n < 5000 ? 2 : 1))).toEqual([]);
  expect(index.frequency(termOf(20_000))).toBe(0);
});

describe("topSlots", () => {
  it("agrees with a full sort", () => {
    const scores = fc.array(fc.integer({ min: -3, max: 20 }), { maxLength: 200, size: "max" });
    const property = fc.property(scores, fc.nat(12), (values, count) => {
      const accept = (slot) => slot % 3 > 0;
      const sorted = values
        .map((score, slot) => ({ slot, score }))
        .filter(({ slot, score }) => score > 0 && accept(slot))
        .sort((a, b) => b.score - a.score);
      expect(topSlots(values, count, { accept })).toEqual(sorted.slice(0, count));
    });
    fc.assert(property, { seed });
  });
});

describe("VectorIndex", () => {
  let state = seed;
  function unitVector(width) {
    const vector = Float32Array.from({ length: width }, () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647 - 0.5;
    });
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }

  it.each([300, 6000])("finds the nearest of %i vectors, with their cosines", (count) => {
    const vectors = Array.from({ length: count }, () => unitVector(100));
    const index = new VectorIndex();
    for (const [slot, vector] of vectors.entries()) index.set(slot, quantize(vector));
    const query = unitVector(100);
    const cosines = vectors.map((vector) => dot(query, vector));

    const nearest = index.nearest(query, 20);

    const slots = nearest.map(({ slot }) => slot);
    expect(slots).toEqual(expect.arrayContaining(topSlots(cosines, 10).map(({ slot }) => slot)));
    for (const { slot, score } of nearest) expect(score).toBeCloseTo(cosines[slot], 2);
  });

  it.each([10, 1])("finds the nearest in a large index that shows %i of every 11", (shown) => {
    const vectors = Array.from({ length: 6000 }, () => unitVector(100));
    const index = new VectorIndex();
    for (const [slot, vector] of vectors.entries()) index.set(slot, quantize(vector));
    const query = unitVector(100);
    const accept = (slot: number) => slot % 11 < shown;
    const exact = topSlots(
      vectors.map((vector) => dot(query, vector)),
      10,
      { accept },
    );

    const slots = index.nearest(query, 20, accept).map(({ slot }) => slot);

    expect(slots.filter(accept)).toHaveLength(20);
    expect(slots).toEqual(expect.arrayContaining(exact.map(({ slot }) => slot)));
  });

  it("passes over empty, removed and refused slots", () => {
    const vector = unitVector(16);
    const index = new VectorIndex();
    for (const slot of [1, 2, 5]) index.set(slot, quantize(vector));
    index.remove(1);
    expect(index.nearest(vector, 5, (slot) => slot !== 2).map(({ slot }) => slot)).toEqual([5]);
  });

  it("refuses a vector of another model", () => {
    const index = new VectorIndex();
    index.set(0, quantize(unitVector(16)));
    expect(() => index.set(1, quantize(unitVector(8)))).toThrow("8 numbers among vectors of 16");
  });
});
