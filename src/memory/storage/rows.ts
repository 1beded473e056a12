import { type Selectable, sql } from "kysely";
import { batchesOf } from "../../batches.js";
import { type Customer, type Db, prepared, type Tables, type Tx } from "../../store/index.js";
import type { HitKind } from "../types.js";
import type { Entry, KeptMessage, Stored } from "./entries.js";
import "./tables.js";

type Row = Selectable<Tables["memories"]>;
export type Head = Omit<Tables["memory_heads"], "customer_id">;

/** Keeps a statement under both databases' limits on bound values. */
const ROWS_AT_ONCE = 500;

/** The only way to a customer's rows, so that no query can leave the customer out. */
export function rowsOf(db: Db, customer: Customer) {
  return db.selectFrom("memories").where("customer_id", "=", customer.id);
}

/** A sealed row is the entry's JSON, a byte that JSON never holds, and then its vector if any. */
const END_OF_JSON = 0;
const decoder = new TextDecoder();

export function unseal(customer: Customer, row: Pick<Row, "sealed" | "model">): Stored | undefined {
  if (!row.sealed) return undefined;
  const plain = customer.open(row.sealed);
  const end = plain.indexOf(END_OF_JSON);
  const entry: Entry = JSON.parse(decoder.decode(plain.subarray(0, end)));
  const bytes = plain.subarray(end + 1);
  return bytes.length > 0 && row.model ? { entry, vector: { model: row.model, bytes } } : { entry };
}

function seal(customer: Customer, { entry, vector }: Stored, revision: number): Row {
  const json = Buffer.from(JSON.stringify({ order: revision, ...entry }));
  const parts = [json, Uint8Array.of(END_OF_JSON), vector?.bytes ?? new Uint8Array()];
  return {
    customer_id: customer.id,
    kind: entry.kind,
    id: entry.id,
    revision,
    sealed: customer.seal(Buffer.concat(parts)),
    model: vector?.model ?? "",
    expires_at: entry.kind === "fact" ? entry.expiresAt : null,
  };
}

export async function readAll<Kind extends HitKind>(
  db: Db,
  customer: Customer,
  kind: Kind,
): Promise<Stored<Extract<Entry, { kind: Kind }>>[]> {
  const rows = await rowsOf(db, customer)
    .select(["sealed", "model"])
    .where("kind", "=", kind)
    .execute();
  return rows.flatMap((row) => unseal(customer, row) ?? []) as Stored<never>[];
}

const addToHead = prepared((db, head: Tables["memory_heads"]) =>
  db
    .insertInto("memory_heads")
    .values(head)
    .onConflict((conflict) =>
      conflict.column("customer_id").doUpdateSet({
        revision: sql`memory_heads.revision + excluded.revision`,
        epoch: sql`memory_heads.epoch + excluded.epoch`,
        tokens: sql`memory_heads.tokens + excluded.tokens`,
      }),
    )
    .returning(["revision", "epoch", "tokens"]),
);

const insertUnlessTaken = prepared((db, rows: Row[]) =>
  db
    .insertInto("memories")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id"),
);

/** Adds to the head's counters, and returns them as they then stand. */
export async function advance(tx: Tx, customer: Customer, by: Partial<Head>): Promise<Head> {
  const { revision = 0, epoch = 0, tokens = 0 } = by;
  const [head] = await addToHead(tx, { customer_id: customer.id, revision, epoch, tokens });
  return head as Head;
}

async function sealAll(tx: Tx, customer: Customer, stored: Stored[], tokens = 0) {
  const head = await advance(tx, customer, { revision: stored.length, tokens });
  const first = head.revision - stored.length + 1;
  return { head, rows: stored.map((each, index) => seal(customer, each, first + index)) };
}

/** Passes over entries whose id is taken, forgotten ones included. */
export async function insert(
  tx: Tx,
  customer: Customer,
  stored: Stored[],
  tokens = 0,
): Promise<{ head: Head; inserted: Set<string> }> {
  const { head, rows } = await sealAll(tx, customer, stored, tokens);
  const inserted = new Set<string>();
  for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
    for (const { id } of await insertUnlessTaken(tx, batch)) inserted.add(id);
  }
  return { head, inserted };
}

async function upsert(tx: Tx, rows: Row[]): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
    await tx
      .insertInto("memories")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["customer_id", "kind", "id"]).doUpdateSet({
          revision: sql`excluded.revision`,
          sealed: sql`excluded.sealed`,
          model: sql`excluded.model`,
          expires_at: sql`excluded.expires_at`,
        }),
      )
      .execute();
  }
}

/** The caller has checked, in this transaction, that none of these has been forgotten. */
export async function overwrite(tx: Tx, customer: Customer, stored: Stored[]): Promise<void> {
  await upsert(tx, (await sealAll(tx, customer, stored)).rows);
}

/** Leaves only the ids, so that neither a late turn nor a second import brings them back. */
export async function blankMessages(tx: Tx, customer: Customer, ids: string[]): Promise<void> {
  const unique = [...new Set(ids)];
  const head = await advance(tx, customer, { revision: unique.length, epoch: 1 });
  const blank = { kind: "message", sealed: null, model: null, expires_at: null } as const;
  await upsert(
    tx,
    unique.map((id, index) => ({
      ...blank,
      customer_id: customer.id,
      id,
      revision: head.revision - index,
    })),
  );
}

export async function remove(
  tx: Tx,
  customer: Customer,
  kind: HitKind,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  await advance(tx, customer, { epoch: 1 });
  const rows = tx.deleteFrom("memories").where("customer_id", "=", customer.id);
  for (const batch of batchesOf(ids, ROWS_AT_ONCE)) {
    await rows.where("kind", "=", kind).where("id", "in", batch).execute();
  }
}

export async function readMessages(
  db: Db,
  customer: Customer,
  ids: string[],
): Promise<Stored<KeptMessage>[]> {
  const rows = await rowsOf(db, customer)
    .select(["sealed", "model"])
    .where("kind", "=", "message")
    .where("id", "in", ids)
    .execute();
  return rows.flatMap((row) => unseal(customer, row) ?? []) as Stored<KeptMessage>[];
}
