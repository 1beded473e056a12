// Search over a large collection, apart from the models: its time, and its share of the exact top
// ten. With --data, a second run reuses what the first one indexed.
//   npx tsx bench/search/run.ts [--url postgres://…] [--passages 100000] [--data FOLDER]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { findMatches } from "../../src/knowledge/candidates.js";
import { Catalog, type VectorSource } from "../../src/knowledge/catalog.js";
import { weighKeywords } from "../../src/knowledge/keywords.js";
import { currentVersion } from "../../src/knowledge/tables.js";
import { dot } from "../../src/search/index.js";
import { detectLanguage } from "../../src/text/index.js";
import { percentile, rounded, timed } from "../support/figures.js";
import { makeCollection } from "./collection.js";
import { openKnowledge } from "./scratch.js";

const TIMED = 200;
const COMPARED = 40;

const { values: options } = parseArgs({
  options: {
    url: { type: "string" },
    data: { type: "string" },
    passages: { type: "string", default: "100000" },
  },
});
const collection = makeCollection(Number(options.passages), TIMED);
const { questions, embedder } = collection;
const dir = options.data ?? mkdtempSync(join(tmpdir(), "rapport-bench-"));
mkdirSync(dir, { recursive: true });
const { store, knowledge, index, describe } = await openKnowledge(dir, options.url, embedder);

/** Compares the question with every passage, on vectors that were never quantized. */
async function everyVector(): Promise<VectorSource> {
  const rows = await store.db.selectFrom("knowledge_passages").select(["id", "text"]).execute();
  const vectors = await embedder.embed(rows.map(({ text }) => text));
  return {
    cosines: async ({ vector }) =>
      new Map(rows.map(({ id }, at) => [id, dot(vector, vectors[at] ?? [])])),
  };
}

async function shareOfExactTopTen(): Promise<number> {
  const catalog = new Catalog();
  await catalog.follow(store.db, await currentVersion(store.db));
  const snapshot = { catalog, vectors: await everyVector() };
  let found = 0;
  for (const text of questions.slice(0, COMPARED)) {
    const [vector = new Float32Array()] = await embedder.embed([text]);
    const query = {
      text,
      language: detectLanguage(text),
      keywords: weighKeywords(text, catalog.passages),
      audience: { staff: false, today: "2000-01-01" },
      meaning: { vector, likeness: (cosine: number) => cosine },
    };
    const exact = (await findMatches(snapshot, query, 10)).slice(0, 10);
    const { hits } = await knowledge.search(text, { top: 10 });
    found += exact.filter(({ id }) => hits.some((hit) => hit.id === id)).length;
  }
  return found / (10 * Math.min(COMPARED, questions.length));
}

const indexMs = await timed(() => index(collection));
const firstMs = await timed(() => knowledge.search("start"));
const times: number[] = [];
for (const text of questions) times.push(await timed(() => knowledge.search(text, { top: 10 })));

console.table({
  ...(await describe()),
  "indexing, s": Math.round(indexMs / 1000),
  "first search, ms": Math.round(firstMs),
  "p50, ms": rounded(percentile(times, 0.5)),
  "p95, ms": rounded(percentile(times, 0.95)),
});
console.log(
  `Of the exact top ten, ${(100 * (await shareOfExactTopTen())).toFixed(1)}% were found.`,
);
await store.close();
if (!options.data) rmSync(dir, { recursive: true });
