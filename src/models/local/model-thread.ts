import type { Worker } from "node:worker_threads";
import { messageOf, ServiceError } from "../../errors.js";
import { startThread } from "../../threads.js";
import type { Calls, ReplyMessage } from "./worker.js";

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Both ONNX runtimes block their thread for a whole run, so models live in a worker. */
export class ModelThread {
  readonly #worker = startWorker();
  readonly #pending = new Map<number, Pending>();
  readonly #exited: Promise<void>;
  #calls = 0;
  #closing = false;
  #stopped: ServiceError | undefined;

  /** `onCrash` is told when the thread ends without having been closed. */
  constructor(onCrash?: (error: ServiceError) => void) {
    let reason = "it was closed";
    this.#worker.on("message", (reply: ReplyMessage) => this.#settle(reply));
    this.#worker.on("error", (error) => {
      reason = messageOf(error);
    });
    this.#exited = new Promise((resolve) => {
      this.#worker.once("exit", () => {
        const problem = `The local models' thread has stopped: ${reason}.`;
        this.#stopped = new ServiceError("local_model_stopped", problem, { retryable: true });
        for (const { reject } of this.#pending.values()) reject(this.#stopped);
        if (!this.#closing) onCrash?.(this.#stopped);
        resolve();
      });
    });
    this.#worker.unref();
  }

  call<Name extends keyof Calls>(
    name: Name,
    input: Parameters<Calls[Name]>[0],
  ): ReturnType<Calls[Name]> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      const id = this.#calls++;
      this.#pending.set(id, { resolve, reject });
      this.#worker.ref();
      this.#worker.postMessage({ id, name, input });
    }) as ReturnType<Calls[Name]>;
  }

  close(): Promise<void> {
    this.#closing = true;
    this.#worker.ref();
    this.#worker.postMessage("close");
    return this.#exited;
  }

  #settle(reply: ReplyMessage): void {
    const pending = this.#pending.get(reply.id);
    this.#pending.delete(reply.id);
    // An idle thread must not keep the process alive.
    if (this.#pending.size === 0 && !this.#closing) this.#worker.unref();
    if ("value" in reply) pending?.resolve(reply.value);
    else pending?.reject(new ServiceError("local_model_failed", `${reply.error}.`));
  }
}

function startWorker(): Worker {
  // onnxruntime-node reads this from the real environment, which only the main thread can set.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return startThread(new URL("./worker.js", import.meta.url));
}
