import { setTimeout as sleep } from "node:timers/promises";
import { reportOf } from "../errors.js";
import type { IndexReport, SyncOptions } from "../knowledge/index.js";
import type { Versions } from "../versions/index.js";
import type { Capabilities } from "./capabilities.js";
import { staffPathsIn } from "./reload-refused.js";
import type { Settings } from "./settings.js";

const SETTINGS_EVERY_MS = 1000;
const DOCUMENTS_EVERY_MS = 3000;
/** A long sync is done in slices, so that a mark made meanwhile need not wait for its end. */
const SLICE_MS = 3000;
/** Searches wait this long for the first sync, and then make do with what has been read. */
const FIRST_SYNC_MS = 15_000;
/** A large folder in which nothing changes is looked at less often, but still within seconds. */
const REST_FACTOR = 10;
const LONGEST_REST_MS = 6000;

export function restAfter(report: IndexReport | undefined, tookMs: number): number {
  if (report?.unfinished) return 0;
  if (report?.indexed.length) return DOCUMENTS_EVERY_MS;
  return Math.max(DOCUMENTS_EVERY_MS, Math.min(tookMs * REST_FACTOR, LONGEST_REST_MS));
}

/** Keeps a process in step with the live settings and, until one is applied, with its folder. */
export interface Reloading {
  isPublished(): Promise<boolean>;
  refreshSettings(): Promise<void>;
  /** Does nothing once a folder is published, since this machine's copy may be old or empty. */
  refreshDocuments(options?: SyncOptions): Promise<IndexReport | undefined>;
  /** Refreshes until the signal aborts. Searches wait for the first sync. Never rejects. */
  watch(what: "settings" | "documents", signal: AbortSignal): Promise<void>;
}

export function wireReloading(shared: Capabilities, versions: Versions<Settings>): Reloading {
  const { workspace, knowledge, runtime } = shared;
  const { settings } = workspace;
  const isPublished = (): Promise<boolean> => versions.folder.isApplied();
  const refreshSettings = versions.refresh;

  const refusedSettings: SyncOptions["refusedSettings"] = async () => {
    await refreshSettings();
    if (!settings.problem) return undefined;
    const staffPaths = await workspace
      .readFiles()
      .then((files) => staffPathsIn(files.get("rapport.yaml") ?? ""))
      // Why they cannot be read has just been logged.
      .catch(() => []);
    return { staffPaths };
  };

  let logged = new Set<string>();
  const refreshDocuments: Reloading["refreshDocuments"] = async (options) => {
    if (await isPublished()) return undefined;
    const report = await knowledge.sync({ ...options, refusedSettings });
    const { indexed, removed, failed, notices } = report;
    if (indexed.length + removed.length > 0) {
      runtime.log.info({ indexed: indexed.length, removed: removed.length }, "documents synced");
    }
    for (const { document, error } of failed) {
      if (!logged.has(error.message)) runtime.log.warn({ document, ...error }, "document not read");
    }
    for (const notice of notices) if (!logged.has(notice)) runtime.log.warn({}, notice);
    logged = new Set([...failed.map(({ error }) => error.message), ...notices]);
    return report;
  };

  /** Resolves with how long to rest, as `lookAtDocuments` does. */
  async function lookAtSettings(): Promise<number> {
    await refreshSettings();
    return SETTINGS_EVERY_MS;
  }

  async function lookAtDocuments(): Promise<number> {
    const started = performance.now();
    const report = await refreshDocuments({ stopAfterMs: SLICE_MS });
    return restAfter(report, performance.now() - started);
  }

  return {
    isPublished,
    refreshSettings,
    refreshDocuments,
    async watch(what, signal) {
      const refresh = what === "settings" ? lookAtSettings : lookAtDocuments;
      const caughtUp = new AbortController();
      if (what === "documents") {
        const early = { signal: AbortSignal.any([signal, caughtUp.signal]) };
        knowledge.holdSearches(sleep(FIRST_SYNC_MS, undefined, early).catch(() => {}));
      }
      while (!signal.aborted) {
        const restMs = await refresh().catch((error) => {
          runtime.log.warn(reportOf(error), `${what} not refreshed`);
          return DOCUMENTS_EVERY_MS;
        });
        if (restMs > 0) caughtUp.abort();
        await sleep(restMs, undefined, { signal }).catch(() => {});
      }
    },
  };
}
