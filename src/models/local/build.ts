import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { messageOf } from "../../errors.js";
import type { ModelJob, Precision } from "./built-in.js";
import { type PreparedModel, writeWhole } from "./cache.js";
import { encoderToOnnx } from "./encoder.js";
import { readSafetensors } from "./safetensors.js";

const positions = z.object({ max_position_embeddings: z.number().default(512) });
const poolingConfig = z.object({ pooling_mode_cls_token: z.boolean().default(false) });
const tokenizerParts = z.object({
  normalizer: z.unknown(),
  pre_tokenizer: z.unknown(),
  post_processor: z.unknown(),
  model: z.unknown(),
});

export interface BuildRequest {
  job: ModelJob;
  folder: string;
  weights: string;
  precision: Precision;
  /** The cache entry, where a converted model is written. */
  entry: string;
}

/** Turns a folder of a model's files into what is needed to run it. Blocks for seconds. */
export async function buildModel(request: BuildRequest): Promise<Omit<PreparedModel, "id">> {
  const { folder, weights, precision, entry } = request;
  const pathTo = (name: string): string => (folder === entry ? name : join(folder, name));
  const config = readJson(join(folder, "config.json"));
  tokenizerParts.parse(readJson(join(folder, "tokenizer.json")));
  const isExport = weights.endsWith(".onnx");
  const onnx = isExport ? pathTo(weights) : `model.${precision}.onnx`;
  if (!isExport) {
    const tensors = readSafetensors(join(folder, weights));
    await writeWhole(join(entry, onnx), encoderToOnnx(request, config, tensors));
  }
  return {
    onnx,
    onnxBytes: statSync(resolve(entry, onnx)).size,
    tokenizer: pathTo("tokenizer.json"),
    // RoBERTa spends two positions on padding.
    maxTokens: Math.min(512, positions.parse(config).max_position_embeddings - 2),
    pooling: poolingOf(join(folder, "1_Pooling", "config.json")),
  };
}

function poolingOf(path: string): PreparedModel["pooling"] {
  const first = existsSync(path) && poolingConfig.parse(readJson(path)).pooling_mode_cls_token;
  return first ? "first" : "mean";
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} cannot be read as JSON: ${messageOf(error)}`);
  }
}
