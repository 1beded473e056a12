import type { Generated } from "kysely";
import { type Migration, primaryKey, required } from "../store/index.js";

declare module "../store/types.js" {
  interface Tables {
    tasks: { id: string; status: string; body: string };
    /** `key` makes a replayed event the same event. */
    task_events: { id: Generated<number>; task_id: string; key: string; body: string };
    /** A row for each version. `key` makes a replayed write the same write. */
    task_files: { task_id: string; path: string; version: number; key: string; body: string };
    task_plans: { name: string; body: string };
    task_conclusions: { id: string; task_id: string; at: number; body: string };
    /** `cues` are keyed hashes of the goal's words, as JSON. */
    task_lessons: { id: string; text: string; cues: string; weight: number; uses: number };
  }
}

export const tasksMigrations: Migration[] = [
  {
    name: "tasks/001-tasks",
    async up({ schema }, { text, integer, real, serialKey }) {
      await schema
        .createTable("tasks")
        .addColumn("id", text, primaryKey)
        .addColumn("status", text, required)
        .addColumn("body", text, required)
        .execute();
      await schema
        .createTable("task_events")
        .addColumn("id", serialKey)
        .addColumn("task_id", text, required)
        .addColumn("key", text, required)
        .addColumn("body", text, required)
        .addUniqueConstraint("task_events_key", ["task_id", "key"])
        .execute();
      await schema
        .createTable("task_files")
        .addColumn("task_id", text, required)
        .addColumn("path", text, required)
        .addColumn("version", integer, required)
        .addColumn("key", text, required)
        .addColumn("body", text, required)
        .addPrimaryKeyConstraint("task_files_version", ["task_id", "path", "version"])
        .execute();
      await schema
        .createTable("task_plans")
        .addColumn("name", text, primaryKey)
        .addColumn("body", text, required)
        .execute();
      await schema
        .createTable("task_conclusions")
        .addColumn("id", text, primaryKey)
        .addColumn("task_id", text, required)
        .addColumn("at", integer, required)
        .addColumn("body", text, required)
        .execute();
      await schema
        .createTable("task_lessons")
        .addColumn("id", text, primaryKey)
        .addColumn("text", text, required)
        .addColumn("cues", text, required)
        .addColumn("weight", real, required)
        .addColumn("uses", integer, required)
        .execute();
    },
  },
];
