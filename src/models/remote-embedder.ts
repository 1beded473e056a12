import { z } from "zod";
import { estimateTokens, truncateTokens, withoutSecrets } from "../text/index.js";
import type { Attempt, Connection } from "./connection.js";
import { post } from "./endpoint.js";
import { failedAs, ModelError } from "./failures.js";
import type { EmbeddingSettings } from "./settings.js";
import type { Embedder, Priority } from "./types.js";
import { priced } from "./usage.js";

const LONGEST_TEXT_TOKENS = 2000;
const LIMITS = {
  interactive: { seconds: 10, patienceSeconds: 2 },
  bulk: { seconds: 120, patienceSeconds: 120 },
};

const answerSchema = z.object({
  data: z.array(z.object({ index: z.number().nullish(), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ total_tokens: z.number().nullish() }).nullish(),
});

export function remoteEmbedder(settings: EmbeddingSettings, connection: Connection): Embedder {
  const { endpoint } = connection;
  let largestBatch = endpoint.preset.batch;

  async function inBatches(
    texts: string[],
    size: number,
    priority: Priority,
  ): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    while (vectors.length < texts.length) {
      const end = vectors.length + Math.min(size, largestBatch);
      vectors.push(...(await embedBatch(texts.slice(vectors.length, end), priority)));
    }
    return vectors;
  }

  /** Servers state their batch limit only by refusing, so a refused batch is halved. */
  async function embedBatch(texts: string[], priority: Priority): Promise<Float32Array[]> {
    try {
      const options = { purpose: `embed.${priority}`, ...LIMITS[priority] };
      return await connection.call(options, (attempt) => send(texts, attempt));
    } catch (error) {
      if (texts.length === 1 || !failedAs(error, "rejected", "too_long")) throw error;
      const half = Math.ceil(texts.length / 2);
      const vectors = await inBatches(texts, half, priority);
      largestBatch = Math.min(largestBatch, half);
      return vectors;
    }
  }

  async function send(input: string[], attempt: Attempt): Promise<Float32Array[]> {
    const fields = { input: input.map(withoutSecrets), encoding_format: "float" };
    const response = await post(endpoint, "/embeddings", fields, attempt.signal);
    const { data, usage } = answerSchema.parse(await response.json());
    const inputTokens = usage?.total_tokens || estimateTokens(input.join("\n"));
    attempt.spend(priced({ inputTokens, outputTokens: 0 }, { input: settings.price, output: 0 }));

    const lengths = new Set(data.map((item) => item.embedding.length));
    if (data.length !== input.length || lengths.size !== 1) {
      const said = `${data.length} vectors of ${[...lengths]} numbers for ${input.length} texts`;
      throw new ModelError("unreadable", endpoint, { said });
    }
    return data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map((item) => unit(item.embedding));
  }

  const { dimensions } = settings.extraBody;
  return {
    id: `remote:${settings.model}${dimensions ? `:${dimensions}` : ""}`,
    embed(texts, priority = "interactive") {
      // OpenAI refuses an empty text.
      const input = texts.map((text) => truncateTokens(text, LONGEST_TEXT_TOKENS) || " ");
      return inBatches(input, largestBatch, priority);
    },
  };
}

function unit(numbers: number[]): Float32Array {
  const length = Math.hypot(...numbers) || 1;
  return Float32Array.from(numbers, (value) => value / length);
}
