import { ConflictError, NotFoundError } from "../errors.js";
import type { Blobs, Customer, Customers, Db, Store, Tx } from "../store/index.js";
import type { ReviewRow, SightingRow } from "./tables.js";
import type { Review, ReviewFilter } from "./types.js";

const PAGE = 200;

/** What a later import may change of a review. */
export interface Details
  extends Pick<Stored, "date" | "scope" | "author" | "audience" | "replied"> {
  given: number | null;
}

/** A segment that says more than a verdict: its index, and its embedding as bytes in base64. */
export interface Particular {
  at: number;
  vector?: string;
}

export interface Stored extends Review {
  /** The platform already shows an answer. */
  replied: boolean;
  /** The customer's messages that the note may have drawn on. */
  drawsOn: string[];
  /** A person has changed the draft. */
  edited?: true;
  /** The revision at which the first draft, or a later one, was last changed or withdrawn. */
  rewordedAt?: number;
  /** What themes are made from. It is kept here to be sealed and erased with the rest. */
  particulars?: Particular[];
  /** What an undo puts back, by the id of the import. It is kept here to be sealed with the rest. */
  beforeImports?: Record<string, { details: Details; sighting: SightingRow }>;
}

export function hasStaffWork({ edited, approvedBy, message }: Stored): boolean {
  return edited === true || approvedBy !== undefined || message?.source === "staff";
}

export interface RecordDeps {
  store: Store;
  customers: Customers;
}

export interface Owned {
  review: Stored;
  owner: Customer | undefined;
}

export function columnsOf({
  review,
  owner,
}: Owned): Pick<ReviewRow, "id" | "revision" | "status" | "scope" | "day" | "content"> {
  const { id, revision, status, scope, date, customer, ...rest } = review;
  const content = owner ? owner.sealJson(rest) : Buffer.from(JSON.stringify(rest));
  return { id, revision, status, scope, day: date, content };
}

export function opened(row: ReviewRow, owner: Customer | undefined): Owned {
  const { id, revision, status, scope, day, content } = row;
  const rest: Stored = owner
    ? owner.openJson(content)
    : JSON.parse(Buffer.from(content).toString());
  const customer = owner?.externalId ?? null;
  return { review: { ...rest, id, revision, status, scope, date: day, customer }, owner };
}

/** Leaves out the row of a customer who was erased since it was read. */
async function openAll(rows: ReviewRow[], customers: Customers): Promise<Owned[]> {
  const all: Owned[] = [];
  for (const row of rows) {
    const owner = row.customer_id ? await customers.byId(row.customer_id) : undefined;
    if (owner || !row.customer_id) all.push(opened(row, owner));
  }
  return all;
}

/** The review without its draft, which whoever read it can then no longer approve unseen. */
export function withoutMessage({ message, ...review }: Stored): Stored {
  return { ...review, drawsOn: [], ...(message && { rewordedAt: review.revision + 1 }) };
}

/** Stores the next revision. False if the review is gone, or has changed since it was read. */
export async function save(tx: Tx, owned: Owned, { quietly = false } = {}): Promise<boolean> {
  const { id, revision, ...columns } = columnsOf(owned);
  const { numUpdatedRows } = await tx
    .updateTable("reviews")
    .set({ ...columns, revision: quietly ? revision : revision + 1 })
    .where((eb) => eb.and({ id, revision }))
    // It may have gained an owner since it was read, and must then not be stored unsealed.
    .where("customer_id", owned.owner ? "is not" : "is", null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export function changedMeanwhile(): ConflictError {
  return new ConflictError("review_changed", "This review has changed since you read it.", {
    fix: "Look at it, and try again.",
  });
}

/** Saves `review` in the place of `before`, and deletes a picture that it no longer has. */
export async function replaceWithin(
  tx: Tx,
  blobs: Blobs,
  before: Owned,
  review: Stored,
): Promise<void> {
  if (!(await save(tx, { owner: before.owner, review }))) throw changedMeanwhile();
  const { picture } = before.review;
  if (picture && picture.id !== review.picture?.id) await blobs.delete(tx, picture.id);
}

export async function find(db: Db, customers: Customers, id: string): Promise<Owned | undefined> {
  const rows = await db.selectFrom("reviews").selectAll().where("id", "=", id).execute();
  return (await openAll(rows, customers))[0];
}

export async function findAll({ store, customers }: RecordDeps, ids: string[]): Promise<Owned[]> {
  if (ids.length === 0) return [];
  const rows = store.db.selectFrom("reviews").selectAll().where("id", "in", ids).orderBy("id");
  return openAll(await rows.execute(), customers);
}

export async function load(deps: RecordDeps, id: string, db: Db = deps.store.db): Promise<Owned> {
  const found = await find(db, deps.customers, id);
  if (found) return found;
  throw new NotFoundError("review_not_found", `There is no review ${id}.`);
}

function matching(db: Db, { scope, from, to, status }: ReviewFilter) {
  let query = db.selectFrom("reviews").selectAll();
  if (scope) query = query.where("scope", "=", scope);
  if (status) query = query.where("status", "=", status);
  if (from) query = query.where("day", ">=", from);
  if (to) query = query.where("day", "<=", to);
  return query;
}

export interface Paging {
  after?: string | undefined;
  limit?: number | undefined;
}

/** In the order of import. */
export async function pageOf(
  { store, customers }: RecordDeps,
  { after = "", limit = PAGE, ...filter }: ReviewFilter & Paging,
): Promise<{ found: Owned[]; next: string | null }> {
  const query = matching(store.db, filter).where("id", ">", after).orderBy("id");
  const rows = await query.limit(limit + 1).execute();
  const next = rows.length > limit ? (rows[limit - 1]?.id ?? null) : null;
  return { found: await openAll(rows.slice(0, limit), customers), next };
}

/** Holds one page at a time, and lets other work run between pages. */
export async function* scan(deps: RecordDeps, filter: ReviewFilter): AsyncGenerator<Owned> {
  let after: string | null = "";
  while (after !== null) {
    const page: Awaited<ReturnType<typeof pageOf>> = await pageOf(deps, { ...filter, after });
    yield* page.found;
    after = page.next;
    await new Promise(setImmediate);
  }
}

export function shown(owned: Pick<Owned, "review">): Review {
  const { replied, drawsOn, edited, rewordedAt, particulars, beforeImports, ...review } =
    owned.review;
  return review;
}

export async function* reviewsOf(deps: RecordDeps, filter: ReviewFilter): AsyncGenerator<Review> {
  for await (const owned of scan(deps, filter)) yield shown(owned);
}
