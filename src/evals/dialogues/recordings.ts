import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../errors.js";
import { TOOL_NAME } from "../../tools/index.js";
import { readRows } from "../rows.js";

const recordedCall = z.object({
  tool: z.string().regex(TOOL_NAME),
  args: z.record(z.string(), z.json()),
  result: z
    .json()
    .transform((result) => (typeof result === "string" ? result : JSON.stringify(result))),
});
const recordedTurn = z.object({
  customer: z.string().trim().min(1),
  calls: z.array(recordedCall).default([]),
  /** A recording may end on a call, with no reply. */
  reply: z
    .string()
    .nullish()
    .transform((reply) => reply ?? ""),
});
const recording = z.object({
  id: z.union([z.string(), z.number()]).transform(String),
  solved: z.boolean().default(true),
  turns: z.array(recordedTurn).min(1),
});
const LIKE =
  '{"id": "1", "solved": true, "turns": [{"customer": "…", "calls": [{"tool": "get_order", "args": {}, "result": "…"}], "reply": "…"}]}';

export type RecordedCall = z.infer<typeof recordedCall>;
export type RecordedTurn = z.infer<typeof recordedTurn>;
export type Recording = z.infer<typeof recording>;

/** A folder's policy.md and conversations.jsonl. */
export async function readRecordings(
  folder: string,
): Promise<{ policy: string; recordings: Recording[] }> {
  const recordings = await readRows(join(folder, "conversations.jsonl"), recording, LIKE);
  const file = join(folder, "policy.md");
  const policy = await readFile(file, "utf8").catch((cause) => {
    const fix = "Put the instructions that the recorded agent had in it.";
    throw new InputError("no_policy", `${file} cannot be read.`, { fix, cause });
  });
  return { policy, recordings };
}
