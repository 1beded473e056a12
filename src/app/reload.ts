import { setTimeout as sleep } from "node:timers/promises";
import { reportOf } from "../errors.js";
import type { IndexReport } from "../knowledge/index.js";
import type { OnProgress } from "../runtime.js";
import type { Capabilities } from "./capabilities.js";
import { PublishedFiles } from "./reload-published.js";
import { parseSettings } from "./settings.js";

const SETTINGS_EVERY_MS = 1000;
const DOCUMENTS_EVERY_MS = 3000;
/** A large folder is looked at less often, so that looking takes at most a twentieth of the time. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 60_000;

/** Keeps a process in step with its folder or, once one has been published, with the database. */
export interface Reloading {
  isPublished(): Promise<boolean>;
  refreshSettings(): Promise<void>;
  /** Does nothing once a folder is published, since this machine's copy may be old or empty. */
  refreshDocuments(options?: { onProgress?: OnProgress }): Promise<IndexReport | undefined>;
  /** Refreshes until the signal aborts. Never rejects. */
  watch(what: "settings" | "documents", signal: AbortSignal): Promise<void>;
  /** Makes this folder's settings and documents those of every process on the database. */
  publish(options?: { onProgress?: OnProgress }): Promise<IndexReport>;
  withdraw(): Promise<void>;
}

/** Resolves with the published settings in force, if there are any. */
export async function wireReloading(shared: Capabilities): Promise<Reloading> {
  const { workspace, knowledge, runtime, store, env } = shared;
  const { settings } = workspace;
  const published = new PublishedFiles(store);
  const isPublished = async (): Promise<boolean> => (await published.read()) !== undefined;

  async function refreshSettings(): Promise<void> {
    const files = await published.read();
    const before = settings.problem?.message;
    const result = await settings.reload(async () => files ?? workspace.readFiles());
    if (result === "changed") runtime.log.info({}, "settings reloaded");
    if (settings.problem && settings.problem.message !== before) {
      runtime.log.error(settings.problem, "settings refused; the last good ones stay in force");
    }
  }

  let failuresLogged = new Set<string>();
  const refreshDocuments: Reloading["refreshDocuments"] = async (options) => {
    if (await isPublished()) return undefined;
    const report = await knowledge.sync(options);
    const { indexed, removed, failed } = report;
    if (indexed.length + removed.length > 0) {
      runtime.log.info({ indexed: indexed.length, removed: removed.length }, "documents synced");
    }
    for (const { document, error } of failed) {
      if (!failuresLogged.has(document))
        runtime.log.warn({ document, ...error }, "document not read");
    }
    failuresLogged = new Set(failed.map(({ document }) => document));
    return report;
  };

  if (await isPublished()) await refreshSettings();
  return {
    isPublished,
    refreshSettings,
    refreshDocuments,
    async watch(what, signal) {
      const refresh = what === "settings" ? refreshSettings : refreshDocuments;
      const everyMs = what === "settings" ? SETTINGS_EVERY_MS : DOCUMENTS_EVERY_MS;
      while (!signal.aborted) {
        const started = performance.now();
        await refresh().catch((error) =>
          runtime.log.warn(reportOf(error), `${what} not refreshed`),
        );
        const rest = Math.min((performance.now() - started) * REST_FACTOR, LONGEST_REST_MS);
        await sleep(Math.max(everyMs, rest), undefined, { signal }).catch(() => {});
      }
    },
    async publish(options) {
      const files = await workspace.readFiles();
      parseSettings(files, env);
      await published.replace(files);
      await refreshSettings();
      return knowledge.sync(options);
    },
    withdraw: () => published.replace(new Map()),
  };
}
