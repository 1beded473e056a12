import { expect, it } from "vitest";
import { openTestKnowledge, writeFiles } from "../../testing/knowledge.js";
import { temporaryFolder } from "../../testing/store.js";
import { evaluateKnowledge } from "./knowledge.js";

async function evaluate(questions) {
  const docs = [
    { id: "pets", title: "Pets", text: "Dogs are welcome." },
    { id: "parking", title: "Parking", text: "Parking costs $20." },
  ];
  const lines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
  const folder = temporaryFolder();
  writeFiles(folder, { "docs.jsonl": lines(docs), "questions.jsonl": lines(questions) });
  return evaluateKnowledge((await openTestKnowledge()).knowledge, folder);
}

it("counts a wrong document and a missed abstention against the figures", async () => {
  const figures = await evaluate([
    { text: "Are dogs welcome?", gold: ["pets"] },
    { text: "What does parking cost?", gold: ["pets"] },
    { text: "Is there a sauna?", gold: [] },
    { text: "Is there a casino?", gold: [] },
    { text: "", gold: [] },
    { text: "Parking?", gold: [] },
  ]);
  expect(figures).toMatchObject({ hit3: 50, answers: 50, abstains: 75, balanced: 62.5 });
  expect(figures.suggested.balanced).toBeGreaterThanOrEqual(62.5);
});

it("names the line of a bad row", async () => {
  await expect(evaluate([{ text: "Dogs?" }])).rejects.toThrow("line 1: gold is missing or wrong");
});
