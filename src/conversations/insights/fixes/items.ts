import { sql } from "kysely";
import { batchesOf } from "../../../batches.js";
import type { Customer, Customers, Db, Tx } from "../../../store/types.js";
import type { Decided } from "../../decided.js";
import { openEvent } from "../../log/log.js";
import { eventsOf } from "../../log/queries.js";
import type { TurnRow } from "../../log/tables.js";
import { storedStateOf } from "../../state.js";
import type { ConversationEvent, TraceStep } from "../../types.js";
import type { FixParts } from "./parts.js";
import type { FixKind } from "./tables.js";

const CUSTOMERS_A_QUERY = 300;

/** A turn that is to be fixed. */
export interface Item {
  kind: FixKind;
  turn: TurnRow;
  customer: Customer;
  /** Empty once it is forgotten, or where the gate stopped it. */
  question: string;
  scope: string | null;
  /** The reply that was voted down. */
  reply?: ConversationEvent | undefined;
}

/** Written out, since SQLite uses a partial index only for a condition with no parameter. */
const IS_OF_KIND = {
  unanswered: sql<boolean>`turns.unanswered is not null`,
  voted_down: sql<boolean>`turns.vote < 0`,
};

/** The ids of the turns that are neither dismissed nor answered, each with its last `check`. */
export function openTurns(db: Db, kind: FixKind) {
  return db
    .selectFrom("turns")
    .leftJoin("dismissed_turns as dismissed", "dismissed.turn_id", "turns.id")
    .leftJoin("fix_checks as check", (join) =>
      join.onRef("check.turn_id", "=", "turns.id").on("check.kind", "=", kind),
    )
    .select("turns.id")
    .where(IS_OF_KIND[kind])
    .where("dismissed.turn_id", "is", null)
    .where((eb) => eb("check.answered", "is", null).or("check.answered", "=", 0));
}

/** Leaves out the rows of customers who have just been erased. */
export async function withCustomers<Row extends { customer_id: string }>(
  customers: Customers,
  rows: Row[],
): Promise<{ customer: Customer; row: Row }[]> {
  const known = new Map<string, Customer>();
  const ids = [...new Set(rows.map((row) => row.customer_id))];
  for (const batch of batchesOf(ids, CUSTOMERS_A_QUERY)) {
    for (const [id, { customer }] of await customers.entries(batch)) known.set(id, customer);
  }
  return rows.flatMap((row) => {
    const customer = known.get(row.customer_id);
    return customer ? { customer, row } : [];
  });
}

/** Newest first. */
export async function readItems(
  { store: { db }, customers }: FixParts,
  kind: FixKind,
  turnIds: string[],
): Promise<Item[]> {
  if (turnIds.length === 0) return [];
  const turns = db.selectFrom("turns").selectAll().where("id", "in", turnIds);
  const rows = await turns.orderBy("id", "desc").execute();
  const items: Item[] = [];
  for (const { customer, row: turn } of await withCustomers(customers, rows)) {
    const asked =
      kind === "voted_down"
        ? await exchangeOf(db, customer, turn)
        : { question: turn.unanswered ? customer.openJson<string>(turn.unanswered) : "" };
    items.push({ kind, turn, customer, scope: await scopeOf(db, customer, turn), ...asked });
  }
  return items;
}

/** Those whose turn nobody has forgotten, erased or merged since it was read. */
export async function unchanged<Read extends Item>(tx: Tx, items: Read[]): Promise<Read[]> {
  const ids = items.map(({ turn }) => turn.id);
  if (ids.length === 0) return [];
  const turns = tx.selectFrom("turns").select(["id", "customer_id", "unanswered"]);
  const rows = await turns.where("id", "in", ids).execute();
  const state = ({ id, customer_id, unanswered }: (typeof rows)[number]): string =>
    `${id} ${customer_id} ${Buffer.from(unanswered ?? []).toString("base64")}`;
  const present = new Set(rows.map(state));
  return items.filter(({ turn }) => present.has(state(turn)));
}

export function searchesIn(
  customer: Customer,
  { trace }: Pick<TurnRow, "trace">,
): Extract<Decided, { code: "search" }>[] {
  const steps = trace ? customer.openJson<TraceStep[]>(trace) : [];
  return steps.flatMap(({ decided }) => (decided?.code === "search" ? decided : []));
}

/** The scope that the turn searched in. Where its trace names none, the conversation's. */
async function scopeOf(db: Db, customer: Customer, turn: TurnRow): Promise<string | null> {
  const [search] = searchesIn(customer, turn);
  if (search?.scope !== undefined) return search.scope;
  const conversation = await db
    .selectFrom("conversations")
    .select("state")
    .where("id", "=", turn.conversation_id)
    .executeTakeFirst();
  return (conversation && storedStateOf(customer, conversation).scope) ?? null;
}

/** What the gate stopped is left out: a crisis is not a gap in the documents. */
async function exchangeOf(db: Db, customer: Customer, turn: TurnRow) {
  const rows = await eventsOf(db, turn.conversation_id)
    .where("position", ">=", turn.first_offset)
    .where("position", "<=", turn.reply_offset ?? 0)
    .where("withheld", "=", 0)
    .orderBy("position")
    .execute();
  const events = rows.map((row) => openEvent(customer, row));
  const asked = events.filter(({ role, text }) => role === "customer" && text);
  return {
    question: asked.map(({ text }) => text).join("\n"),
    reply: events.find(({ offset }) => offset === turn.reply_offset),
  };
}
