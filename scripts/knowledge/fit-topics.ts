// Fits src/knowledge/answers/topics.weights.json. Run calibrate.ts afterwards.
//   npx tsx scripts/knowledge/fit-topics.ts
import { readdirSync, readFileSync } from "node:fs";
import { fitClassifier, saveClassifier } from "../../src/classify/index.js";
import { TOPICS_FILE } from "../../src/knowledge/answers/topics.js";
import { cachedModels } from "../cached-models.js";

const folder = new URL("topics/", import.meta.url);

/** A heading such as `## parking` labels the lines under it. */
function examplesIn(name: string): { text: string; label: string }[] {
  const sections = readFileSync(new URL(name, folder), "utf8").split(/^## /m).slice(1);
  return sections.flatMap((section) => {
    const [label = "", ...lines] = section.trim().split("\n");
    return lines.map((text) => ({ text, label }));
  });
}

const embedder = (await cachedModels()).builtInEmbedder();
const written = readdirSync(folder).sort().flatMap(examplesIn);
const vectors = await embedder.embed(written.map(({ text }) => text));
const examples = written.map((example, at) => ({ ...example, vector: vectors[at] }));
const options = { embedder: embedder.id, embeddingScale: 1, cost: 10, minCount: 4 };
saveClassifier(
  TOPICS_FILE,
  await fitClassifier(examples, options),
  "Fitted on model-written examples.",
);
