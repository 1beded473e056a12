import type { Db, Tx } from "../store/types.js";
import { nextVersion } from "./tables.js";

const PAGE = 500;
const KEYS = {
  knowledge_documents: "id",
  knowledge_passages: "id",
  knowledge_vectors: "passage_id",
} as const;

/** Fills an empty database with another's documents, vectors and pictures, as one change. */
export async function copyKnowledge(from: Db, to: Tx): Promise<void> {
  const version = await nextVersion(to);
  for (const table of Object.keys(KEYS) as (keyof typeof KEYS)[]) {
    const ordered = from.selectFrom(table).selectAll().orderBy(KEYS[table]).limit(PAGE);
    for (let offset = 0; ; offset += PAGE) {
      const rows = await ordered.offset(offset).execute();
      if (rows.length === 0) break;
      const renumbered = rows.map((row, index) => ({
        ...row,
        version,
        ...("position" in row && { position: offset + index }),
      }));
      await to.insertInto(table).values(renumbered).execute();
    }
  }
  // One at a time, as each may be large.
  for (const { id } of await from.selectFrom("knowledge_pictures").select("id").execute()) {
    const rows = await from
      .selectFrom("knowledge_pictures")
      .selectAll()
      .where("id", "=", id)
      .execute();
    await to.insertInto("knowledge_pictures").values(rows).execute();
  }
}
