import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "./layout.js";
import { linesOf } from "./lines.js";
import { runsOf } from "./runs.js";

const glyph = ([text, left, baseline, size = 10]) => {
  const box = {
    left,
    right: left + text.length * 5,
    top: baseline - size * 0.8,
    bottom: baseline + size * 0.2,
  };
  return { text, baseline, size, space: "typed", ...box };
};
const pagesOf = (...pages) =>
  layOut(pages.map((words, at) => linesOf(runsOf(words.map(glyph), []), at + 1)));
const table = (header, ...rows) => ({ type: "table", header, rows });
const paragraph = (text) => ({ type: "paragraph", text });
const placed = (rows, top = 100) =>
  rows.flatMap((row, y) => row.flatMap((text, x) => (text ? [[text, x * 100, top + y * 13]] : [])));

it("reads a table with a wrapped cell and an empty one", () => {
  const words = [
    ["Room", 0, 100],
    ["Price", 100, 100],
    ["Note", 200, 100],
    ["Twin", 0, 126],
    ["$120", 100, 126],
    ["Looks on to", 200, 120],
    ["the garden", 200, 132],
    ["Loft", 0, 150],
    ["Closed", 200, 150],
    ["Ask us.", 0, 170],
  ];
  expect(pagesOf(words)).toEqual([
    table(
      ["Room", "Price", "Note"],
      ["Twin", "$120", "Looks on to the garden"],
      ["Loft", "", "Closed"],
    ),
    paragraph("Ask us."),
  ]);
});

it("reads a table the same in whatever order its cells are drawn", () => {
  const rows = [
    ["Room", "Low", "High"],
    ["Twin", "24.28", "49.88"],
    ["Loft", "", "70"],
    ["Barn", "5", "6"],
  ];
  const words = placed(rows);
  const orders = fc.shuffledSubarray(words, { minLength: words.length });
  const byColumns = words.toSorted((a, b) => a[1] - b[1]);
  const property = fc.property(orders, (drawn) => {
    expect(pagesOf(drawn)).toEqual([table(...rows)]);
  });
  fc.assert(property, { seed: 1, numRuns: 300, examples: [[byColumns]] });
});

it("keeps a table's header over the page", () => {
  const rows = [
    ["Room", "Low", "High"],
    ["Twin", "$1", "$2"],
    ["Loft", "$3", "$4"],
    ["Barn", "$5", "$6"],
  ];
  expect(pagesOf(placed(rows.slice(0, 2)), placed(rows.slice(2), 20))).toEqual([table(...rows)]);
});

it("reads two columns of text one after the other", () => {
  const column = (name, left) =>
    [0, 1, 2].map((n) => [`${name} column goes on and on ${n}`, left, 100 + n * 12]);
  const words = [...column("the left", 0), ...column("the next", 250)];
  expect(pagesOf(words)).toEqual([paragraph(words.map(([text]) => text).join(" "))]);
});

it.each([
  ["an ef-", "ficient desk", "an efficient desk"],
  ["a late check-", "in is free", "a late check-in is free"],
  ["reservations: a reser-", "vations desk", "reservations: a reservations desk"],
  ["e-mail us, e-", "mail is read", "e-mail us, e-mail is read"],
])("joins %s and %s", (first, second, joined) => {
  expect(
    pagesOf([
      [first, 0, 100],
      [second, 0, 112],
    ]),
  ).toEqual([paragraph(joined)]);
});

it("gives every word once, wherever it is drawn", () => {
  const place = fc.tuple(fc.nat(8), fc.nat(12), fc.constantFrom(10, 10, 10, 14));
  const property = fc.property(fc.array(place, { maxLength: 40, size: "max" }), (places) => {
    const words = places.map(([x, y, size], n) => [`w${n}w`, x * 25, y * 6, size]);
    const found = JSON.stringify(pagesOf(words)).normalize("NFKC").match(/w\d+w/g) ?? [];
    expect(found.toSorted()).toEqual(words.map(([word]) => word).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
