import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "../durable-files.js";
import type { Tables } from "../types.js";

export type Erasure = Tables["erasures"];

/** A second record of erasures, of ids alone, which outlives the loss of the database. */
const logPath = (dataDir: string): string => join(dataDir, "erasures.jsonl");

export function logErasures(dataDir: string, erasures: Erasure[]): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // The leading line break ends a line that a crash cut short.
  const lines = erasures.map((erasure) => `\n${JSON.stringify(erasure)}`);
  writeDurably(logPath(dataDir), lines.join(""), "a");
}

export function loggedErasures(dataDir: string): Erasure[] {
  if (!existsSync(logPath(dataDir))) return [];
  const lines = readFileSync(logPath(dataDir), "utf8").split("\n");
  return lines.filter((line) => line.endsWith("}")).map((line) => JSON.parse(line));
}
