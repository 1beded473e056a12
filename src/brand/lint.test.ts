import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it, onTestFinished } from "vitest";
import { brandSettings, compileRules, lintFile, MOST_CHARACTERS_CHECKED } from "./index.js";

const rules = compileRules(brandSettings.parse({ forbidden: ["cheap", "最佳"] }));
const DRAFT =
  "# 春季活动\n\n我们的酒店是您出行的最佳选择，欢迎预订。\nA **cheap** stay, so cheap.\n";

async function saved(bytes) {
  const folder = await mkdtemp(join(tmpdir(), "rapport-lint-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "draft.md"), bytes);
  return join(folder, "draft.md");
}

it.each([
  ["UTF-8", Buffer.from(DRAFT)],
  ["UTF-16 with CRLF", Buffer.from(`\ufeff${DRAFT.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["GB18030", iconv.encode(DRAFT, "gb18030")],
])("gives lines and columns in a file saved as %s", async (_name, bytes) => {
  const { violations } = await lintFile(rules, await saved(bytes));
  expect(violations.map(({ line, column }) => `${line}:${column}`)).toEqual([
    "3:11",
    "4:5",
    "4:22",
  ]);
});

it("refuses a file past the limit", async () => {
  const path = await saved("a".repeat(MOST_CHARACTERS_CHECKED + 1));
  await expect(lintFile(rules, path)).rejects.toMatchObject({ code: "file_too_large" });
});
