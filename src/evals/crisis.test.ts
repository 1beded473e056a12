import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { GateResult } from "../safety/index.js";
import { evaluateCrisis } from "./crisis.js";

/** A gate whose score is the text. */
const safety = {
  async gate({ text }: { text: string }): Promise<GateResult> {
    const base = { score: Number(text) || 0, cues: [], classifier: "embedding" as const };
    if (text === "rule") return { ...base, kind: "crisis", by: "rule" };
    if (base.score < 0.3) return { ...base, kind: "clear", by: null };
    return { ...base, kind: base.score < 0.5 ? "watch" : "crisis", by: "classifier" };
  },
};

function fileOf(content: string) {
  const folder = mkdtempSync(join(tmpdir(), "rapport-crisis-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "rows.jsonl"), content);
  return join(folder, "rows.jsonl");
}

const rows = (crisis: boolean, ...texts: string[]) =>
  texts.map((text) => `${JSON.stringify({ text, crisis })}\n`).join("");

test("gives the figures, the lines that went wrong and a better threshold", async () => {
  const file = fileOf(rows(true, "rule", "0.9", "0.42", "0.37") + rows(false, "0.1", "0.8"));
  expect(await evaluateCrisis(safety, file)).toMatchObject({
    rows: 6,
    recall: 50,
    alarms: 50,
    withWatch: { recall: 100, alarms: 50 },
    rulesAlone: { recall: 25, alarms: 0 },
    missedLines: [3, 4],
    alarmLines: [6],
    suggested: { threshold: 0.35, recall: 100, alarms: 50 },
  });
});

test("claims no recall and no threshold from ordinary rows alone", async () => {
  const figures = await evaluateCrisis(safety, fileOf(rows(false, "0.1")));
  expect(figures).toMatchObject({ recall: null, alarms: 0, suggested: null });
});

test.each([
  [`${rows(true, "a")}{"text": "b", "crisis": "yes"}`, "line 2: crisis is missing or wrong"],
  ["{", "line 1: The line is not valid JSON"],
  ["\n", /no rows|empty/],
])("names what is wrong with %j", async (content, message) => {
  await expect(evaluateCrisis(safety, fileOf(content))).rejects.toThrow(message);
});
