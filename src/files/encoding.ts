import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { InputError } from "../errors.js";
import type { ReadOptions } from "./types.js";

const UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
/** What Chinese and English are saved in. With more to choose from, short files are misnamed. */
const CANDIDATES = ["ascii", ...UNICODE, "gb18030", "big5hkscs", "cp1252"];
const SAMPLE_CHUNKS = 3;

/** jschardet weighs only the start of its input, and lines of plain ASCII tell it nothing. */
function fromFirstTellingLine(bytes: Uint8Array): Uint8Array {
  // An early zero is UTF-16 without a BOM.
  const telling = bytes.findIndex((byte, at) => byte > 0x7f || (byte === 0 && at < 64));
  return bytes.subarray(bytes.lastIndexOf(0x0a, Math.max(telling, 0)) + 1);
}

async function detectEncoding(bytes: Uint8Array, name: string): Promise<string> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(fromFirstTellingLine(bytes), {
    maxBytes: Math.max(bytes.length, 1),
    includeEncodings: CANDIDATES,
  });
  if (encoding === null) {
    throw new InputError("file_binary", `${name} holds binary data, not text.`, {
      fix: "Check its extension. If it is text, name its encoding with --encoding.",
    });
  }
  return encoding.toLowerCase().replace(/^(ascii|utf-8-sig)$/, "utf-8");
}

async function decoderFor(encoding: string) {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new InputError("unknown_encoding", `"${encoding}" is not a known encoding.`, {
    fix: "Use a name such as utf-8, utf-16le, gb18030, big5 or windows-1252.",
  });
}

/** Bytes as text without a BOM, and the encoding that was used. `name` is for error messages. */
export async function decodeText(
  bytes: Uint8Array,
  options: ReadOptions & { name?: string } = {},
): Promise<{ text: string; encoding: string }> {
  const encoding = options.encoding ?? (await detectEncoding(bytes, options.name ?? "The file"));
  const decoder = await decoderFor(encoding);
  return { text: decoder.write(Buffer.from(bytes)) + (decoder.end() ?? ""), encoding };
}

/** Text as its bytes arrive. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array | string>,
  encoding: string,
): AsyncGenerator<string> {
  const decoder = await decoderFor(encoding);
  for await (const chunk of chunks) {
    yield typeof chunk === "string" ? chunk : decoder.write(Buffer.from(chunk));
  }
  yield decoder.end() ?? "";
}

/** A file too large to hold is judged from where it stops being plain ASCII. */
async function sampleOf(path: string): Promise<Buffer> {
  const sample: Buffer[] = [];
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    if (sample.length > 0 || !isAscii(chunk) || chunk.includes(0)) sample.push(chunk);
    if (sample.length === SAMPLE_CHUNKS) break;
  }
  return Buffer.concat(sample);
}

export async function openText(
  path: string,
  options: ReadOptions,
): Promise<{ chunks: AsyncIterable<string>; encoding: string }> {
  const encoding = options.encoding ?? (await detectEncoding(await sampleOf(path), path));
  const bytes = { [Symbol.asyncIterator]: () => createReadStream(path)[Symbol.asyncIterator]() };
  return { chunks: decodeStream(bytes, encoding), encoding };
}

/** Turns CRLF and CR into LF, also where a CRLF is split between two chunks. */
export async function* withPlainNewlines(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    const rest = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    yield rest.replace(/\r\n?/g, "\n");
  }
}
