import { type Migration, primaryKey, required } from "../store/index.js";
import type { Origin } from "./types.js";

declare module "../store/types.js" {
  interface Tables {
    /** `body` is sealed, here and below, since a team may have written a secret into a file. */
    settings_versions: {
      number: number;
      created_at: number;
      author: string | null;
      origin: Origin;
      body: string;
    };
    settings_drafts: { revision: number; body: string };
    /** One row. */
    settings_source: { id: number; body: string };
    /** Emptied into the first version. */
    published_files: { path: string; text: string };
  }
}

export const versionsMigrations: Migration[] = [
  {
    name: "workspace/001-published-files",
    async up({ schema }, { text }) {
      await schema
        .createTable("published_files")
        .addColumn("path", text, primaryKey)
        .addColumn("text", text, required)
        .execute();
    },
  },
  {
    name: "workspace/002-versions",
    async up(db, { text, integer }) {
      await db.schema
        .createTable("settings_versions")
        .addColumn("number", integer, primaryKey)
        .addColumn("created_at", integer, required)
        .addColumn("author", text)
        .addColumn("origin", text, required)
        .addColumn("body", text, required)
        .execute();
      await db.schema
        .createTable("settings_drafts")
        .addColumn("revision", integer, primaryKey)
        .addColumn("body", text, required)
        .execute();
      await db.schema
        .createTable("settings_source")
        .addColumn("id", integer, primaryKey)
        .addColumn("body", text, required)
        .execute();
    },
  },
];
