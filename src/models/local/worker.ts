import { parentPort } from "node:worker_threads";
import { messageOf } from "../../errors.js";
import type { Priority } from "../types.js";
import type { BuildRequest } from "./build.js";
import type { ModelJob } from "./built-in.js";
import type { PreparedModel } from "./cache.js";
import type { RunningModel, RuntimeName } from "./inference.js";
import { Lanes } from "./lanes.js";

const lanes = new Lanes();
const loaded = new Map<string, RunningModel>();

function modelOf(id: string): RunningModel {
  const model = loaded.get(id);
  if (!model) throw new Error(`${id} is not loaded`);
  return model;
}

const calls = {
  build: (request: BuildRequest) =>
    lanes.run("bulk", async () => (await import("./build.js")).buildModel(request)),

  load: (request: {
    job: ModelJob;
    model: PreparedModel;
    threads: number;
    runtime?: RuntimeName;
  }) =>
    lanes.run("rerank", async () => {
      const model = await (await import("./inference.js")).loadModel(request.model, request);
      // A model of the wrong kind fails here, not in a customer's turn.
      await (request.job === "rerank" ? model.score("a", "b") : model.embed("a"));
      loaded.set(request.model.id, model);
      return model.runtime;
    }),

  embed: ({ id, texts, priority }: { id: string; texts: string[]; priority: Priority }) =>
    lanes.inTurn(priority, texts, async (text) => modelOf(id).embed(text)),

  score: ({ id, query, passages }: { id: string; query: string; passages: string[] }) =>
    Promise.all(
      passages.map((text) => lanes.run("rerank", async () => modelOf(id).score(query, text))),
    ),
};

export type Calls = typeof calls;
export type CallMessage = { id: number; name: keyof Calls; input: never } | "close";
export type ReplyMessage = { id: number; value: unknown } | { id: number; error: string };

/** Between two steps: ending a thread in the middle of native code can abort the whole process. */
function close(): Promise<void> {
  return lanes.run("interactive", async () => {
    for (const model of loaded.values()) await model.release();
    process.exit();
  });
}

parentPort?.on("message", async (message: CallMessage) => {
  if (message === "close") return close();
  const { id, name, input } = message;
  const reply: ReplyMessage = await calls[name](input).then(
    (value) => ({ id, value }),
    (error: unknown) => ({ id, error: messageOf(error) }),
  );
  parentPort?.postMessage(reply);
});
