import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError, TooLargeError } from "../errors.js";
import { limits } from "./limits.js";
import type { ParseRequest } from "./parse-document.js";
import type { ParseReply } from "./parser-worker.js";
import type { Content } from "./types.js";

const IDLE_MS = 10_000;

let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const options = {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: limits.documentHeapMb },
  };
  if (!import.meta.url.endsWith(".ts")) {
    return new Worker(new URL("./parser-worker.js", import.meta.url), options);
  }
  // Run from source, a thread needs a TypeScript loader of its own.
  const entry = JSON.stringify(new URL("./parser-worker.ts", import.meta.url).href);
  const loader = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const script = `import(${loader}).then((tsx) => tsx.register()).then(() => import(${entry}))`;
  return new Worker(script, { ...options, eval: true });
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

async function ask(request: ParseRequest): Promise<ParseReply> {
  clearTimeout(idleTimer);
  // A failure between two files has no caller to go to; the next file gets a new thread.
  worker ??= startWorker().on("error", stopWorker);
  worker.ref();
  worker.postMessage(request);
  try {
    const signal = AbortSignal.timeout(limits.documentSeconds * 1000);
    const [reply] = await once(worker, "message", { signal });
    worker?.unref();
    idleTimer = setTimeout(stopWorker, IDLE_MS).unref();
    return reply;
  } catch (error) {
    stopWorker();
    throw explain(error, request.name);
  }
}

/** Parses one file at a time in a shared thread, which never keeps the process alive when idle. */
export async function parseInThread(request: ParseRequest): Promise<Content> {
  const asked = queue.then(() => ask(request));
  queue = asked.catch(() => {});
  const reply = await asked;
  if ("content" in reply) return reply.content;
  throw new (reply.tooLarge ? TooLargeError : InputError)(reply.error.code, reply.error.message);
}
