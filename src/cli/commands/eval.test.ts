import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

const jsonl = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\n");

test("eval scores a team's files, suggests a threshold, and leaves their database alone", async () => {
  const dir = await testWorkspace({
    files: {
      "set/docs.jsonl": jsonl({ id: "a", title: "Parking", text: "Parking is $29 a night." }),
      "set/questions.jsonl": jsonl(
        { text: "How much is parking?", gold: ["a"] },
        { text: "Do you sell helicopters?", gold: [] },
      ),
    },
  });
  const { lines, stderr } = await runCli([
    "--dir",
    dir,
    "eval",
    "knowledge",
    join(dir, "set"),
    "--json",
  ]);
  expect(lines).toMatchObject([
    { hit3: 100, balanced: 100, suggested: { threshold: expect.any(Number) } },
  ]);
  expect(stderr).toContain("knowledge.threshold");
  expect(existsSync(join(dir, ".rapport/rapport.db"))).toBe(false);
});

test("a bad row is named by its line", async () => {
  const dir = await testWorkspace({
    files: { "a.jsonl": jsonl({ text: "hi", crisis: false }, { text: "hi" }) },
  });
  const result = await runCli(["--dir", dir, "eval", "crisis", join(dir, "a.jsonl")]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("line 2") });
});
