import { isDeepStrictEqual } from "node:util";
import { type ErrorReport, reportOf } from "../errors.js";
import type { WorkspaceFiles } from "./folder.js";

type Reloaded = "same" | "changed" | "refused";

/** Settings that can be reloaded. A broken edit leaves the last good version in force. */
export class LiveSettings<Settings> {
  readonly #parse: (files: WorkspaceFiles) => Settings;
  #files: WorkspaceFiles;
  #current: Settings;
  #problem: ErrorReport | null = null;
  #check = (): void => {};
  #reloading = Promise.resolve<Reloaded>("same");

  constructor(files: WorkspaceFiles, parse: (files: WorkspaceFiles) => Settings) {
    this.#parse = parse;
    this.#files = files;
    this.#current = parse(files);
  }

  /** The same object until a reload changes something, so it can key a cache. */
  get current(): Settings {
    return this.#current;
  }

  /** Why the newest files are not in force, if they are not. */
  get problem(): ErrorReport | null {
    return this.#problem;
  }

  /** Runs `check` now, and with each later version in force, which is refused if it throws. */
  require(check: () => void): void {
    check();
    this.#check = check;
  }

  /** Reloads take turns, so that a slow read of older files never wins. */
  reload(read: () => Promise<WorkspaceFiles>): Promise<Reloaded> {
    this.#reloading = this.#reloading.then(() => this.#reload(read));
    return this.#reloading;
  }

  async #reload(read: () => Promise<WorkspaceFiles>): Promise<Reloaded> {
    try {
      const files = await read();
      const same = isDeepStrictEqual(files, this.#files);
      if (!same) this.#adopt(this.#parse(files));
      this.#files = files;
      this.#problem = null;
      return same ? "same" : "changed";
    } catch (error) {
      this.#problem = reportOf(error);
      return "refused";
    }
  }

  #adopt(next: Settings): void {
    const before = this.#current;
    this.#current = next;
    try {
      this.#check();
    } catch (error) {
      this.#current = before;
      throw error;
    }
  }
}
