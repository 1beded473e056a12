import { expect, test } from "vitest";
import { floorProblems } from "./floors.js";

const problemsOf = (files: Record<string, string>) => floorProblems(new Map(Object.entries(files)));

test("imports from below are allowed", () => {
  expect(problemsOf({ "brand/a.ts": 'import {\n  a,\n} from "../text/a.js";' })).toEqual([]);
});

test.each([
  ['import type { A } from "../cli/a.js";', "from a floor above"],
  ['const a = await import("../app.js");', "from a floor above"],
  ['export { a } from "../tasks/a.js";', "from another job"],
  ['import { a } from "../../testing/a.js";', "on no floor"],
])("%s is refused", (line, problem) => {
  expect(problemsOf({ "reviews/a.ts": line })).toEqual([expect.stringContaining(problem)]);
});

test("a turn's folders import only from earlier ones", () => {
  const problems = problemsOf({
    "conversations/flows/a.ts": 'import type { A } from "../turn/a.js";',
    "conversations/turn/b.ts": 'import { b } from "../flows/b.js";',
  });
  expect(problems).toEqual([expect.stringContaining("flows/a.ts imports conversations/turn/a.ts")]);
});

test("cycles are found between folders and between files", () => {
  const problems = problemsOf({
    "brand/a.ts": 'import type { B } from "../safety/b.js";',
    "safety/c.ts": 'import type { A } from "../brand/a.js";',
    "text/a.ts": 'import { b } from "./b.js";',
    "text/b.ts": 'import type { A } from "./a.js";',
  });
  expect(problems).toEqual([
    "folders in a cycle: brand → safety → brand",
    "files in a cycle: text/a.ts → text/b.ts → text/a.ts",
  ]);
});
