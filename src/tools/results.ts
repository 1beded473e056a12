import { createHash } from "node:crypto";
import { z } from "zod";
import { InputError, NotFoundError, RapportError, reportOf } from "../errors.js";
import type { Place, Steps } from "../runs/index.js";
import { estimateTokens, fold, truncateTokens } from "../text/index.js";
import { defineTool } from "./define.js";
import type { CallOptions, Tool, ToolOutput, ToolResult } from "./types.js";

const LONG_TOKENS = 1000;
/** A part is somewhat shorter than the longest whole result, so that it is never cut again. */
const PART_SHARE = 0.7;
const MOST_CHARACTERS = 2_000_000;
const MOST_ERROR_TOKENS = 400;

export function failure(error: unknown): ToolResult {
  const { code, message } = reportOf(error);
  const retryable = error instanceof RapportError && error.retryable;
  return { ok: false, text: head(message, MOST_ERROR_TOKENS), error: { code, retryable } };
}

/** The service's own no, over HTTP or MCP, as against an outage. Its text is the reason. */
export function isRefusal({ error }: ToolResult): boolean {
  return error?.code === "http_refused" || error?.code === "tool_failed";
}

/** A long text is kept with the run, so it is sealed, forgotten and discarded with it. */
export async function success(
  steps: Steps,
  { place, resultTokens = LONG_TOKENS }: CallOptions,
  output: ToolOutput,
): Promise<ToolResult> {
  const { text, data } = typeof output === "string" ? { text: output, data: undefined } : output;
  if (estimateTokens(text.slice(0, resultTokens * 20)) <= resultTokens) {
    return { ok: true, text: text || "(nothing)", data };
  }
  const cut = text.length > MOST_CHARACTERS;
  const whole = cut ? `${text.slice(0, MOST_CHARACTERS)}\n[The rest was too long to keep.]` : text;
  const handle = `r${createHash("sha256").update(whole).digest("hex").slice(0, 10)}`;
  await steps.once(placeOf(place, handle), async () => whole);
  return { ok: true, text: partOf(whole, handle, 0, resultTokens), data, handle };
}

export function readResultTool(steps: Steps, tokens = LONG_TOKENS): Tool {
  return defineTool({
    name: "read_result",
    manual: {
      purpose: "Reads more of a long result: from an offset, or only the lines that hold a word.",
      example: { handle: "r0a1b2c3d4e", find: "price" },
      errors: ["unknown_handle: use a handle that an earlier result gave."],
    },
    schema: z.strictObject({
      handle: z.string(),
      offset: z.int().min(0).default(0),
      find: z.string().optional(),
    }),
    risk: "read",
    rate: Infinity,
    async run({ handle, offset, find }, { place }) {
      const whole = await steps.once<string>(placeOf(place, handle), () => {
        throw new NotFoundError("unknown_handle", `No result has the handle "${handle}".`);
      });
      if (offset >= whole.length) {
        throw new InputError("invalid_arguments", `It has only ${whole.length} characters.`);
      }
      return find
        ? linesHolding(whole, find, offset, tokens)
        : partOf(whole, handle, offset, tokens);
    },
  });
}

function placeOf(place: Place, handle: string): Place {
  return { ...place, name: `results/${handle}` };
}

function head(text: string, tokens: number): string {
  return truncateTokens(text.slice(0, tokens * 10), tokens);
}

function partOf(whole: string, handle: string, offset: number, tokens: number): string {
  const part = head(whole.slice(offset), tokens * PART_SHARE);
  const end = offset + part.length;
  if (end >= whole.length) return part;
  const next = JSON.stringify({ handle, offset: end });
  return `${part}\n[${end} of ${whole.length} characters. For more, read_result ${next}]`;
}

function linesHolding(whole: string, word: string, offset: number, tokens: number): string {
  const wanted = fold(word);
  const found = [...whole.slice(offset).matchAll(/.{1,400}\S{0,40}/gu)]
    .filter(([line]) => fold(line).includes(wanted))
    .map((match) => `[offset ${offset + match.index}] ${match[0]}`);
  if (found.length === 0) return `No line holds "${word}".`;
  return head(`${found.length} found:\n${found.join("\n")}`, tokens * PART_SHARE);
}
