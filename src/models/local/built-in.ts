import { readFileSync } from "node:fs";
import type { PreparedModel } from "./cache.js";

export type ModelJob = "embedding" | "rerank";

export interface PinnedModel {
  model: string;
  revision: string;
  precision: Precision;
  /** Changes whenever the numbers that the model gives do. */
  id: string;
  running: Pick<PreparedModel, "maxTokens" | "pooling" | "centring">;
  megabytes: number;
  /** SHA-256 by file name. */
  files: Record<"config.json" | "tokenizer.json" | "model.safetensors", string>;
}

/** Made by scripts/embedding/centring.ts. */
export const CENTRING_FILE = new URL("./centring.weights.json", import.meta.url);

export const builtIn: Record<ModelJob, PinnedModel> = {
  embedding: {
    model: "ibm-granite/granite-embedding-107m-multilingual",
    revision: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    precision: "float",
    id: "granite-embedding-107m-multilingual@d6cffd3+centred",
    running: {
      maxTokens: 256,
      pooling: "first",
      centring: JSON.parse(readFileSync(CENTRING_FILE, "utf8")),
    },
    megabytes: 223,
    files: {
      "config.json": "aa3b6a5d1d6efeacdb844fb8ba773556463af2195003ad5e70a6f014d11be9cf",
      "tokenizer.json": "7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78",
      "model.safetensors": "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283",
    },
  },
  rerank: {
    model: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    revision: "1427fd652930e4ba29e8149678df786c240d8825",
    precision: "int8",
    id: "mmarco-mMiniLMv2-L12-H384-v1@1427fd6",
    running: { maxTokens: 512, pooling: "mean" },
    megabytes: 488,
    files: {
      "config.json": "cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77",
      "tokenizer.json": "62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626",
      "model.safetensors": "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
    },
  },
};

/** The built-in embedder of 0.1.0. A workspace that names it keeps its cache and its vectors. */
const miniLM: PinnedModel = {
  model: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  precision: "int8",
  id: "paraphrase-multilingual-MiniLM-L12-v2@e8f8c21",
  running: { maxTokens: 256, pooling: "mean" },
  megabytes: 480,
  files: {
    "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
    "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
  },
};

/** The models that are known by name and by checksum. */
export const pinnedModels: Record<ModelJob, PinnedModel[]> = {
  embedding: [builtIn.embedding, miniLM],
  rerank: [builtIn.rerank],
};

export const jobNames: Record<ModelJob, string> = {
  embedding: "embedding model",
  rerank: "reranking model",
};

/**
 * What the layers compute in. `int8` is faster, but ruins a model in which a few activations are
 * far larger than the rest, as in the built-in embedder. The table of words is int8 either way.
 */
export type Precision = "float" | "int8";
