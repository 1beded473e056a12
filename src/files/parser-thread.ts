import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { deserialize } from "node:v8";
import type { Worker } from "node:worker_threads";
import { InputError, TooLargeError } from "../errors.js";
import { startThread } from "../threads.js";
import { limits, MB } from "./limits.js";
import type { ParseRequest } from "./parse-document.js";
import type { ParseReply } from "./parser-worker.js";
import type { Block, Content } from "./types.js";

const IDLE_MS = 10_000;
/** After a file this large, the thread holds far more memory than a new one costs. */
const LARGE_BYTES = 2 * MB;

let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const resourceLimits = { maxOldGenerationSizeMb: limits.documentHeapMb };
  return startThread(new URL("./parser-worker.js", import.meta.url), { resourceLimits });
}

function stopWorker(): void {
  void worker?.terminate();
  worker = undefined;
}

function explain(error: unknown, name: string): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") return error;
  const limit = `${limits.documentSeconds} seconds or ${limits.documentHeapMb} MB of memory`;
  return new TooLargeError("file_too_complex", `${name} takes more than ${limit} to read.`, {
    fix: "Split it into smaller files.",
  });
}

/** The clock starts again whenever the thread reports progress, as it does at each scanned page. */
async function replyFrom(thread: Worker): Promise<ParseReply> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), limits.documentSeconds * 1000);
  try {
    for await (const [message] of on(thread, "message", { signal: deadline.signal })) {
      if (message !== "progress") return message;
      timer.refresh();
    }
    throw new Error("The parser's thread ended without a reply.");
  } finally {
    clearTimeout(timer);
  }
}

async function ask(request: ParseRequest): Promise<ParseReply> {
  clearTimeout(idleTimer);
  // An upload has just been copied together, and posting copies it once more.
  await setImmediate();
  // A failure between two files has no caller to go to; the next file gets a new thread.
  worker ??= startWorker().on("error", stopWorker);
  worker.ref();
  worker.postMessage(request);
  try {
    const reply = await replyFrom(worker);
    worker?.unref();
    if (request.bytes.length > LARGE_BYTES) stopWorker();
    else idleTimer = setTimeout(stopWorker, IDLE_MS).unref();
    return reply;
  } catch (error) {
    stopWorker();
    throw explain(error, request.name);
  }
}

async function unpack(parcels: Uint8Array[]): Promise<Block[]> {
  const blocks: Block[] = [];
  for (const parcel of parcels) {
    blocks.push(...deserialize(parcel));
    await setImmediate();
  }
  return blocks;
}

/** Parses one file at a time in a shared thread, which never keeps the process alive when idle. */
export async function parseInThread(request: ParseRequest): Promise<Content> {
  const asked = queue.then(() => ask(request));
  queue = asked.catch(() => {});
  const reply = await asked;
  if ("content" in reply) return { ...reply.content, blocks: await unpack(reply.parcels) };
  throw new (reply.tooLarge ? TooLargeError : InputError)(reply.error.code, reply.error.message);
}
