import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { syncFolder, writeDurably } from "../durable-files.js";
import { KEY_BYTES } from "./cipher.js";

export const keyPath = (dataDir: string): string => join(dataDir, "key");
/** Holds the new key during a rotation, so that a crash at any point leaves a key that fits. */
export const nextKeyPath = (dataDir: string): string => join(dataDir, "key.next");

export const generateKey = (): string => randomBytes(KEY_BYTES).toString("base64url");

export function readKeyFile(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

/** Of processes that start together, one makes the file and all read the same whole key. */
export function ensureKeyFile(path: string): string {
  const existing = readKeyFile(path);
  if (existing !== undefined) return existing;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}`;
  try {
    writeDurably(draft, `${generateKey()}\n`);
    linkSync(draft, path);
    syncFolder(dirname(path));
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
  return ensureKeyFile(path);
}
