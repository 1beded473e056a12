import { NotFoundError } from "../errors.js";
import type { Customer, Customers, Db, Store, Tx } from "../store/index.js";
import type { ReviewRow } from "./tables.js";
import type { Review, ReviewFilter } from "./types.js";

const PAGE = 200;

export interface Stored extends Review {
  /** The platform already shows an answer. */
  replied: boolean;
  /** The customer's messages that the note may have drawn on. */
  drawsOn: string[];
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
}: Owned): Pick<ReviewRow, "id" | "status" | "scope" | "day" | "content"> {
  const { id, status, scope, date, customer, ...rest } = review;
  const content = owner ? owner.sealJson(rest) : Buffer.from(JSON.stringify(rest));
  return { id, status, scope, day: date, content };
}

export function opened(row: ReviewRow, owner: Customer | undefined): Owned {
  const { id, status, scope, day, content } = row;
  const rest: Stored = owner
    ? owner.openJson(content)
    : JSON.parse(Buffer.from(content).toString());
  const customer = owner?.externalId ?? null;
  return { review: { ...rest, id, status, scope, date: day, customer }, owner };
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

/** False if the review is gone, or its status is no longer `from`. */
export async function save(tx: Tx, owned: Owned, from: Review["status"]): Promise<boolean> {
  const { id, ...columns } = columnsOf(owned);
  const { numUpdatedRows } = await tx
    .updateTable("reviews")
    .set(columns)
    .where((eb) => eb.and({ id, status: from }))
    // It may have gained an owner since it was read, and must then not be stored unsealed.
    .where("customer_id", owned.owner ? "is not" : "is", null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function load({ store, customers }: RecordDeps, id: string): Promise<Owned> {
  const rows = await store.db.selectFrom("reviews").selectAll().where("id", "=", id).execute();
  const [found] = await openAll(rows, customers);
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

export function shown({ review: { replied, drawsOn, ...review } }: Owned): Review {
  return review;
}

export async function* reviewsOf(deps: RecordDeps, filter: ReviewFilter): AsyncGenerator<Review> {
  for await (const owned of scan(deps, filter)) yield shown(owned);
}
