import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "./pdf-layout.js";
import { linesOf } from "./pdf-lines.js";

const run = ([str, x, y, size = 10]) => ({
  str,
  width: str.length * 5,
  transform: [size, 0, 0, size, x, y],
});
const blocksOf = (runs) => layOut([linesOf(runs.map(run), 1)]);

it("reads a table with a wrapped cell and an empty one", () => {
  const runs = [
    ["Room", 0, 700],
    ["Price", 100, 700],
    ["Note", 200, 700],
    ["Twin", 0, 674],
    ["$120", 100, 674],
    ["Looks on to", 200, 680],
    ["the garden", 200, 668],
    ["Loft", 0, 650],
    ["Closed", 200, 650],
    ["Ask us.", 0, 630],
  ];
  expect(blocksOf(runs)).toEqual([
    {
      type: "table",
      header: ["Room", "Price", "Note"],
      rows: [
        ["Twin", "$120", "Looks on to the garden"],
        ["Loft", "", "Closed"],
      ],
    },
    { type: "paragraph", text: "Ask us." },
  ]);
});

it("gives every word once, wherever it is drawn", () => {
  const place = fc.tuple(fc.nat(8), fc.nat(6), fc.constantFrom(10, 10, 10, 14));
  const property = fc.property(fc.array(place, { maxLength: 40, size: "max" }), (places) => {
    const runs = places.map(([x, y, size], n) => [`w${n}w`, x * 25, y * 12, size]);
    const words = JSON.stringify(blocksOf(runs)).match(/w\d+w/g) ?? [];
    expect(words.toSorted()).toEqual(runs.map(([word]) => word).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
