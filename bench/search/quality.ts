// The same real questions on SQLite and on PostgreSQL, among so many made-up passages that pgvector
// proposes the candidates. Each folder has docs.jsonl and questions.jsonl.
import { basename, join } from "node:path";
import { evaluateKnowledge } from "../../src/evals/knowledge.js";
import { PGVECTOR_FROM } from "../../src/knowledge/pgvector.js";
import type { Embedder } from "../../src/models/types.js";
import { hotelWorkspace, openApp, scratchFolder } from "../support/hotel.js";
import { startPostgres } from "../support/postgres.js";
import { makeCollection } from "./collection.js";
import { openKnowledge } from "./scratch.js";

const filler = makeCollection(PGVECTOR_FROM, 1);
const models = { rerank: { provider: "none" } };
const app = await openApp({ dir: await hotelWorkspace(scratchFolder(), { models }) });
await app.models.ready();
const local = app.models.embedder();
if (!local) throw new Error("The local embedder did not load.");

/** Both databases get the same vectors, and each is computed once. */
function remembering(real: Embedder): Embedder {
  const known = new Map<string, Float32Array>();
  return {
    id: real.id,
    async embed(texts) {
      const missing = texts.filter((text) => !known.has(text));
      const vectors = await real.embed(missing, "bulk");
      for (const [at, text] of missing.entries()) known.set(text, vectors[at] as Float32Array);
      return texts.map((text) => known.get(text) as Float32Array);
    },
  };
}

const real = remembering(local);
const postgres = await startPostgres();
const rows = [];
for (const url of [undefined, postgres.url]) {
  let inUse = filler.embedder;
  const embedder: Embedder = { id: real.id, embed: (texts) => inUse.embed(texts) };
  const { store, knowledge, index, describe } = await openKnowledge(scratchFolder(), url, embedder);
  await index(filler);
  inUse = real;
  for (const folder of process.argv.slice(2)) {
    const { hit3, balanced } = await evaluateKnowledge(knowledge, folder);
    const state = await describe();
    if (url && state.vectors !== "pgvector") throw new Error("This PostgreSQL has no pgvector.");
    rows.push({ set: basename(folder), ...state, hit3, balanced });
    await knowledge.remove(join(folder, "docs.jsonl"));
  }
  await store.close();
}
console.table(rows);
await app.close();
await postgres.crash();
