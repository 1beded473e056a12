import { type Migration, primaryKey } from "../../store/index.js";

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
];
