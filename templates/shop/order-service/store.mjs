// The orders are in orders.json, beside rapport.yaml. Delete that file to start afresh.
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { firstOrders } from "./samples.mjs";

const FILE = fileURLToPath(new URL("../orders.json", import.meta.url));
const LOCK = `${FILE}.lock`;
/** A lock is held for milliseconds, so one this old was left by a process that was killed. */
const STALE_MS = 10_000;

/** Saves what `work` changes, unless it throws. A server and a command may call this at once. */
export async function withOrders(work) {
  await lock();
  try {
    const before = await readFile(FILE, "utf8").catch(ignoring("ENOENT"));
    const orders = before === undefined ? firstOrders() : parse(before);
    const result = work(orders);
    const after = `${JSON.stringify(orders, null, 2)}\n`;
    if (after !== before) {
      await writeFile(`${FILE}.new`, after);
      await rename(`${FILE}.new`, FILE);
    }
    return result;
  } finally {
    await rm(LOCK, { recursive: true, force: true });
  }
}

/** Only one process can succeed in making a folder. */
async function lock() {
  while (!(await mkdir(LOCK).then(() => true, ignoring("EEXIST")))) {
    const held = await stat(LOCK).catch(ignoring("ENOENT"));
    const isStale = held && Date.now() - held.mtimeMs > STALE_MS;
    await (isStale ? rm(LOCK, { recursive: true, force: true }) : sleep(10));
  }
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`orders.json is not valid JSON (${error.message}). Mend it, or delete it.`);
  }
}

function ignoring(code) {
  return (error) => {
    if (error.code !== code) throw error;
  };
}
