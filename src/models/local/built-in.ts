export type ModelJob = "embedding" | "rerank";

export interface PinnedModel {
  /** Changes whenever the numbers that the model gives do. */
  id: string;
  model: string;
  revision: string;
  maxTokens: number;
  megabytes: number;
  /** SHA-256 by file name. */
  files: Record<"config.json" | "tokenizer.json" | "model.safetensors", string>;
}

export const builtIn: Record<ModelJob, PinnedModel> = {
  embedding: {
    id: "paraphrase-multilingual-MiniLM-L12-v2@e8f8c21",
    model: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    maxTokens: 256,
    megabytes: 480,
    files: {
      "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
      "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
      "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
  },
  rerank: {
    id: "mmarco-mMiniLMv2-L12-H384-v1@1427fd6",
    model: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    revision: "1427fd652930e4ba29e8149678df786c240d8825",
    maxTokens: 512,
    megabytes: 488,
    files: {
      "config.json": "cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77",
      "tokenizer.json": "62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626",
      "model.safetensors": "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
    },
  },
};

export const jobNames: Record<ModelJob, string> = {
  embedding: "embedding model",
  rerank: "reranking model",
};
