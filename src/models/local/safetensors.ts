import { readFileSync } from "node:fs";
import { z } from "zod";

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

/** A tensor by its name, with or without the prefix that a task's head adds. */
export type Tensors = (name: string) => Tensor;

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** The format: the header's length in 8 bytes, the header as JSON, then the tensors. */
export function readSafetensors(path: string): Tensors {
  const file = readFileSync(path);
  const start = file.length > 8 ? 8 + Number(file.readBigUInt64LE()) : Number.POSITIVE_INFINITY;
  if (start > file.length) throw new Error(`${path} is not a safetensors file`);
  const header: Record<string, unknown> = JSON.parse(file.toString("utf8", 8, start));

  return (name) => {
    const found = header[name] ?? header[`bert.${name}`] ?? header[`roberta.${name}`];
    if (!found) throw new Error(`${path} has no tensor ${name}`);
    const { dtype, shape, data_offsets: offsets } = entrySchema.parse(found);
    if (dtype !== "F32" && dtype !== "BF16") {
      throw new Error(`${path} holds ${dtype} numbers; only F32 and BF16 are converted`);
    }
    if (start + offsets[1] > file.length) throw new Error(`${path} is cut short`);
    const from = file.byteOffset + start;
    const bytes = file.buffer.slice(from + offsets[0], from + offsets[1]);
    return { shape, values: dtype === "F32" ? new Float32Array(bytes) : widen(bytes) };
  };
}

/** A BF16 number is the upper half of a 32-bit float. */
function widen(bytes: ArrayBufferLike): Float32Array {
  const bits = new Uint32Array(new Uint16Array(bytes));
  for (let i = 0; i < bits.length; i++) bits[i] = (bits[i] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}
