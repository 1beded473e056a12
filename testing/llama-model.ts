import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type GgufTensor, type GgufValue, writeGguf } from "./gguf.js";

const REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct";
const REVISION = "a10cc1512eabd3dde888204e902eca88bddb4951";

const TENSOR_NAMES: Record<string, string> = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};
const TOKEN_TYPE = { normal: 1, control: 3 };

/** The path of the test model as an 8-bit GGUF file, made on first use and then cached. */
export async function llamaModelFile(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rapport-tests");
  const path = join(cache, `smollm2-360m-${REVISION.slice(0, 8)}-q8_0.gguf`);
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
    "general.architecture": "llama",
    "llama.context_length": config.max_position_embeddings,
    "llama.embedding_length": config.hidden_size,
    "llama.block_count": config.num_hidden_layers,
    "llama.feed_forward_length": config.intermediate_size,
    "llama.attention.head_count": config.num_attention_heads,
    "llama.attention.head_count_kv": config.num_key_value_heads,
    "llama.attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "llama.rope.dimension_count": headSize,
    "llama.rope.freq_base": { float: config.rope_theta },
    "tokenizer.ggml.bos_token_id": config.bos_token_id,
    "tokenizer.ggml.eos_token_id": config.eos_token_id,
    ...(await tokenizerMetadata()),
  };
  await writeGguf(path, metadata, tensorsOf(await download("model.safetensors"), headSize));
}

async function tokenizerMetadata(): Promise<Record<string, GgufValue>> {
  const { model, added_tokens } = await downloadJson("tokenizer.json");
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const special = new Set(added_tokens.map((token: { content: string }) => token.content));
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "smollm",
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": tokens.map((token) =>
      special.has(token) ? TOKEN_TYPE.control : TOKEN_TYPE.normal,
    ),
    "tokenizer.ggml.merges": model.merges,
    "tokenizer.ggml.add_bos_token": false,
    "tokenizer.chat_template": (await downloadJson("tokenizer_config.json")).chat_template,
  };
}

function tensorsOf(safetensors: Buffer, headSize: number): GgufTensor[] {
  const start = 8 + Number(safetensors.readBigUInt64LE(0));
  const index: Record<string, { shape: number[]; data_offsets: [number, number] }> = JSON.parse(
    safetensors.toString("utf8", 8, start),
  );
  return Object.entries(index)
    .filter(([key]) => key.endsWith(".weight"))
    .map(([key, { shape, data_offsets }]): GgufTensor => {
      const name = ggufName(key);
      const data = safetensors.subarray(start + data_offsets[0], start + data_offsets[1]);
      const [rows = 0, columns] = shape;
      if (columns === undefined) return { name, shape, type: "f32", data: widen(data) };
      const rotated = /attn_[qk]\./.test(name);
      return { name, shape, type: "bf16", data: rotated ? interleave(data, rows, headSize) : data };
    });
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
