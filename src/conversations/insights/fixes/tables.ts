import { sql } from "kysely";
import { type Migration, primaryKey, required } from "../../../store/index.js";

export type FixKind = "unanswered" | "voted_down";

export interface QuestionRow {
  turn_id: string;
  customer_id: string;
  conversation_id: string;
  group_id: string;
  /** The embedder that it was grouped by. Empty for keywords. */
  model: string;
  /** A `Question`. */
  body: Uint8Array;
  at: number;
}

export interface CheckRow {
  turn_id: string;
  customer_id: string;
  kind: FixKind;
  /** `Knowledge.version` when its question was last searched for. */
  version: string;
  /** 1 once it has an answer, which is final. */
  answered: number;
}

declare module "../../../store/types.js" {
  interface Tables {
    /** The unanswered questions that still wait, each in its group. */
    fix_questions: QuestionRow;
    fix_checks: CheckRow;
  }
}

export const fixesMigration: Migration = {
  name: "insights/003-fixes",
  async up({ schema }, { text, integer, bytes, customerId }) {
    await schema
      .createTable("fix_questions")
      .addColumn("turn_id", text, primaryKey)
      .$call(customerId)
      .addColumn("conversation_id", text, required)
      .addColumn("group_id", text, required)
      .addColumn("model", text, required)
      .addColumn("at", integer, required)
      .addColumn("body", bytes, required)
      .execute();
    await schema
      .createIndex("fix_questions_group")
      .on("fix_questions")
      .columns(["group_id", "turn_id"])
      .execute();
    await schema
      .createTable("fix_checks")
      .addColumn("turn_id", text, required)
      .$call(customerId)
      .addColumn("kind", text, required)
      .addColumn("version", text, required)
      .addColumn("answered", integer, required)
      .addPrimaryKeyConstraint("fix_checks_key", ["turn_id", "kind"])
      .execute();
    const index = (name: string) => schema.createIndex(name).on("turns").column("id");
    await index("turns_unanswered").where(sql.ref("unanswered"), "is not", null).execute();
    await index("turns_voted_down").where(sql.ref("vote"), "<", 0).execute();
  },
};
