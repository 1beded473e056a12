import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fakeModels } from "../../testing/models.js";
import { temporaryFolder } from "../../testing/store.js";
import { createUnderstanding, understandingSettings } from "../conversations/understand/index.js";
import { createRuntime } from "../runtime.js";
import { renderBuiltIn } from "../workspace/index.js";
import { evaluateEmotion } from "./emotion.js";
import { evaluateIntents } from "./intents.js";

const understanding = createUnderstanding({
  runtime: createRuntime(),
  models: fakeModels(),
  prompt: renderBuiltIn,
  settings: () => understandingSettings.parse({}),
  timeZone: () => "UTC",
});

function folderOf(files: Record<string, object[]>): string {
  const folder = temporaryFolder();
  for (const [name, rows] of Object.entries(files)) {
    writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join("\r\n"));
  }
  return folder;
}

const examples = [
  { text: "track my parcel", intent: "track" },
  { text: "send an invoice", intent: "invoice" },
];

test("a rejection counts as a miss, and a better threshold is suggested", async () => {
  const rows = [
    { text: "parcel tracking", intent: "track" },
    { text: "zzz", intent: "invoice" },
    { text: "is there a sauna", intent: null },
  ];
  const path = folderOf({ "examples.jsonl": examples, "test.jsonl": rows });
  const figures = await evaluateIntents({ understanding, path, threshold: 1 });
  expect(figures).toMatchObject({ inscope: 0, outofscope: 100, balanced: 50 });
  expect(figures.confusions).toContainEqual({ expected: "track", got: null, rows: 1 });
  expect(figures.suggested).toMatchObject({ threshold: 0.5, inscope: 50, balanced: 75 });
});

test("a test row of an intent without examples is refused, with its line", async () => {
  const path = folderOf({
    "examples.jsonl": examples,
    "test.jsonl": [{ text: "a", intent: "trak" }],
  });
  await expect(evaluateIntents({ understanding, path, threshold: 0.5 })).rejects.toThrow(
    /line 1: trak/,
  );
});

test("emotions are scored whole and one by one", async () => {
  const rows = ["angry", "happy"].map((emotion) => ({ text: "I am furious with you", emotion }));
  const path = join(folderOf({ "rows.jsonl": rows }), "rows.jsonl");
  const { accuracy, emotions } = await evaluateEmotion({ understanding, path });
  expect(accuracy).toBe(50);
  expect(emotions).toContainEqual({ name: "angry", rows: 1, recall: 100, precision: 50 });
});
