import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { z } from "zod";
import { type App, type AppOptions, openApp } from "../app.js";
import { InputError, reportOf } from "../errors.js";
import { readJsonLines } from "../files/index.js";
import type { OnProgress } from "../runtime.js";
import { progressPrinter } from "./progress.js";

export const EXIT = { ok: 0, found: 1, badInput: 2, failed: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
}

/** What every command is given: the workspace, the streams and the exit code. */
export class Cli {
  readonly terminal: Terminal;
  readonly progress: OnProgress;
  readonly #options: Partial<AppOptions>;
  #dir = resolve(".");
  #app: Promise<App> | undefined;
  #leavesJobs = false;
  #exitCode: ExitCode = EXIT.ok;

  constructor(terminal: Terminal, options: Partial<AppOptions> = {}) {
    this.terminal = terminal;
    this.progress = progressPrinter(terminal.stderr);
    this.#options = options;
  }

  get dir(): string {
    return this.#dir;
  }

  set dir(dir: string) {
    this.#dir = resolve(dir);
  }

  /** Opened on first use. When the command ends, its follow-up jobs are finished and it is closed. */
  app(options: Partial<AppOptions> = {}): Promise<App> {
    this.#app ??= openApp(this.appOptions(options));
    return this.#app;
  }

  appOptions(options: Partial<AppOptions> = {}): AppOptions {
    const onNotice = (text: string): void => this.notice(text);
    return { dir: this.dir, onProgress: this.progress, onNotice, ...options, ...this.#options };
  }

  /** A result, on standard output. */
  print(text: string, { end = "\n" } = {}): void {
    this.terminal.stdout.write(this.#harmless(text, this.terminal.stdout) + end);
  }

  printJson(value: unknown): void {
    this.terminal.stdout.write(`${JSON.stringify(value)}\n`);
  }

  /** Anything that is not a result, on standard error. */
  notice(text: string): void {
    const clearProgress = this.terminal.stderr.isTTY ? "\r\x1b[K" : "";
    this.terminal.stderr.write(`${clearProgress}${this.#harmless(text, this.terminal.stderr)}\n`);
  }

  /** The highest code wins. */
  exitWith(code: ExitCode): void {
    if (code > this.#exitCode) this.#exitCode = code;
  }

  /** Reports an error without ending the command. */
  fail(error: unknown): void {
    this.notice(`Error: ${reportOf(error).message}`);
    this.exitWith(exitCodeOf(error));
  }

  /** Answers each JSON line of standard input with one line. A bad line gets an error in its place. */
  async eachLine<Line>(schema: z.ZodType<Line>, answer: (line: Line) => unknown): Promise<void> {
    for await (const row of readJsonLines(this.terminal.stdin)) {
      try {
        if ("error" in row) throw new InputError("invalid_line", `Line ${row.line}: ${row.error}`);
        const parsed = schema.safeParse(row.value);
        if (!parsed.success) {
          const problem = z.prettifyError(parsed.error).replace(/✖ /g, "").replace(/\s+→/g, "");
          throw new InputError("invalid_line", `Line ${row.line}: ${problem}`);
        }
        this.printJson(await answer(parsed.data));
      } catch (error) {
        this.printJson({ error: reportOf(error) });
        this.exitWith(exitCodeOf(error));
      }
    }
  }

  /** A short command waits for the jobs that it queued. A server leaves them to its next start. */
  leaveJobs(): void {
    this.#leavesJobs = true;
  }

  async finish(): Promise<ExitCode> {
    // A failure to open was already reported by the command that asked.
    const app = await this.#app?.catch(() => undefined);
    if (!this.#leavesJobs) await app?.jobs.drain().catch((error) => this.fail(error));
    await app?.close().catch((error) => this.fail(error));
    return this.#exitCode;
  }

  /** Customers' words must not be able to drive an operator's terminal. */
  #harmless(text: string, stream: { isTTY?: boolean }): string {
    return stream.isTTY ? text.replace(/[^\P{Cc}\n\t]/gu, "") : text;
  }
}

function exitCodeOf(error: unknown): ExitCode {
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}
