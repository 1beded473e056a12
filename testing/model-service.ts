import { onTestFinished } from "vitest";
import type { z } from "zod";
import { createModels, modelsMigrations, modelsSettings } from "../src/models/index.js";
import type { ChatRequest } from "../src/models/types.js";
import { createRuntime } from "../src/runtime.js";
import { startModelServer } from "./model-server.js";
import { openTestStore } from "./store.js";

type Written = NonNullable<z.input<typeof modelsSettings>>;
type Script = Parameters<typeof startModelServer>[0];
type Options = Partial<Pick<Parameters<typeof createModels>[0], "env" | "overrides" | "runtime">>;

/** A model server that closes when the test ends, and the settings that point at it. */
export async function testServer(script: Script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  const at = { provider: "openai-compatible", url: server.url, model: "stub" } as const;
  return { ...server, at };
}

/** The real model service on a new store, with no local models unless `written` asks for them. */
export async function openTestModels(written: Written, options: Options = {}) {
  const { runtime = createRuntime({ random: () => 0 }), env = {}, overrides } = options;
  const { store, customers } = await openTestStore(modelsMigrations, runtime);
  const parse = (block: Written) =>
    modelsSettings.parse({ embedding: { provider: "none" }, ...block });
  let settings = parse(written);
  const models = createModels({ runtime, store, env, overrides, settings: () => settings });
  customers.register(models.hooks);
  onTestFinished(() => models.close());
  const reload = (block: Written) => {
    settings = parse(block);
  };
  return { models, store, customers, reload };
}

/** A real chat client in front of a scripted server. */
export async function openTestChat(
  script: Script,
  settings: Partial<Written["chat"]> = {},
  options: Options = {},
) {
  const server = await testServer(script);
  const opened = await openTestModels({ chat: { ...server.at, ...settings } }, options);
  return {
    ...opened,
    chat: opened.models.requireChat("chat", "a test"),
    requests: server.requests,
  };
}

export const question: ChatRequest = {
  purpose: "reply",
  messages: [{ role: "user", text: "When is breakfast?" }],
};

/** Stands for a customer's screen: `shown` is what is on it now, `ever` all that it has held. */
export function screen() {
  const seen = { shown: "", ever: "" };
  const onText = (delta: string) => {
    seen.shown += delta;
    seen.ever += delta;
  };
  const onReset = () => {
    seen.shown = "";
  };
  return { seen, onText, onReset };
}
