import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { merge } from "./merge.js";
import { rewrite } from "./rewrite.js";
import { readValue, withValue } from "./values.js";

const FILE = "agents/a.yaml";
const set = (text, path, value) =>
  rewrite(FILE, text, withValue(readValue(FILE, text), path, value));

test.each([
  ["a value", "a: 1 # one\nb: { c: [x] }\n", ["a"], 2, "a: 2 # one\nb: { c: [x] }\n"],
  [
    "a new section",
    "# Top\n\na:   1\n",
    ["b", "c"],
    "yes: no",
    '# Top\n\na:   1\nb:\n  c: "yes: no"\n',
  ],
  ["a removal", "a: 1\nb: 2\n# End\n", ["b"], undefined, "a: 1\n# End\n"],
  ["a list", "a:\n  - x # ex\n  - y # why\n", ["a"], ["y", "z"], "a:\n  - y # why\n  - z\n"],
  ["an item", "a: [x, y]\n", ["a", 0], undefined, "a: [y]\n"],
  [
    "an anchor",
    "a: &x [1]\nb: *x\nc: &y 1\nd: *y\n",
    ["a", 1],
    2,
    "a: &x [1, 2]\nb:\n  - 1\nc: &y 1\nd: *y\n",
  ],
  ["a removed anchor", "a: &x 1\nb: *x\n", ["a"], undefined, "b: 1\n"],
  ["an alias", "a: &x { k: 1 }\nb: *x\n", ["b", "k"], 2, "a: &x { k: 1 }\nb:\n  k: 2\n"],
  ["Windows line ends", "a: 1\r\nb: 2\r\n", ["a"], 3, "a: 3\r\nb: 2\r\n"],
  ["an empty file", "", ["a"], "007", 'a: "007"\n'],
])("an edit to %s changes nothing else", (_, text, path, value, expected) => {
  expect(set(text, path, value)).toBe(expected);
});

test.each(["# Only a comment\n", "a:\n  # b: 1\nc: 2\n"])("the comments of %j stay", (text) => {
  const edited = set(text, ["a", "z"], 1);
  expect(readValue(FILE, edited).a).toEqual({ z: 1 });
  expect(edited).toContain(/#.*/.exec(text)[0]);
});

test.each(["shop", "hotel"])("renaming the %s template's agent changes one line", (template) => {
  const text = readFileSync(`templates/${template}/agents/default.yaml`, "utf8");
  expect(set(text, ["name"], "Bo")).toBe(text.replace(/^name: .*/m, "name: Bo"));
});

test.each([
  [
    "neighbours",
    "a: 1\nb: 1\n",
    "a: 2 # m\nb: 1\n",
    "a: 1\nb: 2 # t\n",
    "a: 2 # m\nb: 2 # t\n",
    [],
  ],
  [
    "one line",
    "a: {b: 1, c: 1}\n",
    "a: {b: 2, c: 1}\n",
    "a: {b: 1, c: 2}\n",
    "a: {b: 2, c: 2}\n",
    [],
  ],
  ["one new section", "", "a:\n  b: 1\n", "a:\n  c: 1\n", "a:\n  b: 1\n  c: 1\n", []],
  ["the same change", "a: 1\n", "a: 2\n", "a: 2 # t\n", "a: 2\n", []],
  ["one value", "a: 1\n", "a: 2\n", "a: 3\n", "a: 2\n", [["a"]]],
  ["a removed section", "a: {b: 1}\nc: 1\n", "c: 1\n", "a: {b: 2}\nc: 1\n", "c: 1\n", [["a"]]],
  ["a deleted file", "a: 1\n", undefined, "a: 2\n", undefined, [[]]],
])("merging changes to %s", (_, base, mine, theirs, expected, paths) => {
  const of = (text) => new Map(text === undefined ? [] : [[FILE, text]]);
  const { files, conflicts } = merge({ base: of(base), mine: of(mine), theirs: of(theirs) });
  expect([files.get(FILE), conflicts.map(({ path }) => path)]).toEqual([expected, paths]);
});
