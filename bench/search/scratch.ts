import {
  createKnowledge,
  knowledgeMigrations,
  knowledgeSettings,
} from "../../src/knowledge/index.js";
import { pgvectorSource } from "../../src/knowledge/pgvector.js";
import type { Embedder } from "../../src/models/types.js";
import { createJobs, runsMigrations } from "../../src/runs/index.js";
import { createRuntime } from "../../src/runtime.js";
import { openStore, storeMigrations } from "../../src/store/index.js";
import type { Collection } from "./collection.js";

/** Knowledge with its default settings and no reranker, on SQLite unless there is a `url`. */
export async function openKnowledge(dir: string, url: string | undefined, embedder: Embedder) {
  const runtime = createRuntime();
  const migrations = [...storeMigrations, ...runsMigrations, ...knowledgeMigrations];
  const store = await openStore({ dataDir: dir, url, migrations, runtime });
  const settings = knowledgeSettings.parse({});
  const knowledge = createKnowledge({
    runtime,
    store,
    jobs: createJobs({ store, runtime }),
    models: {
      embedder: () => embedder,
      builtInEmbedder: () => embedder,
      reranker: () => undefined,
      ready: async () => {},
    },
    settings: () => settings,
    dir,
  });

  async function index({ documents }: Collection): Promise<void> {
    const lines = documents.map((document) => JSON.stringify(document)).join("\n");
    await knowledge.upload("documents.jsonl", Buffer.from(lines));
    await knowledge.embedAll();
  }

  async function describe() {
    const { passages } = await knowledge.status();
    const indexed = await pgvectorSource(store, embedder.id, passages);
    return { database: store.dialect, vectors: indexed ? "pgvector" : "in the process", passages };
  }

  return { store, knowledge, index, describe };
}
