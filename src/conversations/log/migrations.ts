import { type Migration, primaryKey, required } from "../../store/index.js";
import { savedRepliesMigration } from "../assist/tables.js";
import { endingsMigration } from "../ending/migration.js";
import { emailCodesMigration } from "../guests/tables.js";
import { messagingMigration } from "../messaging/migration.js";
import { toolResultsMigration } from "../recording/tool-results.js";
import { requestsMigration } from "../requests/migration.js";

const log: Migration = {
  name: "conversations/001-log",
  async up({ schema }, { text, integer, real, bytes, customerId }) {
    await schema
      .createTable("conversations")
      .addColumn("id", text, primaryKey)
      .$call(customerId)
      .addColumn("agent", text, required)
      .addColumn("current", integer)
      .addColumn("last_offset", integer, required)
      .addColumn("settled_offset", integer, required)
      .addColumn("revision", integer, required)
      .addColumn("turn_token", text)
      .addColumn("turn_due", integer)
      .addColumn("typing_until", integer)
      .addColumn("operator", text)
      .addColumn("desk_since", integer)
      .addColumn("watch", integer, required)
      .addColumn("confirmed_at", integer)
      .addColumn("reopened", integer, required)
      .addColumn("state", bytes)
      .addColumn("created_at", integer, required)
      .addColumn("updated_at", integer, required)
      .execute();
    await schema
      .createIndex("conversations_current")
      .unique()
      .on("conversations")
      .columns(["customer_id", "agent", "current"])
      .execute();
    for (const column of ["turn_due", "desk_since"]) {
      await schema
        .createIndex(`conversations_${column}`)
        .on("conversations")
        .column(column)
        .where(column, "is not", null)
        .execute();
    }

    await schema
      .createTable("events")
      .addColumn("conversation_id", text, required)
      .addColumn("position", integer, required)
      .addColumn("id", text, required)
      .$call(customerId)
      .addColumn("type", text, required)
      .addColumn("role", text, required)
      .addColumn("at", integer, required)
      .addColumn("sender_key", text)
      .addColumn("withheld", integer, required)
      .addColumn("body", bytes)
      .addPrimaryKeyConstraint("events_position", ["conversation_id", "position"])
      .execute();
    await schema
      .createIndex("events_sender_key")
      .unique()
      .on("events")
      .columns(["customer_id", "sender_key"])
      .execute();

    await schema
      .createTable("turns")
      .addColumn("id", text, primaryKey)
      .addColumn("conversation_id", text, required)
      .$call(customerId)
      .addColumn("agent", text, required)
      .addColumn("first_offset", integer, required)
      .addColumn("last_offset", integer, required)
      .addColumn("reply_offset", integer)
      .addColumn("outcome", text, required)
      .addColumn("intent", text)
      .addColumn("emotion", text, required)
      .addColumn("handoff_reason", text)
      .addColumn("source", text, required)
      .addColumn("notice", text)
      .addColumn("persona", text, required)
      .addColumn("vote", integer)
      .addColumn("tokens", integer, required)
      .addColumn("cost", real, required)
      .addColumn("ms", integer, required)
      .addColumn("at", integer, required)
      .addColumn("unanswered", bytes)
      .addColumn("trace", bytes)
      .addUniqueConstraint("turns_offset", ["conversation_id", "last_offset"])
      .execute();
    await schema.createIndex("turns_at").on("turns").column("at").execute();
  },
};

const desk: Migration = {
  name: "conversations/002-desk",
  async up({ schema }, { text, integer, bytes, customerId }) {
    await schema
      .createTable("handoffs")
      .addColumn("id", text, primaryKey)
      .addColumn("conversation_id", text, required)
      .$call(customerId)
      .addColumn("reason", text, required)
      .addColumn("priority", integer, required)
      .addColumn("intent", text)
      .addColumn("email", bytes)
      .addColumn("opened_at", integer, required)
      .addColumn("claimed_at", integer)
      .addColumn("closed_at", integer)
      .execute();
    await schema
      .createIndex("handoffs_conversation")
      .on("handoffs")
      .column("conversation_id")
      .execute();
    await schema
      .createTable("crisis_holds")
      .$call(customerId)
      .addColumn("classifier_only", integer, required)
      .addColumn("replies", integer, required)
      .execute();
    await schema
      .createTable("presence")
      .addColumn("operator", text, primaryKey)
      .addColumn("until", integer, required)
      .execute();
  },
};

const chatKeys: Migration = {
  name: "conversations/004-chat-keys",
  async up({ schema }, { text, integer, customerId }) {
    await schema
      .createTable("chat_keys")
      .$call(customerId)
      .addColumn("key", text, required)
      .addColumn("at", integer, required)
      .execute();
    await schema.createIndex("chat_keys_key").on("chat_keys").column("key").execute();
  },
};

const unconfirmedAddresses: Migration = {
  name: "conversations/005-unconfirmed-addresses",
  async up(db, { integer }) {
    await db.schema
      .alterTable("handoffs")
      .addColumn("email_unconfirmed", integer, (column) => column.notNull().defaultTo(0))
      .execute();
    const withAddress = db.updateTable("handoffs").where("email", "is not", null);
    await withAddress.set({ email_unconfirmed: 1 }).execute();
  },
};

const settingsVersion: Migration = {
  name: "conversations/011-settings-version",
  up: ({ schema }, { integer }) =>
    schema.alterTable("turns").addColumn("settings_version", integer).execute(),
};

export const conversationsMigrations: Migration[] = [
  log,
  desk,
  emailCodesMigration,
  chatKeys,
  unconfirmedAddresses,
  messagingMigration,
  endingsMigration,
  requestsMigration,
  savedRepliesMigration,
  toolResultsMigration,
  settingsVersion,
];
