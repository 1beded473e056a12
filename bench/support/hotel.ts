import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { createWorkspace } from "../../src/workspace/index.js";

/** One customer's side of a conversation. Every message gets a reply from the chat model. */
export const MESSAGES = [
  "Hello",
  "What time is breakfast at Lakeside?",
  "I'm allergic to peanuts",
  "Is parking free?",
  "Is there Wi-Fi?",
  "可以寄存行李吗？",
  "Can I have an extra bed?",
  "怎么开发票？",
  "Is there a pharmacy nearby?",
  "Thank you",
];

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "rapport-bench-"));
}

/** The hotel template, with these settings over its own. */
export async function hotelWorkspace(dir: string, settings: object): Promise<string> {
  await createWorkspace(dir, "hotel");
  const file = join(dir, "rapport.yaml");
  writeFileSync(file, stringify({ ...parse(readFileSync(file, "utf8")), ...settings }));
  return dir;
}

export function stubChat(url: string): object {
  return { provider: "openai-compatible", url, model: "stub" };
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}
