import { z } from "zod";
import type { ModelJob, Precision } from "./built-in.js";
import { OnnxGraph } from "./onnx-graph.js";
import type { Tensor, Tensors } from "./safetensors.js";

/** Seven bits: on x86 without VNNI, products of eight-bit numbers can overflow. */
const WEIGHT_LIMIT = 63;
const TABLE_LIMIT = 127;
const ONNX_FLOAT = 1;

const configSchema = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
  hidden_act: z.literal("gelu"),
  position_embedding_type: z.literal("absolute").optional(),
  num_hidden_layers: z.number(),
  num_attention_heads: z.number(),
  layer_norm_eps: z.number(),
});

type Config = z.infer<typeof configSchema>;

/**
 * A BERT or RoBERTa encoder as an ONNX graph. It reads one sequence at a time, so it needs no
 * padding and no mask. It gives each token's state, or for `rerank` the classifier's logit.
 */
export function encoderToOnnx(
  { job, precision }: { job: ModelJob; precision: Precision },
  rawConfig: unknown,
  tensors: Tensors,
): Uint8Array {
  const { data: config } = configSchema.safeParse(rawConfig);
  if (!config) throw new Error("only BERT and RoBERTa are converted; others need an ONNX export");
  const encoder = new Encoder(config, tensors, precision);
  let states = encoder.embeddings();
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    // The classifier reads only the first token, so its last layer need not compute the others.
    const firstOnly = job === "rerank" && layer === config.num_hidden_layers - 1;
    states = encoder.layer(`encoder.layer.${layer}`, states, firstOnly);
  }
  return encoder.graph.encode(job === "rerank" ? encoder.classifier(states) : states);
}

class Encoder {
  readonly graph = new OnnxGraph();
  readonly #config: Config;
  readonly #tensors: Tensors;
  readonly #precision: Precision;

  constructor(config: Config, tensors: Tensors, precision: Precision) {
    this.#precision = precision;
    this.#config = config;
    this.#tensors = tensors;
  }

  embeddings(): string {
    const { graph } = this;
    const isBert = this.#config.model_type === "bert";
    const ids = graph.input("input_ids");
    const table = this.#tensors("embeddings.word_embeddings.weight");
    const { values, scales } = quantizeRows(table, TABLE_LIMIT);
    const rows = graph.op("Gather", [graph.constant(values, table.shape), ids]);
    const words = graph.op("Mul", [
      graph.op("Cast", [rows], { to: ONNX_FLOAT }),
      graph.op("Gather", [graph.constant(scales, [scales.length, 1]), ids]),
    ]);

    const first = graph.integers(isBert ? 0 : 2);
    const end = graph.op("Add", [graph.op("Shape", [ids], { start: 1 }), first]);
    const allPositions = this.#floats("embeddings.position_embeddings.weight");
    const positions = graph.op("Slice", [allPositions, first, end]);
    const typeIds = isBert ? graph.input("token_type_ids") : graph.integers(0);
    const allTypes = this.#floats("embeddings.token_type_embeddings.weight");
    const typed = graph.op("Add", [words, graph.op("Gather", [allTypes, typeIds])]);
    const placed = graph.op("Unsqueeze", [positions, graph.integers(0)]);
    return this.#addAndNorm("embeddings", typed, placed);
  }

  layer(name: string, states: string, firstOnly: boolean): string {
    const { graph } = this;
    const asking = firstOnly
      ? graph.op("Gather", [states, graph.integers(0)], { axis: 1 })
      : states;
    const heads = graph.op(
      "com.microsoft.MultiHeadAttention",
      [
        this.#dense(`${name}.attention.self.query`, asking),
        this.#dense(`${name}.attention.self.key`, states),
        this.#dense(`${name}.attention.self.value`, states),
      ],
      { num_heads: this.#config.num_attention_heads },
    );
    const mixed = this.#dense(`${name}.attention.output.dense`, heads);
    const attended = this.#addAndNorm(`${name}.attention.output`, mixed, asking);
    const widened = this.#dense(`${name}.intermediate.dense`, attended);
    const narrowed = this.#dense(`${name}.output.dense`, graph.op("com.microsoft.Gelu", [widened]));
    return this.#addAndNorm(`${name}.output`, narrowed, attended);
  }

  classifier(state: string): string {
    const isBert = this.#config.model_type === "bert";
    const pooled = this.#dense(isBert ? "pooler.dense" : "classifier.dense", state);
    const squashed = this.graph.op("Tanh", [pooled]);
    return this.#dense(isBert ? "classifier" : "classifier.out_proj", squashed);
  }

  #dense(name: string, input: string): string {
    const { graph } = this;
    const weight = this.#tensors(`${name}.weight`);
    const bias = this.#floats(`${name}.bias`);
    const matrixOf = (values: Float32Array | Int8Array): string =>
      graph.constant(transpose(values, weight.shape[0] ?? 1), weight.shape.toReversed());
    if (this.#precision === "float") {
      return graph.op("Add", [graph.op("MatMul", [input, matrixOf(weight.values)]), bias]);
    }
    const { values, scales } = quantizeRows(weight, WEIGHT_LIMIT);
    const inputs = [input, matrixOf(values), graph.constant(scales), "", bias];
    return graph.op("com.microsoft.DynamicQuantizeMatMul", inputs);
  }

  #addAndNorm(name: string, input: string, skip: string): string {
    const norm = [this.#floats(`${name}.LayerNorm.weight`), this.#floats(`${name}.LayerNorm.bias`)];
    const epsilon = { float: this.#config.layer_norm_eps };
    return this.graph.op("com.microsoft.SkipLayerNormalization", [input, skip, ...norm], {
      epsilon,
    });
  }

  #floats(name: string): string {
    const { values, shape } = this.#tensors(name);
    return this.graph.constant(values, shape);
  }
}

function quantizeRows(tensor: Tensor, limit: number): { values: Int8Array; scales: Float32Array } {
  const [rows = 0, width = 0] = tensor.shape;
  const values = new Int8Array(rows * width);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const source = tensor.values.subarray(row * width, (row + 1) * width);
    let largest = 0;
    for (let i = 0; i < width; i++) largest = Math.max(largest, Math.abs(source[i] ?? 0));
    const scale = largest / limit || 1;
    for (let i = 0; i < width; i++) values[row * width + i] = Math.round((source[i] ?? 0) / scale);
    scales[row] = scale;
  }
  return { values, scales };
}

function transpose(values: Float32Array | Int8Array, rows: number): Float32Array | Int8Array {
  const width = values.length / rows;
  return values.map((_, at) => values[(at % rows) * width + Math.floor(at / rows)] ?? 0);
}
