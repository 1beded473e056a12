import type { z } from "zod";
import type { ErrorReport } from "../errors.js";
import type { WorkspaceFiles } from "../workspace/index.js";

export type SchemaOf = (file: string) => z.ZodType | undefined;

export type Path = (string | number)[];

/** One setting. The path is empty for a whole file, such as a prompt. */
export interface Place {
  file: string;
  path: Path;
}

export type Edit =
  | (Place & { value: unknown })
  | (Place & { remove: true })
  /** `null` deletes the file. */
  | { file: string; text: string | null };

/** A side is left out where it does not have the setting. */
export interface Change extends Place {
  before?: unknown;
  after?: unknown;
}

/** A setting to which two sides gave different values. */
export interface Conflict extends Place {
  mine?: unknown;
  theirs?: unknown;
}

export type Side = "mine" | "theirs";

export type Keep = "files" | "live";

export const ORIGINS = ["folder", "apply", "console", "rollback"] as const;
export type Origin = (typeof ORIGINS)[number];

/** A check before publishing that did not pass, such as a scenario. */
export interface CheckFailure {
  name: string;
  /** In English, for a terminal. */
  detail: string;
  /** The same as values, for the console to word. Left out where the check gives none. */
  faults?: CheckFault[] | undefined;
}

export interface CheckFault {
  /** The customer's words after which it happened. */
  said?: string | undefined;
  /** Why the check could not finish. */
  reason?: ErrorReport | undefined;
  unmet: { check: string; subject?: string | undefined; expected: string[]; actual: string[] }[];
}

export interface VersionEntry {
  number: number;
  at: number;
  /** Null for the folder and the command line. */
  author: string | null;
  origin: Origin;
  note: string;
  /** The version that a roll-back went back to. */
  restores: number | null;
  /** The failures that its author saw, and published in spite of. */
  overridden: CheckFailure[];
}

export interface DraftProblem extends ErrorReport {
  file?: string;
  line?: number;
}

/** There is always one. With nothing unpublished, its files are the live version's. */
export interface Draft<Settings> {
  revision: number;
  /** The live version's number. */
  base: number;
  /** With their secrets, so never for a client. */
  files: WorkspaceFiles;
  authors: string[];
  /** Whether it differs from the live version, if only in comments. */
  isUnpublished: boolean;
  /** Whether the settings are changed in files only. */
  isLocked: boolean;
  changes: Change[];
  /** Settings that the live version changed after the draft had. `mine` is the draft's. */
  clashes: Conflict[];
  /** Undefined if there is a `problem`. */
  settings: Settings | undefined;
  problem: DraftProblem | null;
}

export type PublishCheck<Settings> = (candidate: {
  revision: number;
  files: WorkspaceFiles;
  settings: Settings;
  signal?: AbortSignal;
}) => Promise<CheckFailure[]>;
