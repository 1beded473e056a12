import { type Migration, primaryKey, required } from "../../store/index.js";
import type { ReplayState, Verdict } from "./types.js";

declare module "../../store/types.js" {
  interface Tables {
    /** Only the latest is kept. `revision` is the draft's. */
    replays: { id: string; revision: number; state: ReplayState; author: string; at: number };
    /** `verdict` and `body` are null until the conversation has been replayed. */
    replay_results: {
      replay_id: string;
      conversation_id: string;
      customer_id: string;
      verdict: Verdict | null;
      /** 1 where part of the conversation went untested. */
      partial: number;
      body: Uint8Array | null;
    };
  }
}

export const replayMigrations: Migration[] = [
  {
    name: "replay/001-replays",
    async up({ schema }, { text, integer, bytes, customerId }) {
      await schema
        .createTable("replays")
        .addColumn("id", text, primaryKey)
        .addColumn("revision", integer, required)
        .addColumn("state", text, required)
        .addColumn("author", text, required)
        .addColumn("at", integer, required)
        .execute();
      await schema
        .createTable("replay_results")
        .addColumn("replay_id", text, (column) =>
          column.notNull().references("replays.id").onDelete("cascade"),
        )
        .addColumn("conversation_id", text, required)
        .$call(customerId)
        .addColumn("verdict", text)
        .addColumn("partial", integer, required)
        .addColumn("body", bytes)
        .addPrimaryKeyConstraint("replay_results_key", ["replay_id", "conversation_id"])
        .execute();
    },
  },
];
