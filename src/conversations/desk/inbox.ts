import { sql } from "kysely";
import { detectLanguage } from "../../text/index.js";
import { openEvent } from "../log/log.js";
import type { ConversationRow, EventRow } from "../log/tables.js";
import type { Parts } from "../parts.js";
import { PRIORITY } from "../reply/reply.js";
import type { ConversationEvent, DeskReason, Emotion } from "../types.js";
import { type Highlight, highlightsOf, summarise } from "./brief.js";
import { confirmedAddress, openHandoffOf } from "./handoffs.js";
import { readHold } from "./holds.js";

const MESSAGES_SUMMARISED = 30;
const LAST_TURNS_SHOWN = 6;

export interface InboxItem {
  conversation: string;
  agent: string;
  customer: string;
  /** `watch`: the gate came close to firing. `agent`: it is not in the inbox. */
  status: "waiting" | "claimed" | "watch" | "agent";
  priority: keyof typeof PRIORITY;
  /** The agent says only supportive, fixed text until a person hands back or resolves. */
  inCrisis: boolean;
  reason: DeskReason | null;
  intent: string | null;
  emotion: Emotion | null;
  operator: string | null;
  email: string | null;
  since: number;
  summary: string;
  highlights: Highlight[];
  lastTurns: ConversationEvent[];
  /** What the chat model was paid for the agent's replies. */
  cost: number;
}

export interface InboxPage {
  items: InboxItem[];
  /** The `offset` of the following page. */
  next: number | null;
}

/** Crises first, then by how long each has waited. */
export async function listInbox(parts: Parts, { offset = 0, limit = 50 } = {}): Promise<InboxPage> {
  const rows = await parts.store.db
    .selectFrom("conversations")
    .leftJoin("handoffs", (join) =>
      join.onRef("handoffs.conversation_id", "=", "conversations.id").on("closed_at", "is", null),
    )
    .selectAll("conversations")
    .where("desk_since", "is not", null)
    .orderBy(sql`coalesce(handoffs.priority, conversations.watch)`, "desc")
    .orderBy("desk_since")
    .orderBy("conversations.id")
    .limit(limit + 1)
    .offset(offset)
    .execute();
  const items = await Promise.all(rows.slice(0, limit).map((row) => inboxItem(parts, row)));
  return { items, next: rows.length > limit ? offset + limit : null };
}

export async function inboxItem(parts: Parts, row: ConversationRow): Promise<InboxItem> {
  const { store } = parts;
  const customer = await parts.customers.require(row.customer_id);
  const [handoff, hold, events, turns, spent] = await Promise.all([
    openHandoffOf(store.db, row.id),
    readHold(store.db, customer),
    latestMessages(parts, row),
    store.db
      .selectFrom("turns")
      .select(["intent", "emotion", "unanswered"])
      .where("conversation_id", "=", row.id)
      .orderBy("last_offset", "desc")
      .limit(LAST_TURNS_SHOWN)
      .execute(),
    store.db
      .selectFrom("turns")
      .select(({ fn }) => fn.sum("cost").as("cost"))
      .where("conversation_id", "=", row.id)
      .executeTakeFirst(),
  ]);
  const messages = events.map((event) => openEvent(customer, event));
  const unanswered = turns.flatMap((turn) =>
    turn.unanswered ? customer.openJson<string>(turn.unanswered) : [],
  );
  const language = detectLanguage(messages.findLast(({ role }) => role === "customer")?.text ?? "");
  const sealed = handoff?.email_unconfirmed ? handoff.email : null;
  const unconfirmed = sealed ? customer.openJson<string>(sealed) : undefined;
  const priorities = Object.keys(PRIORITY) as (keyof typeof PRIORITY)[];
  const highlights = highlightsOf(messages, unanswered.reverse(), unconfirmed);
  return {
    conversation: row.id,
    agent: row.agent,
    customer: customer.externalId,
    status: statusOf(row, handoff !== undefined),
    priority: priorities[handoff?.priority ?? 0] ?? "normal",
    inCrisis: hold !== null,
    reason: handoff?.reason ?? null,
    intent: handoff?.intent ?? turns.find(({ intent }) => intent)?.intent ?? null,
    emotion: turns[0]?.emotion ?? null,
    operator: row.operator,
    email: confirmedAddress(customer, handoff) ?? null,
    since: row.desk_since ?? row.updated_at,
    summary: summarise(highlights, language),
    highlights,
    lastTurns: messages.slice(-LAST_TURNS_SHOWN),
    cost: Number(spent?.cost ?? 0),
  };
}

/** A handoff follows its customer through `clear`, so what led to it may be in the one before. */
async function latestMessages({ store, log }: Parts, row: ConversationRow): Promise<EventRow[]> {
  const own = await log.lastMessages(row.id, row.last_offset, MESSAGES_SUMMARISED);
  if (row.desk_since === null || row.desk_since >= row.created_at) return own;
  const before = await store.db
    .selectFrom("conversations")
    .select(["id", "last_offset"])
    .where("customer_id", "=", row.customer_id)
    .where("agent", "=", row.agent)
    .where("id", "<", row.id)
    .orderBy("id", "desc")
    .executeTakeFirst();
  if (!before) return own;
  return [...(await log.lastMessages(before.id, before.last_offset, LAST_TURNS_SHOWN)), ...own];
}

function statusOf({ operator, watch }: ConversationRow, handedOver: boolean): InboxItem["status"] {
  if (operator !== null) return "claimed";
  if (handedOver) return "waiting";
  return watch ? "watch" : "agent";
}
