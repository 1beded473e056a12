import {
  bumpVersion,
  type Migration,
  primaryKey,
  readVersion,
  required,
  type Store,
} from "../store/index.js";
import type { WorkspaceFiles } from "../workspace/index.js";

const VERSION = "published-files";

declare module "../store/types.js" {
  interface Tables {
    published_files: { path: string; text: string };
  }
}

export const publishedMigrations: Migration[] = [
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
];

/** The settings files that `rapport apply` put in the database, as written: `${NAME}` stays a name. */
export class PublishedFiles {
  readonly #store: Store;
  #version = 0;
  #files: WorkspaceFiles | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  async read(): Promise<WorkspaceFiles | undefined> {
    const { db } = this.#store;
    const version = await readVersion(db, VERSION);
    if (version === this.#version) return this.#files;
    const rows = await db.selectFrom("published_files").selectAll().orderBy("path").execute();
    this.#files = rows.length > 0 ? new Map(rows.map(({ path, text }) => [path, text])) : undefined;
    this.#version = version;
    return this.#files;
  }

  /** With no files, nothing is published any more. */
  replace(files: WorkspaceFiles): Promise<void> {
    return this.#store.write(async (tx) => {
      await tx.deleteFrom("published_files").execute();
      for (const [path, text] of files)
        await tx.insertInto("published_files").values({ path, text }).execute();
      await bumpVersion(tx, VERSION);
    });
  }
}
