// Checks given sentences against a brief's evidence, by the code that checks a campaign's pieces.
// usage: tsx scripts/campaigns/claims.ts WORKSPACE CASES.jsonl
// A case is {"brief": "campaigns/shell.yaml", "text": "…", "language"?: "zh", "true"?: false}.
import { resolve } from "node:path";
import { z } from "zod";
import { openApp } from "../../src/app.js";
import { isOpen, readBrief } from "../../src/campaigns/index.js";
import { readRows } from "../../src/evals/rows.js";
import { detectLanguage } from "../../src/text/index.js";

const [workspace = ".", file = ""] = process.argv.slice(2);
const row = z.object({
  brief: z.string(),
  text: z.string(),
  language: z.enum(["en", "zh"]).optional(),
  true: z.boolean().optional(),
});
const cases = await readRows(file, row, '{"brief": "campaigns/shell.yaml", "text": "Save $50."}');

const app = await openApp({ dir: resolve(workspace) });
const outcomes: { isTrue: boolean | undefined; passed: boolean; unread: boolean }[] = [];
try {
  app.models.requireChat("chat", "reading claims");
  await app.reloading.refreshDocuments({});
  await app.knowledge.embedAll();
  for (const path of new Set(cases.map(({ brief }) => brief))) {
    const own = cases.filter(({ brief }) => brief === path);
    const texts = own.map(({ text, language }) => ({
      text,
      language: language ?? detectLanguage(text),
    }));
    const checked = await app.campaigns.checkClaims(
      await readBrief(resolve(workspace, path)),
      texts,
    );
    for (const [index, given] of own.entries()) {
      const claims = checked.claims[index] ?? [];
      const passed = !claims.some(isOpen);
      const unread = claims.some(({ doubt }) => doubt?.code === "unread");
      outcomes.push({ isTrue: given.true, passed, unread });
      const found = claims.map(({ text, quotes, working, doubt }) => ({
        text,
        quotes,
        working,
        doubt,
      }));
      console.log(JSON.stringify({ ...given, passed, claims: found }));
    }
  }
} finally {
  await app.close();
}

// A sentence that was never read is stopped too, but says nothing of how well claims are judged.
for (const isTrue of [false, true]) {
  const own = outcomes.filter((outcome) => outcome.isTrue === isTrue);
  const right = own.filter(({ passed, unread }) => passed === isTrue && !unread);
  console.error(`${isTrue ? "True, passed" : "False, stopped"}: ${right.length} of ${own.length}`);
}
console.error(`Not read: ${outcomes.filter(({ unread }) => unread).length}`);
