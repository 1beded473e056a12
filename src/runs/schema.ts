import { type Migration, primaryKey, required } from "../store/index.js";

declare module "../store/types.js" {
  interface Tables {
    jobs: {
      id: string;
      name: string;
      key: string | null;
      payload: string;
      /** The process that waits for this job in `drain`. */
      origin: string;
      /** When it may next be claimed, which for a running job is when its lease ends. */
      due_at: number | null;
      /** Set while it runs. */
      claim: string | null;
      attempts: number;
      error: string | null;
    };
  }
}

const jobs: Migration = {
  name: "runs/001-jobs",
  async up({ schema }, { text, integer }) {
    await schema
      .createTable("jobs")
      .addColumn("id", text, primaryKey)
      .addColumn("name", text, required)
      .addColumn("key", text)
      .addColumn("payload", text, required)
      .addColumn("origin", text, required)
      .addColumn("due_at", integer)
      .addColumn("claim", text)
      .addColumn("attempts", integer, required)
      .addColumn("error", text)
      .execute();
    await schema.createIndex("jobs_due").on("jobs").columns(["name", "due_at"]).execute();
    await schema.createIndex("jobs_key").on("jobs").columns(["key", "name"]).execute();
  },
};

export const runsMigrations: Migration[] = [jobs];
