import { expect, test } from "vitest";
import { BLANK, merge } from "./entry.js";

const text = (first, last) => `${first}\n\nb\n\nc\n\n${last}`;
const base = { ...BLANK, title: "Spa", text: text("a", "d") };

test.each([
  [{ text: text("A", "d") }, { text: text("a", "D") }, { text: text("A", "D") }, false],
  [{ text: text("A", "d") }, { text: text("Z", "D") }, { text: text("A", "d") }, true],
  [{ text: "A" }, { staffOnly: true }, { text: "A", staffOnly: true }, false],
  [{ scope: "north" }, { text: "Z" }, { scope: "north", text: "Z" }, false],
  [{ title: "Sauna" }, { title: "Sauna" }, { title: "Sauna" }, false],
  [{ title: "Sauna" }, { title: "Baths" }, { title: "Sauna" }, true],
])("my %j and their %j give %j", (mine, theirs, both, clashes) => {
  expect(merge(base, { ...base, ...mine }, { ...base, ...theirs })).toEqual({
    entry: { ...base, ...both },
    clashes,
  });
});

test("two answers to one question are never run together", () => {
  const { entry, clashes } = merge(undefined, { ...base, text: "Yes" }, { ...base, text: "No" });
  expect([entry.text, clashes]).toEqual(["Yes", true]);
});
