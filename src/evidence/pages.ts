import { createHash } from "node:crypto";
import { DAY_MS } from "../durations.js";
import type { Block, Document } from "../files/index.js";
import type { Runtime } from "../runtime.js";
import { type Migration, primaryKey, required, type Store } from "../store/index.js";
import type { Evidence, PageText } from "./types.js";

declare module "../store/types.js" {
  interface Tables {
    evidence_pages: { id: string; url: string; title: string; text: string; fetched_at: number };
  }
}

export const evidenceMigrations: Migration[] = [
  {
    name: "evidence/001-pages",
    async up({ schema }, { text, integer }) {
      await schema
        .createTable("evidence_pages")
        .addColumn("id", text, primaryKey)
        .addColumn("url", text, required)
        .addColumn("title", text, required)
        .addColumn("text", text, required)
        .addColumn("fetched_at", integer, required)
        .execute();
    },
  },
];

export function createPages(deps: {
  store: Store;
  runtime: Runtime;
}): Pick<Evidence, "keep" | "page"> {
  const { store, runtime } = deps;

  async function page(id: string) {
    const query = store.db.selectFrom("evidence_pages").selectAll().where("id", "=", id);
    const row = await query.executeTakeFirst();
    return row && { id, url: row.url, title: row.title, text: row.text, fetchedAt: row.fetched_at };
  }

  return {
    page,
    async keep(given) {
      const now = runtime.now();
      const content = { url: given.url, title: storable(given.title), text: storable(given.text) };
      // The same words on the same day are one page. Another day gets its own date.
      const hash = createHash("sha256").update(JSON.stringify([content, Math.floor(now / DAY_MS)]));
      const id = `page_${hash.digest("hex").slice(0, 16)}`;
      await store.write((tx) =>
        tx
          .insertInto("evidence_pages")
          .values({ id, ...content, fetched_at: now })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
      return (await page(id)) ?? { id, ...content, fetchedAt: now };
    },
  };
}

/** PostgreSQL's text holds no NUL. */
function storable(text: string): string {
  return text.replaceAll("\0", "");
}

export function pageTextOf(url: string, { title, blocks }: Document): PageText {
  return { url, title, text: blocks.flatMap(linesOf).join("\n") };
}

/** A row names its columns, so that a quote of it says what each figure is. */
function linesOf(block: Block): string[] {
  if (block.type === "heading") return [`${"#".repeat(block.level)} ${block.text}`];
  if (block.type !== "table") return [block.text];
  const labelled = (cell: string, column: number) =>
    cell && block.header[column] ? `${block.header[column]}: ${cell}` : cell;
  return block.rows.map((row) => row.map(labelled).filter(Boolean).join(" | "));
}
