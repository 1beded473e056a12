import { basename } from "node:path";
import { HOUR_MS } from "../../durations.js";
import { InputError, NotFoundError } from "../../errors.js";
import type { Jobs } from "../../runs/types.js";
import type { Runtime } from "../../runtime.js";
import type { Db, Store } from "../../store/types.js";
import { AttributeModel } from "./attributes.js";
import { listImports, missingFrom, planChange, recordImport, undoImport } from "./imports.js";
import { observationsByTest } from "./measures.js";
import { type ReadExport, readExport } from "./read-export.js";
import { type History, reportOn } from "./report.js";
import { problemWith, readResults, readVariants, refuseRows, swapResults } from "./results.js";
import type { LearningSettings } from "./settings.js";
import { readGa4, readHubSpot } from "./sources.js";
import { guidanceFrom, summaryOf } from "./summary.js";
import type { ImportReport, Learning, Result } from "./types.js";

const PULL_EVERY_MS = 6 * HOUR_MS;
const SAMPLE_SIZE = 5;

const WARNINGS = {
  opens:
    "Opens are inflated by mail clients that load pictures by themselves. Prefer clicks or conversions.",
  noImpressions:
    "Some variants have arrivals but no impressions, so they have no rate. Web analytics cannot count impressions: import the channel's own export too.",
};

interface LearningDeps {
  dir: string;
  runtime: Runtime;
  store: Store;
  jobs: Jobs;
  settings: () => LearningSettings;
}

export function createLearning({ dir, runtime, store, jobs, settings }: LearningDeps): Learning {
  async function history(): Promise<History> {
    const [variants, results] = await Promise.all([readVariants(store.db), readResults(store.db)]);
    const { reward, halfLifeDays } = settings();
    const observations = observationsByTest(variants, results, reward);
    return { variants, results, observations, halfLifeDays };
  }

  function warningsFor(results: Result[], variants: Set<string>): string[] {
    const own = results.filter(({ variant }) => variants.has(variant));
    const delivered = new Set(
      own.flatMap(({ variant, impressions }) => (impressions === undefined ? [] : variant)),
    );
    return [
      ...(settings().reward === "opens" ? [WARNINGS.opens] : []),
      ...(own.some(({ variant }) => !delivered.has(variant)) ? [WARNINGS.noImpressions] : []),
    ];
  }

  /** A cell names a variant by holding its id as a word, as an ad's name or its address does. */
  async function variantFinder(): Promise<(cell: string) => string | undefined> {
    const ids = new Map((await readVariants(store.db)).map(({ id }) => [id.toLowerCase(), id]));
    return (cell) =>
      [cell, ...cell.split(/[^\p{L}\p{N}_-]+/u)]
        .map((word) => ids.get(word.toLowerCase()))
        .find(Boolean);
  }

  async function plan(db: Db, { results, skipped }: ReadExport) {
    const problems = results.flatMap((result) => {
      const reason = problemWith(result);
      return reason ? [{ row: result.row, reason }] : [];
    });
    if (problems.length > 0) throw refuseRows(problems);
    const stored = await readResults(db);
    const change = planChange(stored, results);
    const gone = missingFrom(change.after, change.before);
    const fresh = missingFrom(change.before, change.after);
    const variants = new Set(results.map(({ variant }) => variant));
    const report: ImportReport = {
      id: null,
      imported: results.length,
      replaced: gone.length,
      sample: fresh.slice(0, SAMPLE_SIZE).map(({ delivered, ...result }) => result),
      skipped,
      warnings: warningsFor([...stored, ...fresh], variants),
    };
    return { change, gone, fresh, report };
  }

  /** With no `source` it cannot be undone: the next pull would only bring the same rows back. */
  async function save(
    read: ReadExport,
    { source, preview }: { source?: string; preview?: boolean },
  ): Promise<ImportReport> {
    if (preview) return (await plan(store.db, read)).report;
    return store.write(async (tx) => {
      const { change, gone, fresh, report } = await plan(tx, read);
      await swapResults(tx, gone, fresh);
      if (!source || gone.length + fresh.length === 0) return report;
      const id = runtime.id("import");
      await recordImport(tx, { id, source, at: runtime.now(), rows: report.imported }, change);
      return { ...report, id };
    });
  }

  async function readGiven(given: Result[]): Promise<ReadExport> {
    const variantIn = await variantFinder();
    const read: ReadExport = { results: [], skipped: [] };
    for (const [index, result] of given.entries()) {
      const row = index + 1;
      const variant = variantIn(result.variant);
      const delivered = result.impressions !== undefined;
      if (variant) read.results.push({ ...result, variant, delivered, row, blank: [] });
      else read.skipped.push({ row, reason: `"${result.variant}" is no variant of ours` });
    }
    return read;
  }

  async function pull(): Promise<Record<string, ImportReport>> {
    const { ga4, hubspot } = settings();
    // Both start before either is awaited, so that one service's outage does not hold up the other.
    const pulls = Object.entries({
      ga4: ga4 && readGa4(ga4, { dir, now: runtime.now() }),
      hubspot: hubspot && readHubSpot(hubspot),
    }).flatMap(
      ([name, results]) =>
        results?.then(async (rows) => [name, await save(await readGiven(rows), {})]) ?? [],
    );
    await Promise.allSettled(pulls);
    return Object.fromEntries(await Promise.all(pulls));
  }
  jobs.schedule("learning.pull", PULL_EVERY_MS, async () => void (await pull()));

  return {
    pull,
    record: async (given, options) => save(await readGiven(given), { ...options, source: "API" }),
    imports: () => listImports(store.db),
    undo: (id) => store.write((tx) => undoImport(tx, id)),

    async register(tx, variants) {
      for (const { attributes, ...variant } of variants) {
        const row = { ...variant, attributes: JSON.stringify(attributes) };
        await tx
          .insertInto("variants")
          .values({ ...row, created_at: runtime.now() })
          .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
          .execute();
      }
    },

    async choose(channel, options, count) {
      return new AttributeModel(await history(), channel, options).choose(
        options,
        count,
        runtime.random,
      );
    },

    guidance: async (channel) =>
      guidanceFrom(new AttributeModel(await history(), channel).beliefs()),

    async importFile(path, options = {}) {
      const read = await readExport(path, options, await variantFinder());
      if (read.results.length > 0) return save(read, { ...options, source: basename(path) });
      const example = read.skipped[0] && `Row ${read.skipped[0].row}: ${read.skipped[0].reason}.`;
      throw new InputError(
        "no_results",
        `No row of ${path} names a variant. ${example ?? ""}`.trim(),
        {
          fix: "A row needs the variant's id, as in its links' utm_content, in its name, label or address.",
        },
      );
    },

    async report(campaign) {
      const all = await history();
      const own = new Set(
        all.variants.flatMap((variant) => (variant.campaign === campaign ? variant.id : [])),
      );
      if (own.size === 0)
        throw new NotFoundError("unknown_campaign", `No campaign "${campaign}" has variants.`);
      const report = {
        ...reportOn(campaign, all, settings()),
        warnings: warningsFor(all.results, own),
      };
      return { ...report, summary: summaryOf(report) };
    },
  };
}
