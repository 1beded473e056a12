import { isDeepStrictEqual } from "node:util";
import { type ErrorReport, reportOf } from "../errors.js";
import type { WorkspaceFiles } from "./folder.js";

type Reloaded = "same" | "changed" | "refused";

/** The files that a process should run on. */
export interface InForce {
  files: WorkspaceFiles;
  /** Null for files that are no version. */
  version: number | null;
  /** Why newer files were passed over. */
  problem?: ErrorReport;
}

/** Settings that can be reloaded. A broken edit leaves the last good version in force. */
export class LiveSettings<Settings> {
  readonly #parse: (files: WorkspaceFiles) => Settings;
  #files: WorkspaceFiles;
  #current: Settings;
  #version: number | null = null;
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

  /** The number of the version in force. Null for a draft, and for edits that are no version yet. */
  get version(): number | null {
    return this.#version;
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

  /** Parses and checks files without putting them in force. */
  load(files: WorkspaceFiles): Settings {
    const [before, next] = [this.#current, this.#parse(files)];
    // The check asks features, which read the current settings. Nothing else runs meanwhile.
    this.#current = next;
    try {
      this.#check();
      return next;
    } finally {
      this.#current = before;
    }
  }

  /** Reloads take turns, so that a slow read of older files never wins. */
  reload(read: () => Promise<InForce>): Promise<Reloaded> {
    this.#reloading = this.#reloading.then(() => this.#reload(read));
    return this.#reloading;
  }

  async #reload(read: () => Promise<InForce>): Promise<Reloaded> {
    try {
      const { files, version, problem = null } = await read();
      const same = isDeepStrictEqual(files, this.#files);
      if (!same) this.#current = this.load(files);
      this.#files = files;
      this.#version = version;
      this.#problem = problem;
      return same ? "same" : "changed";
    } catch (error) {
      this.#problem = reportOf(error);
      return "refused";
    }
  }
}
