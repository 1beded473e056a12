import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { evaluateRecall } from "../../src/evals/memory.js";
import { evaluateWrites } from "../../src/evals/memory-writes.js";
import type { Models } from "../../src/models/types.js";
import { realModels } from "../../testing/local-models.js";
import { openScratch } from "./scratch.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { keywords: { type: "boolean" } },
});
if (positionals.length === 0) {
  throw new Error("Name folders for recall10, or .jsonl files for write quality.");
}

const local = await realModels({ rerank: false });
const models: Models = values.keywords ? { ...local, embedder: () => undefined } : local;
for (const path of positionals) {
  const scratch = await openScratch(models);
  const evaluate = statSync(path).isDirectory() ? evaluateRecall : evaluateWrites;
  console.log(path, JSON.stringify(await evaluate(scratch, path)));
  await scratch.close();
}
await local.close();
