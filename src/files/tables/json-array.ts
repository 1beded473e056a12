import { JSONParser, TokenType } from "@streamparser/json";
import { InputError, messageOf } from "../../errors.js";
import { withPlainNewlines } from "../encoding.js";
import type { JsonLine } from "../types.js";

/** Lists may be the whole file, or sit in an object at its top, as in `{"reviews": [...]}`. */
function itemParser(isWrapped: boolean, currentLine: () => number, found: JsonLine[]): JSONParser {
  const parser = new JSONParser({ paths: [isWrapped ? "$.*.*" : "$.*"], keepStack: false });
  const itemDepth = isWrapped ? 2 : 1;
  let depth = 0;
  let line = 1;
  parser.onToken = ({ token }) => {
    if (depth === itemDepth) line = currentLine();
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1;
  };
  parser.onValue = ({ value, key }) => {
    const isItem = typeof key === "number" && (!isWrapped || typeof value === "object");
    if (isItem) found.push({ line, value });
  };
  return parser;
}

/** Streams the items of a JSON list, each with the line on which it starts. */
export async function* parseJsonArray(
  chunks: AsyncIterable<string>,
  name: string,
): AsyncGenerator<JsonLine> {
  const found: JsonLine[] = [];
  let parser: JSONParser | undefined;
  let line = 1;

  function write(piece: string): void {
    if (piece.trim()) parser ??= itemParser(piece.trimStart().startsWith("{"), () => line, found);
    try {
      parser?.write(piece);
    } catch (error) {
      throw invalid(messageOf(error));
    }
    if (piece.endsWith("\n")) line += 1;
  }

  function invalid(detail: string): InputError {
    return new InputError("table_invalid", `${name}, line ${line}: not valid JSON (${detail}).`, {
      fix: "Export it again. If it holds one object on each line, name it .jsonl.",
    });
  }

  for await (const chunk of withPlainNewlines(chunks)) {
    for (const piece of chunk.split(/(?<=\n)/)) write(piece);
    yield* found.splice(0);
  }
  if (parser && !parser.isEnded) throw invalid("it ends too early");
}
