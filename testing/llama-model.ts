import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type GgufTensor, type GgufValue, writeGguf } from "./gguf.js";

const REPOSITORY = "ibm-granite/granite-4.0-350m";
const REVISION = "bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2";

const TENSOR_NAMES: Record<string, string> = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  input_linear: "ffn_gate",
  output_linear: "ffn_down",
};
const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4 };

interface TokenizerFile {
  model: { vocab: Record<string, number>; merges: string[][] };
  added_tokens: { id: number; content: string; special: boolean }[];
}

/** The path of the test model as an 8-bit GGUF file, made on first use and then cached. */
export async function llamaModelFile(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rapport-tests");
  const path = join(cache, `granite-4.0-350m-${REVISION.slice(0, 8)}-q8_0.gguf`);
  if (existsSync(path)) return path;

  await mkdir(cache, { recursive: true });
  const work = await mkdtemp(join(cache, "converting-"));
  try {
    const [full, quantised] = [join(work, "bf16.gguf"), join(work, "q8_0.gguf")];
    await convert(full);
    await promisify(execFile)("llama-quantize", [full, quantised, "Q8_0"]);
    await rename(quantised, path);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return path;
}

async function download(file: string): Promise<Buffer> {
  const hub = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  const response = await fetch(`${hub}/${REPOSITORY}/resolve/${REVISION}/${file}`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

async function downloadJson(file: string) {
  return JSON.parse((await download(file)).toString());
}

async function convert(path: string): Promise<void> {
  const config = await downloadJson("config.json");
  const headSize = config.hidden_size / config.num_attention_heads;
  const metadata = {
    "general.architecture": "granite",
    "granite.context_length": config.max_position_embeddings,
    "granite.embedding_length": config.hidden_size,
    "granite.block_count": config.num_hidden_layers,
    "granite.feed_forward_length": config.shared_intermediate_size,
    "granite.attention.head_count": config.num_attention_heads,
    "granite.attention.head_count_kv": config.num_key_value_heads,
    "granite.attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "granite.rope.dimension_count": headSize,
    "granite.rope.freq_base": { float: config.rope_theta },
    "granite.attention.scale": { float: config.attention_multiplier },
    "granite.embedding_scale": { float: config.embedding_multiplier },
    "granite.residual_scale": { float: config.residual_multiplier },
    "granite.logit_scale": { float: config.logits_scaling },
    "tokenizer.ggml.bos_token_id": config.bos_token_id,
    "tokenizer.ggml.eos_token_id": config.eos_token_id,
    ...(await tokenizerMetadata()),
  };
  await writeGguf(path, metadata, tensorsOf(await download("model.safetensors"), headSize));
}

async function tokenizerMetadata(): Promise<Record<string, GgufValue>> {
  const { model, added_tokens }: TokenizerFile = await downloadJson("tokenizer.json");
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id, content, special } of added_tokens) {
    tokens[id] = content;
    // The server prints no control token, and must see `<tool_call>`, which is not special.
    types[id] = special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
  }
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "dbrx",
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.merges": model.merges.map((pair) => pair.join(" ")),
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": (await download("chat_template.jinja")).toString(),
  };
}

function tensorsOf(safetensors: Buffer, headSize: number): GgufTensor[] {
  const start = 8 + Number(safetensors.readBigUInt64LE(0));
  const index: Record<string, { shape: number[]; data_offsets: [number, number] }> = JSON.parse(
    safetensors.toString("utf8", 8, start),
  );
  return Object.entries(index)
    .filter(([key]) => key.endsWith(".weight"))
    .flatMap(([key, { shape, data_offsets }]): GgufTensor[] => {
      const name = ggufName(key);
      const data = safetensors.subarray(start + data_offsets[0], start + data_offsets[1]);
      const [rows = 0, columns] = shape;
      if (columns === undefined) return [{ name, shape, type: "f32", data: widen(data) }];
      if (name.includes("ffn_gate")) return gateAndUp(name, [rows / 2, columns], data);
      const rotated = /attn_[qk]\./.test(name);
      const ordered = rotated ? interleave(data, rows, headSize) : data;
      return [{ name, shape, type: "bf16", data: ordered }];
    });
}

/** The checkpoint keeps these two matrices as one, the gate first. */
function gateAndUp(name: string, shape: number[], data: Buffer): GgufTensor[] {
  const half = data.length / 2;
  return [
    { name, shape, type: "bf16", data: data.subarray(0, half) },
    { name: name.replace("ffn_gate", "ffn_up"), shape, type: "bf16", data: data.subarray(half) },
  ];
}

function ggufName(key: string): string {
  const layer = /layers\.(\d+)/.exec(key)?.[1];
  const name = TENSOR_NAMES[key.split(".").at(-2) ?? ""];
  return layer === undefined ? `${name}.weight` : `blk.${layer}.${name}.weight`;
}

/** A bfloat16 is the upper half of a float32. */
function widen(data: Buffer): Buffer {
  const wide = Buffer.alloc(data.length * 2);
  for (let at = 0; at < data.length; at += 2) data.copy(wide, at * 2 + 2, at, at + 2);
  return wide;
}

/** llama.cpp rotates neighbouring rows of a head, where the checkpoint pairs its two halves. */
function interleave(data: Buffer, rows: number, headSize: number): Buffer {
  const rowBytes = data.length / rows;
  const result = Buffer.alloc(data.length);
  for (let row = 0; row < rows; row++) {
    const place = row % headSize;
    const source = row - place + (place >> 1) + (place % 2) * (headSize / 2);
    data.copy(result, row * rowBytes, source * rowBytes, (source + 1) * rowBytes);
  }
  return result;
}
