import { readFileSync } from "node:fs";
import type { Tokenizer } from "@huggingface/tokenizers";
import type * as Ort from "onnxruntime-web";
import type { PreparedModel } from "./cache.js";
import { centred, unit } from "./centring.js";
import { loadTokenizer } from "./tokenizer.js";

export type RuntimeName = "onnxruntime-node" | "onnxruntime-web";

/** No token is this long on average, so what is cut here would be cut as tokens anyway. */
const MAX_CHARACTERS_A_TOKEN = 12;
const SPECIAL_TOKENS = 4;

export interface RunningModel {
  runtime: RuntimeName;
  embed(text: string): Promise<Float32Array>;
  score(query: string, passage: string): Promise<number>;
  release(): Promise<void>;
}

export async function loadModel(
  model: PreparedModel,
  options: { threads: number; runtime?: RuntimeName },
): Promise<RunningModel> {
  const { ort, runtime } = await loadRuntime(options.runtime);
  const session = await openSession(ort, runtime, model.onnx, options.threads);
  const tokenizer = loadTokenizer(model.tokenizer);

  const run = async (text: string, pair?: string): Promise<Ort.Tensor> => {
    const rows = encode(tokenizer, model.maxTokens, text, pair);
    const feeds = session.inputNames.map((name) => {
      const row = rows[name];
      if (!row) throw new Error(`the model asks for an unknown input, ${name}`);
      return [name, new ort.Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length])];
    });
    const outputs = await session.run(Object.fromEntries(feeds));
    const output = outputs.sentence_embedding ?? outputs[session.outputNames[0] ?? ""];
    if (!output) throw new Error("the model gives no output");
    return output;
  };

  return {
    runtime,
    async embed(text) {
      const vector = pool(await run(text.trim()), model.pooling);
      return model.centring ? centred(vector, model.centring) : vector;
    },
    score: async (query, passage) => logitOf(await run(query, passage)),
    release: () => session.release(),
  };
}

async function loadRuntime(
  wanted?: RuntimeName,
): Promise<{ ort: typeof Ort; runtime: RuntimeName }> {
  // Named through a variable because it is optional: the source must compile without it.
  const native: RuntimeName = "onnxruntime-node";
  const found = wanted === "onnxruntime-web" ? undefined : await import(native).catch(() => {});
  if (found) return { ort: found, runtime: native };
  return { ort: await import("onnxruntime-web"), runtime: "onnxruntime-web" };
}

function openSession(
  ort: typeof Ort,
  runtime: RuntimeName,
  path: string,
  threads: number,
): Promise<Ort.InferenceSession> {
  const errorsOnly = { logSeverityLevel: 3 } as const;
  if (runtime === "onnxruntime-web") {
    // Its further threads would be workers that keep the process alive.
    ort.env.wasm.numThreads = 1;
    return ort.InferenceSession.create(readFileSync(path), errorsOnly);
  }
  return ort.InferenceSession.create(path, {
    ...errorsOnly,
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });
}

/** Cuts the text to fit. Of a pair, the first may take half of the room at most. */
function encode(
  tokenizer: Tokenizer,
  maxTokens: number,
  text: string,
  pair: string | undefined,
): Record<string, number[]> {
  const tokenize = (part: string, limit: number): string[] =>
    tokenizer.tokenize(part.slice(0, limit * MAX_CHARACTERS_A_TOKEN)).slice(0, limit);
  const room = maxTokens - SPECIAL_TOKENS;
  const first = tokenize(text, pair === undefined ? room : Math.floor(room / 2));
  const second = pair === undefined ? null : tokenize(pair, room - first.length);
  const joined: { tokens: string[]; token_type_ids?: number[] } = tokenizer.post_processor?.(
    first,
    second,
    true,
  ) ?? { tokens: [...first, ...(second ?? [])] };
  const unknown: number = tokenizer.model?.unk_token_id ?? 0;
  return {
    input_ids: joined.tokens.map((token) => tokenizer.token_to_id(token) ?? unknown),
    token_type_ids: joined.token_type_ids ?? joined.tokens.map(() => 0),
    attention_mask: joined.tokens.map(() => 1),
  };
}

/** One unit vector from the tokens' states. */
function pool(output: Ort.Tensor, pooling: PreparedModel["pooling"]): Float32Array {
  const states = output.data as Float32Array;
  const width = output.dims.at(-1) ?? 0;
  if (width < 2) throw new Error("it gives a score, not a vector, so it is no embedding model");
  const sum = new Float32Array(width);
  const end = pooling === "first" ? width : states.length;
  for (let from = 0; from < end; from += width) {
    for (let i = 0; i < width; i++) sum[i] = (sum[i] ?? 0) + (states[from + i] ?? 0);
  }
  return unit(sum);
}

function logitOf({ data }: Ort.Tensor): number {
  if (data.length !== 1) throw new Error("it gives no single score, so it is no reranking model");
  return Number(data[0]);
}
