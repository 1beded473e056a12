import { NO_USAGE } from "../models/index.js";
import type { OnProgress, Runtime } from "../runtime.js";
import type { Customer, Customers, Tx } from "../store/index.js";
import { fingerprintOf, writerHashes } from "./late-owners.js";
import { type ReadingOptions, readReviews } from "./reading/read-reviews.js";
import type { Written } from "./reading/rows.js";
import { columnsOf, opened, type RecordDeps, type Stored, save } from "./records.js";
import type { Audience } from "./types.js";

const ROWS_A_WRITE = 200;
const PROBLEMS_LISTED = 50;

export interface ImportOptions extends ReadingOptions {
  /** For rows that name none. */
  scope?: string | undefined;
  /** Default: public for a platform's export, unless the writer can be reached in private. */
  audience?: Audience | undefined;
  onProgress?: OnProgress;
}

export interface ImportReport {
  added: number;
  /** Known from an earlier import. */
  known: number;
  refused: number;
  /** The first rows that were refused, or kept without a cell. */
  problems: string[];
}

type ImportDeps = RecordDeps & { runtime: Runtime };

interface Arrival {
  written: Written;
  owner: Customer | undefined;
}

/** Never by name, and never by an address that two customers share. */
async function ownerOf(written: Written, customers: Customers): Promise<Customer | undefined> {
  const byId = written.customer ? await customers.find(written.customer) : undefined;
  if (byId || !written.email) return byId;
  const byEmail = await customers.findBy("email", written.email);
  if (byEmail.length > 0) return byEmail.length === 1 ? byEmail[0] : undefined;
  return customers.find(written.email);
}

/** Two people may both write "Great!", so a file's second is new unless an earlier file had two. */
async function isNew(tx: Tx, fingerprint: string, batch: string, once: boolean): Promise<boolean> {
  const sightings = tx.selectFrom("review_sightings").selectAll();
  const before = await sightings.where("fingerprint", "=", fingerprint).executeTakeFirst();
  const times = before?.batch === batch && !once ? before.in_batch + 1 : 1;
  const now = { batch, in_batch: times, kept: Math.max(times, before?.kept ?? 0) };
  await tx
    .insertInto("review_sightings")
    .values({ fingerprint, ...now })
    .onConflict((conflict) => conflict.column("fingerprint").doUpdateSet(now))
    .execute();
  return times > (before?.kept ?? 0);
}

/** Someone answered on the platform since the last export, so the draft is no longer wanted. */
async function noteReply(tx: Tx, fingerprint: string, customers: Customers): Promise<void> {
  const rows = await tx
    .selectFrom("reviews")
    .selectAll()
    .where("fingerprint", "=", fingerprint)
    .where("status", "in", ["waiting", "failed", "draft"])
    .execute();
  for (const row of rows) {
    const owner = row.customer_id ? await customers.require(row.customer_id) : undefined;
    const { message, ...review } = opened(row, owner).review;
    const status = row.status === "draft" ? "replied" : row.status;
    await save(tx, { owner, review: { ...review, status, replied: true } }, row.status);
  }
}

function storedOf({ written, owner }: Arrival, id: string, options: ImportOptions): Stored {
  const { text, sides, given, author, date, scope, replied, notices } = written;
  const isReachable = owner !== undefined || written.email !== null;
  return {
    ...{ id, text, sides, given, author, date, replied, notices },
    scope: scope ?? options.scope ?? null,
    status: "waiting",
    audience: options.audience ?? (written.posted && !isReachable ? "public" : "private"),
    customer: owner?.externalId ?? null,
    usage: NO_USAGE,
    drawsOn: [],
  };
}

/** Stores what is new, and spends nothing on it. */
export async function importReviews(
  deps: ImportDeps,
  path: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { store, customers, runtime } = deps;
  const report: ImportReport = { added: 0, known: 0, refused: 0, problems: [] };
  const batch = runtime.id("batch");
  const arrivals: Arrival[] = [];

  async function keep(tx: Tx, arrival: Arrival): Promise<void> {
    const { written, owner } = arrival;
    const review = storedOf(arrival, runtime.id("rev"), options);
    const fingerprint = fingerprintOf({ ...written, scope: review.scope }, customers);
    const hashes = writerHashes(written, customers);
    if (await isNew(tx, fingerprint, batch, written.platformId !== null)) {
      const row = {
        ...columnsOf({ review, owner }),
        ...hashes,
        fingerprint,
        customer_id: owner?.id ?? null,
      };
      await tx.insertInto("reviews").values(row).execute();
      report.added++;
    } else {
      const older = tx.updateTable("reviews").set(hashes).where("customer_hash", "is", null);
      await older.where("fingerprint", "=", fingerprint).execute();
      if (written.replied) await noteReply(tx, fingerprint, customers);
      report.known++;
    }
  }

  async function flush(): Promise<void> {
    await store.write(async (tx) => {
      for (const arrival of arrivals.splice(0)) await keep(tx, arrival);
    });
    options.onProgress?.({ label: "Importing reviews", done: report.added + report.known });
  }

  for await (const entry of readReviews(path, options)) {
    const problems =
      "error" in entry
        ? [entry.error.message]
        : entry.review.notices.map((notice) => `${entry.where}: ${notice}`);
    if (report.problems.length < PROBLEMS_LISTED) report.problems.push(...problems);
    if ("error" in entry) report.refused++;
    else arrivals.push({ written: entry.review, owner: await ownerOf(entry.review, customers) });
    if (arrivals.length === ROWS_A_WRITE) await flush();
  }
  await flush();
  return report;
}
