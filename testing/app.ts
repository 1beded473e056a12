import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { parseDocument } from "yaml";
import { type App, type AppOptions, openApp } from "../src/app.js";
import { run } from "../src/cli/program.js";
import type { Incoming, Turn } from "../src/conversations/index.js";
import type { ChatModel } from "../src/models/types.js";
import { createWorkspace } from "../src/workspace/index.js";
import { testDatabaseUrl } from "./postgres.js";
import { temporaryFolder } from "./store.js";

export interface WorkspaceOptions {
  template?: string;
  /** Written over the template's, by path. */
  files?: Record<string, string>;
  /** Off by default, so that a test needs no model hub. */
  localModels?: boolean;
}

export interface TestAppOptions extends WorkspaceOptions, Partial<AppOptions> {
  chat?: ChatModel;
}

export interface TestApp extends App {
  /** One turn, as the customer `u1` unless told otherwise. */
  say(text: string, options?: Partial<Incoming>): Promise<Turn>;
}

/** A workspace in a temporary folder, on whichever database the suite is running. */
export async function testWorkspace(options: WorkspaceOptions = {}): Promise<string> {
  const dir = temporaryFolder();
  await createWorkspace(dir, options.template ?? "blank");
  for (const [path, text] of Object.entries(options.files ?? {})) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const file = join(dir, "rapport.yaml");
  const settings = parseDocument(readFileSync(file, "utf8"));
  if (!options.localModels) settings.setIn(["models", "embedding"], { provider: "none" });
  const url = await testDatabaseUrl();
  if (url) settings.setIn(["database", "url"], url);
  writeFileSync(file, settings.toString());
  return dir;
}

/** With `dir`, it opens that workspace again, as a second process or a restart would. */
export async function openTestApp(options: TestAppOptions = {}): Promise<TestApp> {
  const dir = options.dir ?? (await testWorkspace(options));
  const app = await openApp({ ...options, dir, models: { chat: options.chat, ...options.models } });
  onTestFinished(() => app.close());
  await app.knowledge.sync();
  await app.knowledge.embedAll();
  const say = (text: string, more = {}) =>
    app.conversations.delivery.send({ customer: "u1", text, ...more });
  return { ...app, say };
}

/** Runs a command line in this process. Objects in `input` become JSON lines. */
export async function runCli(
  args: string[],
  input: string | unknown[] = "",
  options?: Partial<AppOptions>,
) {
  const text = Array.isArray(input)
    ? input.map((line) => `${JSON.stringify(line)}\n`).join("")
    : input;
  const written = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof written) =>
    new PassThrough({ encoding: "utf8" }).on("data", (chunk) => {
      written[name] += chunk;
    });
  const stdin = Readable.from([Buffer.from(text)], { objectMode: false });
  const code = await run(
    args,
    { stdin, stdout: stream("stdout"), stderr: stream("stderr") },
    options,
  );
  return {
    code,
    ...written,
    get lines() {
      return written.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
