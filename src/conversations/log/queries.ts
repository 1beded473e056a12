// The statements that every turn runs on the log.
import { type Db, prepared } from "../../store/index.js";
import type { ConversationRow, EventRow, TurnRow } from "./tables.js";

export function eventsOf(db: Db, conversationId: string) {
  return db.selectFrom("events").selectAll().where("conversation_id", "=", conversationId);
}

export const selectConversation = prepared((db, where: Partial<ConversationRow>) =>
  db
    .selectFrom("conversations")
    .selectAll()
    .where((eb) => eb.and(where)),
);

export const updateConversation = prepared(
  (db, { id, changes }: { id: string; changes: Partial<ConversationRow> }) =>
    db.updateTable("conversations").set(changes).where("id", "=", id),
);

export const selectLastMessages = prepared(
  (db, { id, upTo, limit }: { id: string; upTo: number; limit: number }) =>
    eventsOf(db, id)
      .where("position", "<=", upTo)
      .where("type", "=", "message")
      .where("body", "is not", null)
      .orderBy("position", "desc")
      .limit(limit),
);

export const insertEvents = prepared((db, rows: EventRow[]) =>
  db.insertInto("events").values(rows),
);

export const insertTurn = prepared((db, row: TurnRow) => db.insertInto("turns").values(row));
