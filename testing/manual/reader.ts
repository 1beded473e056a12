import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { parseDocument } from "yaml";
import { type App, type AppOptions, openApp } from "../../src/app.js";
import type { ChatModel } from "../../src/models/types.js";
import { createWorkspace } from "../../src/workspace/index.js";
import { runCli } from "../app.js";
import { temporaryFolder } from "../store.js";
import { type Site, startSite } from "../web.js";
import { SAMPLES } from "./samples.js";

type Result = Awaited<ReturnType<typeof runCli>>;

/** Someone who follows one page, from inside a new hotel workspace that holds their own files. */
export class Reader {
  /** Stands where the model hub would be, and has no files. */
  readonly hub: Site;
  readonly #env: AppOptions["env"];

  private constructor(hub: Site) {
    this.hub = hub;
    this.#env = { HF_ENDPOINT: hub.url, RAPPORT_MODEL_CACHE: temporaryFolder() };
  }

  static async start(): Promise<Reader> {
    const reader = new Reader(await startSite(() => 404));
    const [before, dir] = [process.cwd(), temporaryFolder()];
    await createWorkspace(dir, "hotel");
    process.chdir(dir);
    onTestFinished(() => process.chdir(before));
    reader.lighten(".");
    reader.write(SAMPLES);
    return reader;
  }

  /** Takes out the local models, and the drift scenario with its fifty turns. */
  lighten(dir: string): void {
    this.set(["models", "embedding"], { provider: "none" }, dir);
    rmSync(join(dir, "scenarios/drift.yaml"), { force: true });
  }

  set(path: string[], value: unknown, dir = "."): void {
    const file = join(dir, "rapport.yaml");
    const settings = parseDocument(readFileSync(file, "utf8"));
    settings.setIn(path, value);
    writeFileSync(file, settings.toString());
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }

  async withApp<T>(work: (app: App) => Promise<T>, chat?: ChatModel): Promise<T> {
    const app = await openApp({ dir: resolve("."), env: this.#env, models: { chat } });
    return work(app).finally(() => app.close());
  }

  run(args: string[], { input = "", chat }: { input?: string; chat?: ChatModel } = {}) {
    return runCli(args, input, { env: this.#env, models: { chat } });
  }

  /** Calls the command's own handler, since a real signal would reach the test runner too. */
  async runAndInterrupt(args: string[]): Promise<Result> {
    const running = this.run(args);
    while (!(await Promise.race([running, sleep(20)]))) {
      const handlers = process.listeners("SIGTERM").filter(({ name }) => name === "stop");
      for (const stop of handlers) stop("SIGTERM");
    }
    return running;
  }
}
