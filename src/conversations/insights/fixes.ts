import type { Customer, Customers, Db, Store } from "../../store/types.js";
import { openEvent } from "../log/log.js";
import type { TurnRow } from "../log/tables.js";
import type { Source } from "../types.js";
import { groupAlike } from "./grouping.js";

const QUESTIONS_GROUPED = 1000;
const WORDINGS_SHOWN = 5;

export interface FixParts {
  store: Store;
  customers: Customers;
}

export interface QuestionGroup {
  /** The latest wording. */
  question: string;
  count: number;
  wordings: string[];
  turns: string[];
  conversation: string;
  at: number;
}

export interface VotedDown {
  turn: string;
  conversation: string;
  question: string;
  reply: string;
  sources: Source[];
  at: number;
}

function undismissed(db: Db) {
  return db
    .selectFrom("turns")
    .selectAll()
    .where("id", "not in", db.selectFrom("dismissed_turns").select("turn_id"));
}

/** Grouped at each request from the sealed turns, so that no copy outlives its customer. */
export async function unansweredQuestions(
  { store, customers }: FixParts,
  { after = 0, limit = 50 } = {},
): Promise<{ groups: QuestionGroup[]; next: number | null }> {
  const rows = await undismissed(store.db)
    .where("unanswered", "is not", null)
    .orderBy("id", "desc")
    .limit(QUESTIONS_GROUPED)
    .execute();
  const asked = (await withCustomers(customers, rows)).flatMap(({ customer, row }) =>
    row.unanswered ? { row, question: customer.openJson<string>(row.unanswered) } : [],
  );
  const groups = (await groupAlike(asked))
    .sort((a, b) => b.length - a.length)
    .map((alike) => ({
      question: alike[0].question,
      count: alike.length,
      wordings: [...new Set(alike.map(({ question }) => question))].slice(0, WORDINGS_SHOWN),
      turns: alike.map(({ row }) => row.id),
      conversation: alike[0].row.conversation_id,
      at: alike[0].row.at,
    }));
  const end = after + limit;
  return { groups: groups.slice(after, end), next: end < groups.length ? end : null };
}

export async function votedDownReplies(
  { store, customers }: FixParts,
  { after = "~", limit = 50 }: { after?: string | undefined; limit?: number } = {},
): Promise<{ replies: VotedDown[]; next: string | null }> {
  const rows = await undismissed(store.db)
    .where("vote", "<", 0)
    .where("id", "<", after)
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  const page = await withCustomers(customers, rows.slice(0, limit));
  const replies = await Promise.all(
    page.map(({ customer, row }) => exchangeOf(store.db, customer, row)),
  );
  return {
    replies: replies.filter(({ question, reply }) => question && reply),
    next: rows.length > limit ? (rows[limit - 1]?.id ?? null) : null,
  };
}

export async function dismissTurns({ store }: FixParts, turnIds: string[]): Promise<void> {
  if (turnIds.length === 0) return;
  await store.write((tx) =>
    tx
      .insertInto("dismissed_turns")
      .columns(["turn_id", "customer_id"])
      .expression(tx.selectFrom("turns").select(["id", "customer_id"]).where("id", "in", turnIds))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** What the gate stopped is left out: a crisis is not a gap in the documents. */
async function exchangeOf(db: Db, customer: Customer, turn: TurnRow): Promise<VotedDown> {
  const rows = await db
    .selectFrom("events")
    .selectAll()
    .where("conversation_id", "=", turn.conversation_id)
    .where("position", ">=", turn.first_offset)
    .where("position", "<=", turn.reply_offset ?? 0)
    .where("withheld", "=", 0)
    .orderBy("position")
    .execute();
  const events = rows.map((row) => openEvent(customer, row));
  const asked = events.filter(({ role, text }) => role === "customer" && text);
  const reply = events.find(({ offset }) => offset === turn.reply_offset);
  return {
    turn: turn.id,
    conversation: turn.conversation_id,
    question: asked.map(({ text }) => text).join("\n"),
    reply: reply?.text ?? "",
    sources: reply?.sources ?? [],
    at: turn.at,
  };
}

async function withCustomers(
  customers: Customers,
  rows: TurnRow[],
): Promise<{ customer: Customer; row: TurnRow }[]> {
  const known = new Map<string, Customer | undefined>();
  for (const id of new Set(rows.map((row) => row.customer_id)))
    known.set(id, await customers.byId(id));
  return rows.flatMap((row) => {
    const customer = known.get(row.customer_id);
    return customer ? { customer, row } : [];
  });
}
