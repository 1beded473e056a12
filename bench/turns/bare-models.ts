// Notes what Rapport asks of its models' thread, to run the same again with nothing around it.
import type { RunningModel } from "../../src/models/local/inference.js";
import type { Calls } from "../../src/models/local/worker.js";
import { built } from "../support/built.js";
import { timed } from "../support/figures.js";

type Call = { [Name in keyof Calls]: [Name, Parameters<Calls[Name]>[0]] }[keyof Calls];

const { ModelThread } = await built<typeof import("../../src/models/local/model-thread.js")>(
  "models/local/model-thread.js",
);
const { loadModel } = await built<typeof import("../../src/models/local/inference.js")>(
  "models/local/inference.js",
);

const models = new Map<string, Parameters<Calls["load"]>[0]>();
const loaded = new Map<string, RunningModel>();
let calls: Call[] = [];

ModelThread.prototype.call = new Proxy(ModelThread.prototype.call, {
  apply(call, thread, parameters: Call) {
    if (parameters[0] === "load") models.set(parameters[1].model.id, parameters[1]);
    else calls.push(parameters);
    return Reflect.apply(call, thread, parameters);
  },
});

/** By their input, because what Rapport computes twice is needed only once. */
function stepsOf([name, input]: Call): [string, () => Promise<unknown> | undefined][] {
  if (name === "embed")
    return input.texts.map((text) => [text, () => loaded.get(input.id)?.embed(text)]);
  if (name !== "score") return [];
  const { id, query, passages } = input;
  return passages.map((text) => [query + text, () => loaded.get(id)?.score(query, text)]);
}

/** How long the work takes, and how long its tokenizing and inference take alone. */
export async function bareTimeOf(
  work: () => Promise<unknown>,
): Promise<{ ms: number; bareMs: number }> {
  for (const [id, request] of models) {
    if (!loaded.has(id)) loaded.set(id, await loadModel(request.model, request));
  }
  calls = [];
  const ms = await timed(work);
  const steps = new Map(calls.flatMap(stepsOf));
  const bareMs = await timed(async () => {
    for (const step of steps.values()) await step();
  });
  return { ms, bareMs };
}
