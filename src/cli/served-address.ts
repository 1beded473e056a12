import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { dataDirOf } from "../workspace/index.js";

export const DEFAULT_PORT = 4100;

const fileIn = (dir: string): string => join(dataDirOf(dir), "address");

/** Tells the other commands where this workspace's server listens. */
export async function saveServedAddress(dir: string, url: string): Promise<void> {
  await mkdir(dirname(fileIn(dir)), { recursive: true, mode: 0o700 });
  await writeFile(fileIn(dir), url);
}

/** Of the server that was last started on this workspace, or else where one listens by default. */
export async function servedAddress(dir: string): Promise<string> {
  const file = fileIn(dir);
  return existsSync(file) ? readFile(file, "utf8") : `http://127.0.0.1:${DEFAULT_PORT}`;
}
