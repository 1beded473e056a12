import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port.js";
import { llamaModelFile } from "./llama-model.js";

const SERVING = ["--jinja", "--ctx-size", "8192", "--parallel", "1"];

/** A turn's prompt holds the time, and with another minute a small model may answer otherwise. */
export const STOPPED_CLOCK = { now: () => Date.UTC(2026, 11, 31, 2, 30) };

export interface LlamaServer {
  /** Ends in `/v1`. */
  url: string;
  /** The `models:` block of rapport.yaml for this server, with no local models. */
  models: ReturnType<typeof settingsFor>;
  stop(): Promise<void>;
}

/**
 * A real llama.cpp server with granite-4.0-350m, which makes native tool calls. It is weak, so it
 * tests our checks and says nothing of a hosted model's prose.
 * `RAPPORT_TEST_LLAMA_URL` names one that is already running.
 */
export async function startLlama(): Promise<LlamaServer> {
  const running = process.env.RAPPORT_TEST_LLAMA_URL;
  if (running) return { url: running, models: settingsFor(running), stop: async () => {} };

  const model = await llamaModelFile();
  const port = await freePort();
  const options = ["--model", model, "--host", "127.0.0.1", "--port", `${port}`];
  const server = spawn("llama-server", [...options, ...SERVING], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(server, "spawn").catch((cause) => {
    throw new Error("llama-server is not on PATH. Install llama.cpp.", { cause });
  });
  const exited = once(server, "exit");
  process.once("exit", () => server.kill());

  const url = `http://127.0.0.1:${port}/v1`;
  await untilHealthy(server, url);
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url, models: settingsFor(url), stop };
}

function settingsFor(url: string) {
  return {
    chat: { provider: "llama.cpp", url, model: "granite", temperature: 0, timeoutSeconds: 300 },
    embedding: { provider: "none" },
  } as const;
}

async function untilHealthy(server: ChildProcess, url: string): Promise<void> {
  let log = "";
  server.stderr?.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(-2000);
  });
  while (server.exitCode === null && server.signalCode === null) {
    const response = await fetch(`${url}/health`).catch(() => undefined);
    if (response?.ok) return;
    await sleep(200);
  }
  throw new Error(`llama-server stopped before it could serve:\n${log}`);
}
