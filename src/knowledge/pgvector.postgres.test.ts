import { sql } from "kysely";
import { expect, it } from "vitest";
import { openTestKnowledge } from "../../testing/knowledge.js";
import { fakeModels, hashEmbedder } from "../../testing/models.js";
import { VectorCopy } from "./catalog.js";
import { indexWithPgvector, PGVECTOR_FROM, pgvectorSource } from "./pgvector.js";
import { currentVersion } from "./tables.js";

const hidden = [{ scope: "south" }, { staffOnly: true }, { validUntil: "2001-01-01" }];
const rows = Array.from({ length: 400 }, (_, n) => ({
  id: `d${n}`,
  text: `a${n % 7} a${n % 7} a${n % 7} b${n % 11} b${n % 11} c${n % 13} ${"room ".repeat(n % 5)}`,
  ...(n < 100 ? { scope: "north" } : hidden[n % 3]),
}));

it("proposes from its index the same visible passages as the scan in the process", async () => {
  const embedder = hashEmbedder();
  const files = { "rooms.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") };
  const { knowledge, store } = await openTestKnowledge({ files, models: fakeModels({ embedder }) });
  await knowledge.embedAll();
  expect(await pgvectorSource(store, embedder.id, PGVECTOR_FROM)).toBeUndefined();
  await indexWithPgvector(store, embedder.id, PGVECTOR_FROM);

  const passages = await store.db.selectFrom("knowledge_passages").selectAll().execute();
  const visible = passages.filter(({ document_id }) => Number(document_id.slice(1)) < 100);
  const query = {
    vector: (await embedder.embed(["a1 a1 a1 a1 a2 a2 b1 b1 b1 b3 c1 c1 c2 room"]))[0],
    count: 5,
    also: [visible[90].id],
    audience: { staff: false, scopes: ["north"], today: "2030-01-01" },
    accept: (id) => visible.some((passage) => passage.id === id),
  };
  const copy = new VectorCopy(embedder.id);
  await copy.follow(store.db, await currentVersion(store.db));
  const expected = [...(await copy.cosines(query))].map(([id, n]) => [id, expect.closeTo(n, 5)]);

  const source = await pgvectorSource(store, embedder.id, PGVECTOR_FROM);
  expect(Object.fromEntries(await source.cosines(query))).toEqual(Object.fromEntries(expected));
  expect(expected).toHaveLength(6);
});

it("keeps an index for the current model alone", async () => {
  const parts = {};
  const files = { "a.txt": "Dogs are welcome." };
  const { knowledge, store } = await openTestKnowledge({ files, models: fakeModels(parts) });
  for (const dimensions of [32, 64]) {
    parts.embedder = hashEmbedder({ id: `it's ${dimensions}`, dimensions });
    await knowledge.embedAll();
    await indexWithPgvector(store, parts.embedder.id, PGVECTOR_FROM);
  }
  const { rows } = await sql`select indexdef from pg_indexes
    where schemaname = current_schema() and indexdef like '%hnsw%'`.execute(store.db);
  expect(rows).toEqual([{ indexdef: expect.stringContaining("halfvec(64)") }]);
});
