import { TooLargeError } from "../errors.js";
import {
  type Block,
  decodeText,
  type ReadOptions,
  readDocumentFile,
  readFileBytes,
} from "../files/index.js";
import type { Rules } from "./rules.js";
import type { CheckOptions, CheckResult, Violation } from "./types.js";

export interface LintResult extends CheckResult {
  /** Both count from 1. In a PDF or an Office file they count in the extracted text. */
  violations: (Violation & { line: number; column: number })[];
}

export const MOST_CHARACTERS_CHECKED = 1_000_000;
const PACKED = /\.(?:pdf|docx|pptx|xlsx)$/i;

function textOf(block: Block): string {
  if (block.type === "heading") return `${"#".repeat(block.level)} ${block.text}`;
  if (block.type === "paragraph") return block.text;
  return [block.header, ...block.rows].map((row) => row.join(" | ")).join("\n");
}

async function readText(path: string, options: ReadOptions): Promise<string> {
  if (PACKED.test(path))
    return (await readDocumentFile(path, options)).blocks.map(textOf).join("\n\n");
  const { text } = await decodeText(await readFileBytes(path), { ...options, name: path });
  return text;
}

/** Checks a file as it was written, markup included, so that an editor can jump to each place. */
export async function lintFile(
  rules: Rules,
  path: string,
  options: ReadOptions & Pick<CheckOptions, "channel"> = {},
): Promise<LintResult> {
  const text = (await readText(path, { encoding: options.encoding })).replace(/\r\n?/g, "\n");
  if (text.length > MOST_CHARACTERS_CHECKED) {
    const problem = `${path} has ${text.length} characters, over the limit of ${MOST_CHARACTERS_CHECKED}.`;
    throw new TooLargeError("file_too_large", problem, { fix: "Split it into smaller files." });
  }
  const result = rules.check(text, { channel: options.channel });
  let line = 1;
  let lineStart = 0;
  const violations = result.violations.map((violation) => {
    const passed = text.slice(lineStart, violation.start);
    line += passed.split("\n").length - 1;
    lineStart += passed.lastIndexOf("\n") + 1;
    return { ...violation, line, column: violation.start - lineStart + 1 };
  });
  return { ...result, violations };
}
