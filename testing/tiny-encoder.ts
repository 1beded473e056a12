import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WIDTH = 16;
const POSITIONS = 32;
const WORDS = ["[UNK]", "[CLS]", "[SEP]", ..."a b pool opens late parcel lost".split(" ")];

/** The files of a real BERT with one layer and seeded weights: small enough for any test. */
export function tinyEncoderFiles(seed = 1, dtype: "F32" | "BF16" = "F32"): Record<string, Buffer> {
  const config = {
    model_type: "bert",
    hidden_act: "gelu",
    num_hidden_layers: 1,
    num_attention_heads: 2,
    layer_norm_eps: 1e-12,
    max_position_embeddings: POSITIONS,
  };
  const vocab = Object.fromEntries(WORDS.map((word, id) => [word, id]));
  const tokenizer = {
    added_tokens: [],
    normalizer: null,
    decoder: null,
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
    model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
  };
  return {
    "config.json": Buffer.from(JSON.stringify(config)),
    "tokenizer.json": Buffer.from(JSON.stringify(tokenizer)),
    "model.safetensors": safetensors(shapes(), seed, dtype),
  };
}

export function writeFiles(folder: string, files: Record<string, Buffer>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

function shapes(): [name: string, shape: number[]][] {
  const layer = "encoder.layer.0";
  const withBias = (name: string, ...shape: number[]): [string, number[]][] => [
    [`${name}.weight`, shape],
    [`${name}.bias`, shape.slice(0, 1)],
  ];
  const square = [
    ...["query", "key", "value"].map((part) => `${layer}.attention.self.${part}`),
    ...["attention.output", "intermediate", "output"].map((part) => `${layer}.${part}.dense`),
    "pooler.dense",
  ];
  const normed = ["embeddings", `${layer}.attention.output`, `${layer}.output`];
  return [
    ["embeddings.word_embeddings.weight", [WORDS.length, WIDTH]],
    ["embeddings.position_embeddings.weight", [POSITIONS, WIDTH]],
    ["embeddings.token_type_embeddings.weight", [2, WIDTH]],
    ...square.flatMap((name) => withBias(name, WIDTH, WIDTH)),
    ...normed.flatMap((name) => withBias(`${name}.LayerNorm`, WIDTH)),
    ...withBias("classifier", 1, WIDTH),
  ];
}

function safetensors(tensors: [string, number[]][], seed: number, dtype: string): Buffer {
  const size = dtype === "F32" ? 4 : 2;
  let end = 0;
  const entries = tensors.map(([name, shape]) => {
    const start = end;
    end += size * shape.reduce((count, length) => count * length);
    return [name, { dtype, shape, data_offsets: [start, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const floats = Float32Array.from({ length: end / size }, (_, at) => Math.sin(seed + at * at));
  const values =
    size === 4 ? floats : Uint16Array.from(new Uint32Array(floats.buffer), (bits) => bits >>> 16);
  const length = BigUint64Array.of(BigInt(header.length));
  return Buffer.concat([Buffer.from(length.buffer), header, Buffer.from(values.buffer)]);
}
