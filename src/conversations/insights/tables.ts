import { type Migration, primaryKey } from "../../store/index.js";
import { fixesMigration } from "./fixes/tables.js";

declare module "../../store/types.js" {
  interface Tables {
    /** Turns that have left the queue to fix. */
    dismissed_turns: { turn_id: string; customer_id: string };
  }
}

export const insightsMigrations: Migration[] = [
  {
    name: "insights/001-dismissed-turns",
    async up({ schema }, { text, customerId }) {
      await schema
        .createTable("dismissed_turns")
        .addColumn("turn_id", text, primaryKey)
        .$call(customerId)
        .execute();
    },
  },
  {
    name: "insights/002-figures",
    async up({ schema }) {
      // Overview then reads no conversation's row, most of which is its sealed state.
      await schema.dropIndex("conversations_started").execute();
      await schema
        .createIndex("conversations_figures")
        .on("conversations")
        .columns(["created_at", "id", "last_offset", "outcome", "topic", "rating", "surveyed_at"])
        .columns(["reopened", "confirmed_at", "staff_wait_ms"])
        .execute();
    },
  },
  fixesMigration,
];
