import { onTestFinished } from "vitest";
import { Runner } from "../../src/conversations/delivery/runner.js";
import { ServiceError } from "../../src/errors.js";
import type { ChatModel, ChatRequest, ChatResult } from "../../src/models/types.js";
import type { Runtime } from "../../src/runtime.js";
import type { Tx } from "../../src/store/index.js";
import { openTestApp, type TestApp } from "../app.js";
import { type Shop, shopTools } from "./shop.js";

/** What the processes meet outside themselves. */
export interface Surroundings {
  shop: Shop;
  answer(request: ChatRequest): Pick<ChatResult, "text" | "toolCalls">;
  /** Comes before each transaction, and on each side of a call. Anything may happen meanwhile. */
  moment(process: Process): Promise<void>;
  /** At the end of each transaction, before a later one can forget what it showed. */
  watch(tx: Tx): Promise<void>;
  track(work: Promise<unknown>): void;
}

/**
 * A killed process can neither write nor call out. It is started again only when all its work has
 * failed, so nothing that it held in memory is left. That is far cheaper than opening a new app.
 */
export interface Process {
  app: TestApp;
  killed: boolean;
}

/** Two processes on one database. */
export async function openProcesses(runtime: Partial<Runtime>, around: () => Surroundings) {
  const first = await openProcess({ runtime, files: { "rapport.yaml": "region: US" } });
  const second = await openProcess({ runtime, dir: first.app.dir });
  const processes = [first, second];
  for (const process of processes) wire(process, around);

  // A turn runs in the background, and nothing else tells when a replaced one has ended.
  const { run } = Runner.prototype;
  Runner.prototype.run = function (...args) {
    const turn = run.apply(this, args);
    around().track(turn);
    return turn;
  };
  onTestFinished(() => {
    Runner.prototype.run = run;
  });
  return processes;

  async function openProcess(options: Parameters<typeof openTestApp>[0]): Promise<Process> {
    const chat: ChatModel = {
      name: "random",
      nativeTools: true,
      async generate(request) {
        await pass(process, around());
        request.signal?.throwIfAborted();
        const usage = { inputTokens: 1, outputTokens: 1, cost: 0 };
        return { ...around().answer(request), truncated: false, usage, model: "random" };
      },
      object: () => Promise.reject(new Error("A turn asks for no object.")),
    };
    const process = { app: await openTestApp({ ...options, chat }), killed: false };
    return process;
  }
}

function requireAlive({ killed }: Process): void {
  if (killed) throw new ServiceError("killed", "The process was killed.");
}

async function pass(process: Process, around: Surroundings): Promise<void> {
  requireAlive(process);
  await around.moment(process);
  requireAlive(process);
}

function wire(process: Process, around: () => Surroundings): void {
  const { store, toolbox } = process.app;
  const { write } = store;
  store.write = async (work) => {
    await pass(process, around());
    return write(async (tx) => {
      const result = await work(tx);
      requireAlive(process);
      await around().watch(tx);
      return result;
    });
  };
  onTestFinished(() => {
    store.write = write;
  });
  // Emptying the log file after forgetting would wait for the other process.
  store.scrub = async () => true;
  const tools = shopTools(async (request) => {
    // Not awaited: a call held up on its way could be overtaken, which no caller can prevent.
    around().track(pass(process, around()));
    requireAlive(process);
    const answer = request(around().shop);
    await pass(process, around());
    return answer;
  });
  toolbox.register(...tools);
  // Resolving builds every built-in tool anew, which would take a tenth of the time.
  const { resolve } = toolbox;
  toolbox.resolve = async (names) => {
    const found = tools.filter(({ name }) => names.includes(name));
    return found.length === names.length ? found : resolve(names);
  };
}
