import { sql } from "kysely";
import { batchesOf } from "../batches.js";
import type { Tx } from "../store/types.js";
import { withhold } from "./marks/stored.js";
import { pacer } from "./pacing.js";
import type { NewPassage } from "./prepare.js";
import { type DocumentRow, nextVersion } from "./tables.js";

export interface Prepared {
  row: Omit<DocumentRow, "version">;
  passages: NewPassage[];
}

const ROWS_A_STATEMENT = 200;

export const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

export async function replaceDocuments(tx: Tx, documents: Prepared[]): Promise<void> {
  const version = await nextVersion(tx);
  const passages = documents.flatMap((document) => document.passages);
  const rows = documents.map(({ row }) => ({ ...row, version }));
  await deleteRows(tx, idsOf(rows), new Set(idsOf(passages)));
  await tx.insertInto("knowledge_documents").values(rows).execute();
  const pace = pacer();
  let position = 0;
  for (const batch of batchesOf(passages, ROWS_A_STATEMENT)) {
    const numbered = batch.map((passage) => ({ ...passage, version, position: position++ }));
    await tx.insertInto("knowledge_passages").values(numbered).execute();
    await pace();
  }
}

export async function removeDocuments(tx: Tx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await nextVersion(tx);
  await withhold(tx, ids);
  if ((await deleteRows(tx, ids)) === 0) return;
  // An id is free now, so each JSON Lines file that may have wanted it is read again.
  await tx
    .updateTable("knowledge_documents")
    .set({ stamp: "" })
    .where("stamp", "!=", "")
    .where(sql<boolean>`(lower(source) like '%.jsonl' or lower(source) like '%.ndjson')`)
    .execute();
}

/** Returns how many passages went. Those in `returning` are about to be written again, and keep their vectors. */
async function deleteRows(tx: Tx, ids: string[], returning?: Set<string>): Promise<number> {
  let count = 0;
  for (const documents of batchesOf(ids, ROWS_A_STATEMENT)) {
    const passages = await tx
      .deleteFrom("knowledge_passages")
      .where("document_id", "in", documents)
      .returning("id")
      .execute();
    count += passages.length;
    const gone = idsOf(passages).filter((id) => !returning?.has(id));
    for (const batch of batchesOf(gone, ROWS_A_STATEMENT)) {
      await tx.deleteFrom("knowledge_vectors").where("passage_id", "in", batch).execute();
    }
    await tx.deleteFrom("knowledge_documents").where("id", "in", documents).execute();
  }
  return count;
}
