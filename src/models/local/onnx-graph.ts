import proto, { type onnx as Onnx } from "onnx-proto";

const { ModelProto, TensorProto, AttributeProto } = proto.onnx;
const { FLOAT, INT8, INT64 } = TensorProto.DataType;

/** A plain number is an integer attribute. */
type Attributes = Record<string, number | { float: number }>;

/** Writes an ONNX graph. Values are passed around by name. */
export class OnnxGraph {
  readonly #nodes: Onnx.INodeProto[] = [];
  readonly #constants: Onnx.ITensorProto[] = [];
  readonly #inputs: Onnx.IValueInfoProto[] = [];

  /** One row of whole numbers, of any length. */
  input(name: string): string {
    const shape = { dim: [{ dimValue: 1 }, { dimParam: "tokens" }] };
    this.#inputs.push({ name, type: { tensorType: { elemType: INT64, shape } } });
    return name;
  }

  constant(values: Float32Array | Int8Array, dims: number[] = [values.length]): string {
    return this.#store(values instanceof Int8Array ? INT8 : FLOAT, values, dims);
  }

  integers(...values: number[]): string {
    return this.#store(INT64, BigInt64Array.from(values, BigInt), [values.length]);
  }

  /** `type` may name a domain, as in `com.microsoft.Gelu`. An empty input is one left out. */
  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `value${this.#nodes.length}`;
    const dot = type.lastIndexOf(".");
    this.#nodes.push({
      opType: type.slice(dot + 1),
      domain: type.slice(0, Math.max(dot, 0)),
      input: inputs,
      output: [name],
      attribute: Object.entries(attributes).map(([key, value]) =>
        typeof value === "number"
          ? { name: key, type: AttributeProto.AttributeType.INT, i: value }
          : { name: key, type: AttributeProto.AttributeType.FLOAT, f: value.float },
      ),
    });
    return name;
  }

  encode(output: string): Uint8Array {
    return ModelProto.encode({
      irVersion: 8,
      opsetImport: [
        { domain: "", version: 17 },
        { domain: "com.microsoft", version: 1 },
      ],
      graph: {
        name: "encoder",
        node: this.#nodes,
        initializer: this.#constants,
        input: this.#inputs,
        output: [{ name: output, type: { tensorType: { elemType: FLOAT } } }],
      },
    }).finish();
  }

  #store(dataType: number, values: ArrayBufferView, dims: number[]): string {
    const name = `constant${this.#constants.length}`;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dataType, dims, rawData });
    return name;
  }
}
