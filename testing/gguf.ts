import { open } from "node:fs/promises";

/** Number types as GGUF counts them. */
const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, bf16: 30 };
const ALIGNMENT = 32;

export interface GgufTensor {
  name: string;
  /** Outermost first, as in PyTorch. */
  shape: number[];
  type: keyof typeof TENSOR_TYPE;
  data: Buffer;
}

export type GgufValue = string | boolean | number | { float: number } | string[] | number[];

/** Writes version 3 of the format that llama.cpp loads. */
export async function writeGguf(
  path: string,
  metadata: Record<string, GgufValue>,
  tensors: GgufTensor[],
): Promise<void> {
  const entries = Object.entries(metadata);
  const header = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) header.push(text(key), typed(value));

  let offset = 0;
  for (const { name, shape, type, data } of tensors) {
    header.push(text(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    header.push(uint32(TENSOR_TYPE[type]), uint64(offset));
    offset += data.length + padding(data).length;
  }

  const file = await open(path, "w");
  try {
    for (const part of [Buffer.concat(header), ...tensors.map((tensor) => tensor.data)]) {
      await file.writev([part, padding(part)]);
    }
  } finally {
    await file.close();
  }
}

function typed(value: GgufValue): Buffer {
  if (typeof value === "string") return Buffer.concat([uint32(TYPE.string), text(value)]);
  if (typeof value === "boolean") return Buffer.concat([uint32(TYPE.bool), Buffer.of(+value)]);
  if (typeof value === "number") return Buffer.concat([uint32(TYPE.uint32), uint32(value)]);
  if (!Array.isArray(value)) {
    return Buffer.concat([uint32(TYPE.float32), Buffer.from(Float32Array.of(value.float).buffer)]);
  }
  const itemType = typeof value[0] === "string" ? TYPE.string : TYPE.int32;
  const items = value.map((item) => (typeof item === "string" ? text(item) : uint32(item)));
  return Buffer.concat([uint32(TYPE.array), uint32(itemType), uint64(items.length), ...items]);
}

function padding(part: Buffer): Buffer {
  return Buffer.alloc((ALIGNMENT - (part.length % ALIGNMENT)) % ALIGNMENT);
}

function text(value: string): Buffer {
  const bytes = Buffer.from(value);
  return Buffer.concat([uint64(bytes.length), bytes]);
}

function uint32(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer);
}

function uint64(value: number): Buffer {
  return Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
}
