import { sql } from "kysely";
import type { UsageTotals } from "../../models/index.js";
import type { Db } from "../../store/types.js";
import type { Period } from "./calendar.js";

const SILENCE_MS = 30 * 60_000;

type Tally = Record<string, number>;
type Latency = { p50: number; p95: number } | null;
export type UsageIn = (period: Period) => Promise<UsageTotals>;

interface Figures {
  conversations: number;
  turns: number;
  handoffs: number;
  /** Of every model call, not only those of turns. */
  tokens: number;
  cost: number;
  latency: Latency;
}

export interface Overview {
  total: Figures;
  days: (Figures & { date: string })[];
  /** Of the conversations that began in these days. Each is counted once. */
  endings: Record<"confirmed" | "reopened" | "abandoned" | "open", number>;
  outcomes: Tally;
  handoffs: Tally;
  emotions: Tally;
  votes: { up: number; down: number };
}

/** How the desk is doing right now, for monitoring. */
export interface Pulse {
  pending: number;
  unclaimed: number;
  longestWaitMs: number;
  outcomes: Tally;
  latency: Latency;
}

const turnsIn = (db: Db, { from, until }: Period) =>
  db.selectFrom("turns").where("at", ">=", from).where("at", "<", until);

/** A request that a flow filed is in the inbox too, but the agent did not give up on it. */
const handoffsIn = (db: Db, { from, until }: Period) =>
  db
    .selectFrom("handoffs")
    .where("reason", "!=", "request")
    .where("opened_at", ">=", from)
    .where("opened_at", "<", until);

/** A chat window that was opened and never written in is no conversation. */
const conversationsIn = (db: Db, { from, until }: Period) =>
  db
    .selectFrom("conversations")
    .where("created_at", ">=", from)
    .where("created_at", "<", until)
    .where("last_offset", ">", 0);

const COUNT = sql<number>`cast(count(*) as integer)`.as("count");

export async function overviewOf(
  db: Db,
  usageIn: UsageIn,
  calendar: (Period & { date: string })[],
): Promise<Overview> {
  const whole = { from: calendar[0]?.from ?? 0, until: calendar.at(-1)?.until ?? 0 };
  const days = [];
  for (const day of calendar) {
    days.push({ date: day.date, ...(await figuresOf(db, usageIn, day)) });
    // SQLite answers without yielding, and a year of days would hold up every turn.
    await new Promise(setImmediate);
  }
  const reasons = handoffsIn(db, whole).select(["reason as key", COUNT]).groupBy("reason");
  const votes = await tallyTurns(db, whole, "vote");
  return {
    total: await figuresOf(db, usageIn, whole),
    days,
    endings: await endingsOf(db, whole),
    outcomes: await tallyTurns(db, whole, "outcome"),
    handoffs: tallyOf(await reasons.execute()),
    emotions: await tallyTurns(db, whole, "emotion"),
    votes: { up: votes[1] ?? 0, down: votes[-1] ?? 0 },
  };
}

export async function pulseOf(db: Db, recent: Period): Promise<Pulse> {
  const pending = db.selectFrom("conversations").select(COUNT).where("turn_due", "is not", null);
  const { count, oldest } = await db
    .selectFrom("handoffs")
    .select(({ fn }) => [COUNT, fn.min<number | null>("opened_at").as("oldest")])
    .where("claimed_at", "is", null)
    .where("closed_at", "is", null)
    .executeTakeFirstOrThrow();
  return {
    pending: (await pending.executeTakeFirstOrThrow()).count,
    unclaimed: count,
    longestWaitMs: recent.until - (oldest ?? recent.until),
    outcomes: await tallyTurns(db, recent, "outcome"),
    latency: await latencyOf(db, recent),
  };
}

async function figuresOf(db: Db, usageIn: UsageIn, period: Period): Promise<Figures> {
  const [conversations, turns, handoffs, usage, latency] = await Promise.all([
    conversationsIn(db, period).select(COUNT).executeTakeFirstOrThrow(),
    turnsIn(db, period).select(COUNT).executeTakeFirstOrThrow(),
    handoffsIn(db, period).select(COUNT).executeTakeFirstOrThrow(),
    usageIn(period),
    latencyOf(db, period),
  ]);
  return {
    conversations: conversations.count,
    turns: turns.count,
    handoffs: handoffs.count,
    tokens: usage.inputTokens + usage.outputTokens,
    cost: usage.cost,
    latency,
  };
}

/** By nearest rank, over the turns in which the agent spoke. */
async function latencyOf(db: Db, period: Period): Promise<Latency> {
  const replies = turnsIn(db, period).where("outcome", "!=", "silent");
  const { count } = await replies.select(COUNT).executeTakeFirstOrThrow();
  if (count === 0) return null;
  const percentile = async (share: number): Promise<number> => {
    const ranked = replies.select("ms").orderBy("ms").limit(1);
    return (await ranked.offset(Math.ceil(count * share) - 1).executeTakeFirst())?.ms ?? 0;
  };
  return { p50: await percentile(0.5), p95: await percentile(0.95) };
}

/** Silence is not a resolution: only the customer or an operator can confirm. */
async function endingsOf(db: Db, period: Period): Promise<Overview["endings"]> {
  const ending = sql<string>`case
    when reopened > 0 then 'reopened'
    when confirmed_at is not null then 'confirmed'
    when desk_since is null and updated_at < ${period.until - SILENCE_MS} then 'abandoned'
    else 'open' end`;
  const rows = await conversationsIn(db, period)
    .select([ending.as("key"), COUNT])
    .groupBy("key")
    .execute();
  return { confirmed: 0, reopened: 0, abandoned: 0, open: 0, ...tallyOf(rows) };
}

async function tallyTurns(
  db: Db,
  period: Period,
  by: "outcome" | "emotion" | "vote",
): Promise<Tally> {
  return tallyOf(
    await turnsIn(db, period)
      .select([sql.ref(by).as("key"), COUNT])
      .groupBy(by)
      .execute(),
  );
}

function tallyOf(rows: { key: unknown; count: number }[]): Tally {
  return Object.fromEntries(rows.map(({ key, count }) => [String(key), count]));
}
