import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import type { App, AppOptions } from "../../src/app.js";
import { built } from "./built.js";

export const { openApp } = await built<typeof import("../../src/app.js")>("app.js");
const { createWorkspace } =
  await built<typeof import("../../src/workspace/index.js")>("workspace/index.js");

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

/** Each message opens with a mark of its own, so that no cache of embeddings can answer for it. */
export function unique(text: string, customer: number): string {
  const isCourtesy = text === MESSAGES[0] || text === MESSAGES.at(-1);
  const mark = customer.toString(2).replace(/./g, (bit) => (bit === "1" ? "~" : "·"));
  return isCourtesy ? text : `${mark} ${text}`;
}

/** Another question for each number, asked on the page of one hotel. */
export function question(number: number): { text: string; scope: string } {
  const questions = MESSAGES.filter((text) => /[?？]$/.test(text));
  return { text: unique(questions[number % questions.length] ?? "", number), scope: "lakeside" };
}

process.setMaxListeners(0);
// An interrupted run still removes its folders and ends its servers.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Removed when the process ends. */
export function scratchFolder(parent = tmpdir()): string {
  const dir = mkdtempSync(join(parent, "rapport-bench-"));
  process.on("exit", () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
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

export const NO_LOCAL_MODELS = { embedding: { provider: "none" } };

export async function openIndexed(options: AppOptions): Promise<App> {
  const app = await openApp(options);
  await app.models.ready();
  await app.knowledge.sync();
  await app.knowledge.embedAll();
  return app;
}
