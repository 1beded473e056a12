import { basename } from "node:path";
import type { OnProgress } from "../../runtime.js";
import type { Customer, Customers, Db, Tx } from "../../store/index.js";
import { oneAtATime } from "../one-at-a-time.js";
import { filesOf, type ReadingOptions, readFile } from "../reading/read-reviews.js";
import type { Written } from "../reading/rows.js";
import type { Audience } from "../types.js";
import { type Arrival, applyChange, type Change, changeFor } from "./changes.js";
import { IMPORT_LEASE, type ImportDeps, ROWS_A_WRITE, recordImport } from "./history.js";
import { digestOf, fingerprintOf, hashOf, traitsOf, wordsOf } from "./identity.js";
import { Matcher } from "./matcher.js";
import {
  addProblem,
  addToList,
  addToSample,
  emptyReport,
  type ImportReport,
  type SkipReason,
} from "./report.js";

export interface ImportOptions extends ReadingOptions {
  /** For rows that name none. */
  scope?: string | undefined;
  /** Default: public for a platform's export, unless the writer can be reached in private. */
  audience?: Audience | undefined;
  /** Report what the import would do, and store nothing. */
  preview?: boolean | undefined;
  onProgress?: OnProgress;
}

type Placed = Arrival & { file: string; line: number };

/** Never by name, and never by an address that two customers share. */
async function ownerOf(written: Written, customers: Customers): Promise<Customer | undefined> {
  const byId = written.customer ? await customers.find(written.customer) : undefined;
  if (byId || !written.email) return byId;
  const byEmail = await customers.findBy("email", written.email);
  if (byEmail.length > 0) return byEmail.length === 1 ? byEmail[0] : undefined;
  return customers.find(written.email);
}

/** One import of a file or a folder, taken in a batch of rows at a time. */
class Import {
  private readonly report = emptyReport();
  private readonly id: string;
  private readonly at: number;
  private readonly matcher: Matcher;

  constructor(
    private readonly deps: ImportDeps,
    private readonly path: string,
    private readonly options: ImportOptions,
  ) {
    this.id = deps.runtime.id("import");
    this.at = deps.runtime.now();
    this.matcher = new Matcher(deps.customers);
  }

  async run(): Promise<ImportReport> {
    const { store } = this.deps;
    const { report, options } = this;
    for (const file of await filesOf(this.path)) {
      this.matcher.startFile();
      for await (const batch of this.batchesIn(file)) {
        if (options.preview) await this.preview(store.db, batch);
        else await store.write((tx) => this.store(tx, batch));
        const done = report.added + report.updated + report.known;
        options.onProgress?.({ label: "Importing reviews", done });
      }
    }
    report.skipped.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
    return report;
  }

  private async *batchesIn(path: string): AsyncGenerator<Placed[]> {
    const { deps, report, options } = this;
    const { customers } = deps;
    const file = basename(path);
    const onSkipped = (line: number, reason: SkipReason): void =>
      addToList(report, report.skipped, { file, line, reason });
    const batch: Placed[] = [];
    let digest: string | undefined;
    for await (const entry of readFile(path, options, onSkipped)) {
      if ("error" in entry) {
        addProblem(report, entry.error.message, {
          ...entry.problem,
          file,
          line: entry.line,
          isKept: false,
        });
        report.refused++;
        continue;
      }
      const { review, where, line, index } = entry;
      for (const [at, problem] of review.unread.entries()) {
        addProblem(report, `${where}: ${review.notices[at]}`, {
          ...problem,
          file,
          line,
          isKept: true,
        });
      }
      const written = { ...review, scope: review.scope ?? options.scope ?? null };
      digest ??= await digestOf(path);
      batch.push({
        ...{ file, line, written },
        fingerprint: fingerprintOf(written, customers),
        traits: traitsOf(written, customers),
        origin: hashOf(customers, ["origin", digest, index, wordsOf(written.text)]),
        owner: await ownerOf(written, customers),
      });
      if (batch.length === ROWS_A_WRITE) yield batch.splice(0);
    }
    yield batch;
  }

  private changeFor(db: Db, arrival: Arrival): Promise<Change> {
    const importing = { id: this.id, audience: this.options.audience };
    return changeFor(db, this.deps, { arrival, matcher: this.matcher, importing });
  }

  private count({ file, line }: Placed, change: Change): void {
    const { report } = this;
    if (change.outcome === "repeated" || change.outcome === "deleted") {
      addToList(report, report.skipped, { file, line, reason: change.outcome });
    } else report[change.outcome]++;
    if (change.outcome === "added" || change.outcome === "updated")
      addToSample(report, change.review);
  }

  private async preview(db: Db, batch: Placed[]): Promise<void> {
    for (const arrival of batch) {
      const change = await this.changeFor(db, arrival);
      if (change.outcome === "added") this.matcher.pretendStored(change.sighting);
      this.count(arrival, change);
    }
  }

  private async store(tx: Tx, batch: Placed[]): Promise<void> {
    const rows = [];
    for (const arrival of batch) {
      const change = await this.changeFor(tx, arrival);
      await applyChange(tx, this.deps, arrival, change);
      this.count(arrival, change);
      if (!("review" in change) || (change.outcome === "known" && change.isSameRow)) continue;
      const { outcome, review } = change;
      rows.push({ import_id: this.id, origin: arrival.origin, review_id: review.id, outcome });
    }
    if (rows.length === 0) return;
    const { id, at, report } = this;
    const { added, updated } = report;
    await recordImport(tx, { id, at, source: basename(this.path), added, updated });
    // A folder may hold two copies of one file.
    await tx
      .insertInto("review_import_rows")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    report.id = id;
  }
}

/** Stores what is new or has changed, and spends nothing on it. */
export function importReviews(
  deps: ImportDeps,
  path: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const run = (): Promise<ImportReport> => new Import(deps, path, options).run();
  // Two at once would each find a shared review new.
  return options.preview ? run() : oneAtATime(deps, IMPORT_LEASE, options, run);
}
