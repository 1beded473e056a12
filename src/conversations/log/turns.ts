import type { Customer, Db } from "../../store/types.js";
import type { EventBody, TraceStep, Turn } from "../types.js";
import { openEvent } from "./log.js";
import type { TurnRow } from "./tables.js";

type Decided = Pick<
  TurnRow,
  | "id"
  | "conversation_id"
  | "outcome"
  | "intent"
  | "emotion"
  | "handoff_reason"
  | "source"
  | "notice"
  | "persona"
  | "settings_version"
>;

export function turnOf(row: Decided, reply: EventBody | undefined, trace: TraceStep[]): Turn {
  return {
    id: row.id,
    conversation: row.conversation_id,
    outcome: row.outcome,
    reply: reply?.text ?? "",
    intent: row.intent,
    emotion: row.emotion,
    sources: reply?.sources ?? [],
    ...(reply?.choices && { choices: reply.choices }),
    handoff: row.handoff_reason ? { reason: row.handoff_reason } : null,
    source: row.source,
    notice: row.notice,
    persona: row.persona,
    settingsVersion: row.settings_version,
    trace,
  };
}

export async function openTurn(db: Db, customer: Customer, row: TurnRow): Promise<Turn> {
  const reply = await db
    .selectFrom("events")
    .selectAll()
    .where("conversation_id", "=", row.conversation_id)
    .where("position", "=", row.reply_offset ?? 0)
    .executeTakeFirst();
  const trace = row.trace ? customer.openJson<TraceStep[]>(row.trace) : [];
  return turnOf(row, reply && openEvent(customer, reply), trace);
}

/** The turn that answered the message at `offset`, once there is one. */
export async function turnAnswering(
  db: Db,
  customer: Customer,
  conversationId: string,
  offset: number,
): Promise<Turn | undefined> {
  const row = await db
    .selectFrom("turns")
    .selectAll()
    .where("conversation_id", "=", conversationId)
    .where("last_offset", ">=", offset)
    .orderBy("last_offset")
    .limit(1)
    .executeTakeFirst();
  return row && openTurn(db, customer, row);
}
