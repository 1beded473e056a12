import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { batchesOf } from "../../src/batches.js";
import type { Embedder } from "../../src/models/types.js";
import { realModels } from "../../testing/local-models.js";

/** The built-in embedder. Vectors are kept in the temporary folder, so a second fit is quick. */
export async function cachedEmbedder(): Promise<Embedder> {
  const real = (await realModels({ rerank: false })).builtInEmbedder() as Embedder;
  const file = join(tmpdir(), `rapport-claim-vectors-${real.id.replace(/\W+/g, "-")}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  const known = new Map<string, string>(lines.map((line) => JSON.parse(line)));

  async function embed(texts: string[]): Promise<Float32Array[]> {
    const unknown = [...new Set(texts)].filter((text) => !known.has(text));
    for (const batch of batchesOf(
      unknown.sort((a, b) => a.length - b.length),
      256,
    )) {
      const vectors = await real.embed(batch, "bulk");
      for (const [at, text] of batch.entries()) {
        const bytes = Buffer.from(Float32Array.from(vectors[at] ?? []).buffer).toString("base64");
        known.set(text, bytes);
        appendFileSync(file, `${JSON.stringify([text, bytes])}\n`);
      }
    }
    return texts.map(
      (text) =>
        new Float32Array(Uint8Array.from(Buffer.from(known.get(text) ?? "", "base64")).buffer),
    );
  }
  return { id: real.id, embed };
}
