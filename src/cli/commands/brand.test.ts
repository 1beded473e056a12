import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

const files = {
  "brand.yaml": "forbidden: [cheap, { term: sale, channels: [ads] }]",
  "draft.md": "# Spring\n\nOur cheap rooms.\n",
};

it("answers each line, and exits with 1 when one fails", async () => {
  const dir = await testWorkspace({ files });
  const input = [{ text: "sale" }, { text: "😀 sale", channel: "ads" }];
  const { code, lines } = await runCli(["--dir", dir, "brand", "check", "--jsonl"], input);
  expect(lines).toMatchObject([
    { passed: true, score: 1, violations: [] },
    { passed: false, violations: [{ rule: "forbidden:sale", text: "sale", start: 3, end: 7 }] },
  ]);
  expect(code).toBe(1);
});

it("names a file that it cannot read, and goes on to the next", async () => {
  const dir = await testWorkspace({ files });
  const paths = [join(dir, "missing.md"), join(dir, "draft.md")];
  const { code, stdout, stderr } = await runCli(["--dir", dir, "brand", "check", ...paths]);
  expect(stderr).toContain("missing.md");
  expect(stdout).toBe(`${paths[1]}:3:5: block: Do not say "cheap".\n`);
  expect(code).toBe(2);
});
