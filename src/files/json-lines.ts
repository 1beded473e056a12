import { messageOf } from "../errors.js";
import { checkFile } from "./disk.js";
import { decodeStream, openText, withPlainNewlines } from "./encoding.js";
import { limits } from "./limits.js";
import type { JsonLine, ReadOptions } from "./types.js";

/** What Chinese in another encoding turns into in a stream, whose encoding is not detected.  */
const NOT_UTF8 = /\ufffd.?\ufffd/;

/** A line past the limit is cut just past it, so that it is never held whole. */
async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of withPlainNewlines(chunks)) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      line += piece.slice(0, limits.rowCharacters + 1 - line.length);
    }
  }
  yield line;
}

function parseLine(text: string, line: number, isStream: boolean): JsonLine {
  if (text.length > limits.rowCharacters) {
    return { line, error: `The line is longer than ${limits.rowCharacters} characters.` };
  }
  if (text.includes("\0")) return { line, error: "The line is binary or UTF-16. Send UTF-8." };
  if (isStream && NOT_UTF8.test(text))
    return { line, error: "The line is not valid UTF-8. Send UTF-8." };
  try {
    return { line, value: JSON.parse(text.trim()) };
  } catch (error) {
    return { line, error: `The line is not valid JSON (${messageOf(error)}).` };
  }
}

export async function* parseJsonLines(
  chunks: AsyncIterable<string>,
  isStream = false,
): AsyncGenerator<JsonLine> {
  let line = 0;
  for await (const text of splitLines(chunks)) {
    line += 1;
    if (text.trim() || text.length > limits.rowCharacters) yield parseLine(text, line, isStream);
  }
}

/**
 * Yields each line that is not blank as soon as it is whole, and a bad line as an error in its
 * place. A file's encoding is detected. A stream is UTF-8, since detection would have to wait.
 */
export async function* readJsonLines(
  source: string | AsyncIterable<Uint8Array | string>,
  options: ReadOptions = {},
): AsyncGenerator<JsonLine> {
  if (typeof source !== "string") {
    yield* parseJsonLines(decodeStream(source, options.encoding ?? "utf-8"), !options.encoding);
    return;
  }
  await checkFile(source, limits.tableBytes);
  yield* parseJsonLines((await openText(source, options)).chunks);
}
