import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError } from "../errors.js";
import type { ReadOptions } from "./types.js";

const UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
/** What Chinese and English are saved in. With more to choose from, short files are misnamed. */
const CANDIDATES = ["ascii", ...UNICODE, "gb18030", "big5hkscs", "cp1252"];
/** More than jschardet looks at, so that it knows when a file goes on. */
const HEAD_BYTES = 256 * 1024;

/** What a misjudged file turns into: one whose Chinese comes after a long stretch of English. */
const GARBLED: Record<string, RegExp> = {
  ascii: /\ufffd/,
  "Windows-1252": /[\u00a1-\u00ff]{4}|(?:[\u00a4-\u00c6][@-~\u00a1-\u00fe]){4}/,
};

interface Choice {
  encoding: string;
  /** Passes decoded text on, unless it shows that the choice was wrong. */
  check(text: string): string;
}

const named = (encoding: string): Choice => ({ encoding, check: (text) => text });

async function detect(bytes: Uint8Array, name: string): Promise<Choice> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, { includeEncodings: CANDIDATES });
  if (encoding === null) {
    throw new InputError("file_binary", `${name} holds binary data, not text.`, {
      fix: "Check its extension. If it is text, name its encoding with --encoding.",
    });
  }
  return {
    encoding: encoding.toLowerCase().replace(/^(ascii|utf-8-sig)$/, "utf-8"),
    check(text) {
      if (!GARBLED[encoding]?.test(text)) return text;
      throw new InputError(
        "unknown_encoding",
        `${name} starts with too much plain English for its encoding to be told.`,
        {
          fix: "Save it as UTF-8, or name its encoding with --encoding, such as gb18030.",
        },
      );
    },
  };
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
  { name = "The file", encoding: given }: ReadOptions & { name?: string } = {},
): Promise<{ text: string; encoding: string }> {
  const { encoding, check } = given ? named(given) : await detect(bytes, name);
  const decoder = await decoderFor(encoding);
  return { text: check(decoder.write(Buffer.from(bytes)) + (decoder.end() ?? "")), encoding };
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

export async function openText(
  path: string,
  options: ReadOptions,
): Promise<{ chunks: AsyncIterable<string>; encoding: string }> {
  const { encoding, check } = options.encoding
    ? named(options.encoding)
    : await detect(await buffer(createReadStream(path, { end: HEAD_BYTES })), path);
  async function* chunks() {
    for await (const text of decodeStream(createReadStream(path), encoding)) yield check(text);
  }
  return { chunks: chunks(), encoding };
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
