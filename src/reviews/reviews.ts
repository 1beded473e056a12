import { type ErrorReport, reportOf } from "../errors.js";
import type { Jobs } from "../runs/index.js";
import type { CustomerHooks } from "../store/index.js";
import type { Language } from "../text/index.js";
import { analyse, checkLength } from "./analyse/analyse.js";
import { deleteReview } from "./deleting.js";
import {
  type Approval,
  approve,
  dismissHarm,
  type Edit,
  type EditingDeps,
  edit,
  send,
} from "./editing.js";
import { type Estimate, type EstimateDeps, estimate } from "./estimate.js";
import { type HookDeps, reviewHooks } from "./hooks.js";
import { listImports, type PastImport, type UndoReport, undoImport } from "./importing/history.js";
import { type ImportOptions, importReviews } from "./importing/import.js";
import type { ImportReport } from "./importing/report.js";
import { inOrder } from "./in-order.js";
import { noteRead } from "./readers.js";
import { type Entry, type ReadingOptions, readReviews } from "./reading/read-reviews.js";
import { load, type Paging, pageOf, reviewsOf, scan, shown } from "./records.js";
import { asCsv, asJson } from "./results/export.js";
import { gatherInsights } from "./results/insights.js";
import { findQuotes, type QuoteQuery } from "./results/quotes.js";
import { asReport } from "./results/report/report.js";
import { isRunning, type RunOptions, type RunReport, runWaiting } from "./run.js";
import { analysed, answered } from "./steps.js";
import { changeTheme, type ThemeChange } from "./themes/curating.js";
import { nameThemes } from "./themes/naming.js";
import { scanThemed, themeRows } from "./themes/stored.js";
import type {
  Analysis,
  Audience,
  Insights,
  Outcome,
  Quote,
  Review,
  ReviewFilter,
  ReviewText,
} from "./types.js";

export const EXPORT_FORMATS = ["csv", "json", "html"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions extends ReviewFilter {
  /** Of the HTML report. Default: that of most reviews. */
  language?: Language | undefined;
}

export interface Typed extends ReviewText {
  /** Default `private`. */
  audience?: Audience | undefined;
  picture?: boolean | undefined;
}

export interface Answer extends Omit<Outcome, "picture"> {
  picture: { kind: string; alt: string; mediaType: string; bytes: Uint8Array } | null;
}

export interface Reviews {
  hooks: CustomerHooks;
  /** Steps 1 to 3 on any text. Nothing is stored. */
  analyze(review: ReviewText): Promise<Analysis>;
  /** The same for each row of a file, in order, with an error in the place of a bad row. */
  analyzeFile(
    path: string,
    options?: ReadingOptions,
  ): AsyncIterable<Analysis | { error: ErrorReport }>;
  /** All six steps on any text. Nothing is stored. */
  answer(review: Typed): Promise<Answer>;

  import(path: string, options?: ImportOptions): Promise<ImportReport>;
  /** The imports that can be undone, the newest first. */
  imports(): Promise<PastImport[]>;
  /** Removes what an import added and puts back what it changed, unless a later one builds on it. */
  undoImport(id: string): Promise<UndoReport>;
  estimate(): Promise<Estimate>;
  /** Takes every waiting or failed review through the steps that it lacks. */
  run(options?: RunOptions): Promise<RunReport>;
  /** Queues `run` as a job, which survives a restart. */
  start(): Promise<void>;
  /** How many reviews have each status, and the scopes that they name. */
  overview(): Promise<{ counts: RunReport; scopes: string[]; running: boolean }>;

  /** `reader` is who is shown the drafts, or writes one, and so may approve them with no revision. */
  list(
    query?: ReviewFilter & Paging,
    reader?: string,
  ): Promise<{ reviews: Review[]; next: string | null }>;
  get(id: string, reader?: string): Promise<Review>;
  edit(id: string, change: Edit, reader?: string): Promise<Review>;
  approve(id: string, by: string, approval?: Approval): Promise<Review>;
  /** Sends an approved private note to its known customer, once. */
  send(id: string, by: string, seen?: Approval): Promise<Review>;
  dismissHarm(id: string): Promise<Review>;
  delete(id: string): Promise<void>;

  insights(filter?: ReviewFilter): Promise<Insights>;
  changeTheme(id: string, change: ThemeChange): Promise<void>;
  quotes(query?: QuoteQuery & ReviewFilter): Promise<Quote[]>;
  export(format: ExportFormat, options?: ExportOptions, reader?: string): AsyncIterable<string>;
}

type ReviewsDeps = EditingDeps & EstimateDeps & HookDeps & { jobs: Jobs; ready(): Promise<void> };

async function analyzeEntry(entry: Entry, deps: ReviewsDeps) {
  if ("error" in entry) return { error: entry.error };
  try {
    const analysis = await analyse(entry.review, deps);
    const cells = entry.review.notices.map((notice) => `${entry.where}: ${notice}`);
    return { ...analysis, notices: [...cells, ...analysis.notices] };
  } catch (error) {
    return { error: reportOf(error) };
  }
}

async function answer(typed: Typed, deps: ReviewsDeps): Promise<Answer> {
  checkLength(typed.text);
  const { text, given, audience = "private" } = typed;
  const context = { call: {}, picture: typed.picture };
  const outcome: Outcome = { notices: [] };
  const subject = { ...outcome, text, given, audience, scope: null, author: null };
  let review: typeof subject = (await analysed(subject, deps, context)).review;
  for await (const next of answered(review, deps, context)) review = next;

  const {
    text: _text,
    given: _given,
    audience: _audience,
    scope,
    author,
    picture,
    ...made
  } = review;
  const file = picture && (await deps.blobs.get(picture.id));
  if (!file) return { ...made, picture: null };
  await deps.store.write((tx) => deps.blobs.delete(tx, file.id));
  const { kind, alt, mediaType } = picture;
  return { ...made, picture: { kind, alt, mediaType, bytes: file.bytes } };
}

async function overview(deps: ReviewsDeps): ReturnType<Reviews["overview"]> {
  const groups = await deps.store.db
    .selectFrom("reviews")
    .select((eb) => ["status", "scope", eb.fn.countAll<number>().as("count")])
    .groupBy(["status", "scope"])
    .execute();
  const counts: RunReport = {};
  for (const { status, count } of groups) counts[status] = (counts[status] ?? 0) + count;
  const scopes = [...new Set(groups.flatMap(({ scope }) => scope ?? []))].sort();
  return { counts, scopes, running: await isRunning(deps) };
}

export function createReviews(deps: ReviewsDeps): Reviews {
  async function insights(filter: ReviewFilter = {}): Promise<Insights> {
    // An erasure may have taken a name since the last run.
    await nameThemes(deps);
    return gatherInsights(scanThemed(deps, filter), await themeRows(deps.store.db));
  }
  async function* readBy(reader: string | undefined, filter: ReviewFilter): AsyncGenerator<Review> {
    for await (const owned of scan(deps, filter)) {
      await noteRead(deps.store, reader, [owned.review]);
      yield shown(owned);
    }
  }
  async function run(options?: RunOptions): Promise<RunReport> {
    await deps.ready();
    return runWaiting(deps, options);
  }
  const queueRun = deps.jobs.define({
    name: "reviews.run",
    concurrency: 1,
    run: async (_, { signal }) => void (await run({ signal })),
  });

  return {
    hooks: reviewHooks(deps),
    analyze: (review) => analyse(review, deps),
    analyzeFile: (path, options) =>
      inOrder(readReviews(path, options), deps.settings().concurrency, (entry) =>
        analyzeEntry(entry, deps),
      ),
    answer: (typed) => answer(typed, deps),
    import: (path, options) => importReviews(deps, path, options),
    imports: () => listImports(deps.store.db),
    undoImport: (id) => undoImport(deps, id),
    estimate: () => estimate(deps),
    run,
    start: () => deps.store.write((tx) => queueRun(tx, {}, { key: "all" })),
    overview: () => overview(deps),
    async list(query = {}, reader = undefined) {
      const { found, next } = await pageOf(deps, query);
      await noteRead(
        deps.store,
        reader,
        found.map(({ review }) => review),
      );
      return { reviews: found.map(shown), next };
    },
    async get(id, reader) {
      const owned = await load(deps, id);
      await noteRead(deps.store, reader, [owned.review]);
      return shown(owned);
    },
    edit: (id, change, reader) => edit(deps, id, change, reader),
    approve: (id, by, approval) => approve(deps, id, by, approval),
    send: (id, by, seen) => send(deps, id, by, seen),
    dismissHarm: (id) => dismissHarm(deps, id),
    delete: (id) => deleteReview(deps, id),
    insights,
    changeTheme: (id, change) => changeTheme(deps.store, id, change),
    quotes: (query = {}) => findQuotes(reviewsOf(deps, query), query),
    async *export(format, { language, ...filter } = {}, reader = undefined) {
      const reviews = readBy(reader, filter);
      if (format !== "html") return yield* format === "csv" ? asCsv(reviews) : asJson(reviews);
      const found = await insights(filter);
      const about = { language: language ?? found.language, scope: filter.scope };
      yield* asReport(found, reviews, about, deps);
    },
  };
}
