import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { batchesOf } from "../src/batches.js";
import { cacheFolder } from "../src/models/local/settings.js";
import type { Embedder, Models, Reranker } from "../src/models/types.js";
import { realModels } from "../testing/local-models.js";

/** Results are saved this often, so a run that is stopped loses little. */
const SAVED_AT_ONCE = 32;

/** Model outputs by a hash of the model's id and its input. Several scripts may share the file. */
class ResultCache {
  readonly #read: Database.Statement<[Buffer], { result: Buffer }>;
  readonly #write: Database.Statement<[Buffer, Buffer]>;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    const db = new Database(join(folder, "fitting.db"), { timeout: 60_000 });
    db.pragma("journal_mode = wal");
    db.pragma("synchronous = off");
    db.exec("create table if not exists results (key blob primary key, result blob not null)");
    this.#read = db.prepare("select result from results where key = ?");
    this.#write = db.prepare("insert or replace into results values (?, ?)");
  }

  /** One result for each text. `compute` gets only the texts that have none under `scope`. */
  async results(
    scope: string[],
    texts: string[],
    compute: (texts: string[]) => Promise<Float32Array[]>,
  ): Promise<Float32Array[]> {
    const keyOf = (text: string): Buffer =>
      createHash("sha256")
        .update(JSON.stringify([...scope, text]))
        .digest();
    const missing = [...new Set(texts)].filter((text) => !this.#read.get(keyOf(text)));
    for (const batch of batchesOf(missing, SAVED_AT_ONCE)) {
      for (const [at, { buffer, byteOffset, byteLength }] of (await compute(batch)).entries()) {
        this.#write.run(keyOf(batch[at] ?? ""), Buffer.from(buffer, byteOffset, byteLength));
      }
    }
    return texts.map((text) => {
      const bytes = Uint8Array.from(this.#read.get(keyOf(text))?.result ?? []);
      return new Float32Array(bytes.buffer);
    });
  }
}

interface CachedModels extends Models {
  builtInEmbedder(): Embedder;
}

function cachedEmbedder(real: Embedder, cache: ResultCache): Embedder {
  return {
    id: real.id,
    embed: (texts) => cache.results([real.id], texts, (missing) => real.embed(missing, "bulk")),
  };
}

function cachedReranker(real: Reranker, cache: ResultCache): Reranker {
  return {
    id: real.id,
    busy: false,
    async score(query, passages) {
      const scores = await cache.results([real.id, query], passages, async (missing) =>
        (await real.score(query, missing)).map((score) => Float32Array.of(score)),
      );
      return scores.map(([score = 0]) => score);
    },
  };
}

/**
 * The built-in models, for scripts that fit and measure. What they compute is kept in `fitting.db`
 * beside the models' own files, so no text is read twice, by any script. Delete it to start afresh.
 */
export async function cachedModels(options: { rerank?: boolean } = {}): Promise<CachedModels> {
  const models = await realModels({ rerank: options.rerank ?? false });
  const cache = new ResultCache(cacheFolder(process.env));
  const embedder = cachedEmbedder(models.builtInEmbedder() as Embedder, cache);
  const realReranker = models.reranker();
  const reranker = realReranker && cachedReranker(realReranker, cache);
  return {
    ...models,
    embedder: () => embedder,
    builtInEmbedder: () => embedder,
    reranker: () => reranker,
  };
}
