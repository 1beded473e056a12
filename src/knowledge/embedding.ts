import { reportOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import { inTurn } from "../pacing.js";
import type { Jobs } from "../runs/types.js";
import type { OnProgress, Runtime } from "../runtime.js";
import { quantize } from "../search/index.js";
import type { Db, Store, Tx } from "../store/types.js";
import { withContext } from "./chunk.js";
import { countDocuments } from "./documents.js";
import { indexWithPgvector } from "./pgvector.js";
import { nextVersion } from "./tables.js";

const BATCH = 32;
/** Catches what a process without its embedder left undone, and a change of model. */
const SWEEP_MS = 60_000;

interface EmbeddingDeps {
  runtime: Runtime;
  store: Store;
  jobs: Jobs;
  models: Pick<Models, "embedder" | "ready">;
}

export interface Embedding {
  queue(tx: Tx): Promise<void>;
  /** Ahead of the job, which still covers it if the embedder is absent or fails. */
  embedSource(source: string): Promise<void>;
  embedAll(options?: { onProgress?: OnProgress }): Promise<void>;
}

export async function countVectors(db: Db, model: string): Promise<number> {
  const { count } = await db
    .selectFrom("knowledge_vectors")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("model", "=", model)
    .executeTakeFirstOrThrow();
  return Number(count);
}

function withoutVector(db: Db, model: string, after: string, source?: string) {
  return db
    .selectFrom("knowledge_passages as passage")
    .innerJoin("knowledge_documents as document", "document.id", "passage.document_id")
    .leftJoin("knowledge_vectors as vector", (join) =>
      join.onRef("vector.passage_id", "=", "passage.id").on("vector.model", "=", model),
    )
    .select(["passage.id", "document.title", "passage.heading", "passage.text"])
    .where("vector.passage_id", "is", null)
    .where("passage.id", ">", after)
    .$if(source !== undefined, (query) => query.where("document.source", "=", source ?? ""))
    .orderBy("passage.id")
    .limit(BATCH)
    .execute();
}

/** A passage has one vector: that of a new model takes the place of the old. */
async function saveVectors(tx: Tx, model: string, made: Map<string, Uint8Array>): Promise<void> {
  const version = await nextVersion(tx);
  const ids = [...made.keys()];
  const present = await tx
    .selectFrom("knowledge_passages")
    .select("id")
    .where("id", "in", ids)
    .execute();
  await tx.deleteFrom("knowledge_vectors").where("passage_id", "in", ids).execute();
  const rows = [...made]
    .filter(([id]) => present.some((passage) => passage.id === id))
    .map(([passage_id, vector], position) => ({ model, passage_id, vector, version, position }));
  if (rows.length > 0) await tx.insertInto("knowledge_vectors").values(rows).execute();
}

/** Gives every passage a vector of the current embedder, in the background. */
export function createEmbedding({ runtime, store, jobs, models }: EmbeddingDeps): Embedding {
  const oneAtATime = inTurn();
  const watchers = new Set<OnProgress>();

  async function embedBatch(embedder: Embedder, after: string, source?: string): Promise<string[]> {
    const passages = await withoutVector(store.db, embedder.id, after, source);
    if (passages.length === 0) return [];
    const vectors = await embedder.embed(passages.map(withContext), "bulk");
    const made = new Map<string, Uint8Array>();
    for (const [index, { id }] of passages.entries()) {
      const vector = vectors[index];
      if (vector) made.set(id, quantize(vector));
    }
    await store.write((tx) => saveVectors(tx, embedder.id, made));
    return [...made.keys()];
  }

  async function embedWith(embedder: Embedder, total: number, signal?: AbortSignal): Promise<void> {
    let done = 0;
    let after = "";
    while (models.embedder()?.id === embedder.id) {
      signal?.throwIfAborted();
      const ids = await embedBatch(embedder, after);
      // Only a pass from the start can tell that none is left: new passages sort anywhere.
      if (ids.length === 0 && after === "") return;
      after = ids.at(-1) ?? "";
      done += ids.length;
      const progress = { label: "Embedding passages", done, total: Math.max(total, done) };
      if (ids.length > 0) for (const watcher of watchers) watcher(progress);
    }
  }

  async function embedMissing(signal?: AbortSignal): Promise<void> {
    const embedder = models.embedder();
    if (!embedder) return;
    const { passages } = await countDocuments(store.db);
    const missing = passages - (await countVectors(store.db, embedder.id));
    if (missing > 0) await embedWith(embedder, missing, signal);
    if (models.embedder()?.id !== embedder.id) return embedMissing(signal);
    await indexWithPgvector(store, embedder.id, passages);
  }

  const run = ({ signal }: { signal: AbortSignal }): Promise<void> =>
    oneAtATime(() => embedMissing(signal));
  const enqueue = jobs.define({
    name: "knowledge.embed",
    concurrency: 1,
    run: (_payload, context) => run(context),
  });
  jobs.schedule("knowledge.embed-missing", SWEEP_MS, run);

  return {
    queue: (tx) => enqueue(tx, {}, { key: "all" }),

    async embedSource(source) {
      const embedder = models.embedder();
      try {
        let after: string | undefined = "";
        while (embedder && after !== undefined) {
          after = (await embedBatch(embedder, after, source)).at(-1);
        }
      } catch (error) {
        runtime.log.warn({ code: reportOf(error).code }, "The embedder failed; a job will retry");
      }
    },

    async embedAll({ onProgress } = {}) {
      await models.ready();
      const watcher: OnProgress = (progress) => onProgress?.(progress);
      watchers.add(watcher);
      await oneAtATime(embedMissing).finally(() => watchers.delete(watcher));
    },
  };
}
