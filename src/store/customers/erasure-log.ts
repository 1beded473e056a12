import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "../durable-files.js";
import type { Tables } from "../types.js";

export type Erasure = Tables["erasures"];
export type LoggedChange = Pick<Tables["replay_log"], "id" | "change">;

/** What has happened that a restore must not undo. */
export interface History {
  erasures: Erasure[];
  changes: LoggedChange[];
}

/** A second record of erasures and revocations, which outlives the loss of the database. */
export const erasureLogPath = (dataDir: string): string => join(dataDir, "erasures.jsonl");

export function logErasures(dataDir: string, erasures: Erasure[]): void {
  append(dataDir, erasures);
}

/** Written as arrays, which 0.1.0 skips, so that an upgrade can still be rolled back. */
export function logChanges(dataDir: string, changes: LoggedChange[]): void {
  append(
    dataDir,
    changes.map(({ id, change }) => [id, JSON.parse(change)]),
  );
}

function append(dataDir: string, entries: unknown[]): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // The leading line break ends a line that a crash cut short.
  const lines = entries.map((entry) => `\n${JSON.stringify(entry)}`);
  writeDurably(erasureLogPath(dataDir), lines.join(""), "a");
}

export function readErasureLog(dataDir: string): History {
  const path = erasureLogPath(dataDir);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const history: History = { erasures: [], changes: [] };
  for (const entry of lines.map(wholeEntry)) {
    if (Array.isArray(entry)) {
      history.changes.push({ id: entry[0], change: JSON.stringify(entry[1]) });
    } else if (entry) history.erasures.push(entry);
  }
  return history;
}

function wholeEntry(line: string): Erasure | [id: string, change: unknown] | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
