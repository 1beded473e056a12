import { sql } from "kysely";
import { batchesOf } from "../batches.js";
import { pacer } from "../pacing.js";
import type { Tx } from "../store/types.js";
import type { ChangeLog } from "./changes.js";
import { logMarks, withhold } from "./marks/stored.js";
import { replacePictures } from "./pictures/stored.js";
import type { Contents } from "./prepare.js";
import { type DocumentRow, nextVersion } from "./tables.js";

export interface Prepared extends Contents {
  row: Omit<DocumentRow, "version">;
}

const ROWS_A_STATEMENT = 200;

export const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

export async function replaceDocuments(
  tx: Tx,
  log: ChangeLog,
  documents: Prepared[],
): Promise<void> {
  const version = await nextVersion(tx);
  const passages = documents.flatMap((document) => document.passages);
  const rows = documents.map(({ row }) => ({ ...row, version }));
  await deleteRows(tx, idsOf(rows), new Set(idsOf(passages)));
  await tx.insertInto("knowledge_documents").values(rows).execute();
  await logMarks(tx, log, rows);
  for (const { row, pictures } of documents) await replacePictures(tx, row.id, pictures);
  const pace = pacer();
  let position = 0;
  for (const batch of batchesOf(passages, ROWS_A_STATEMENT)) {
    const numbered = batch.map((passage) => ({ ...passage, version, position: position++ }));
    await tx.insertInto("knowledge_passages").values(numbered).execute();
    await pace();
  }
}

/** Returns how many of them held any text. */
export async function removeDocuments(tx: Tx, log: ChangeLog, ids: string[]): Promise<number> {
  if (ids.length === 0) return 0;
  await nextVersion(tx);
  await withhold(tx, ids);
  for (const batch of batchesOf(ids, ROWS_A_STATEMENT)) {
    await tx.deleteFrom("knowledge_pictures").where("document_id", "in", batch).execute();
  }
  const removed = await deleteRows(tx, ids);
  if (removed.length === 0) return 0;
  await log.record(tx, { kind: "documents.removed", ids: removed });
  // An id is free now, so each JSON Lines file that may have wanted it is read again.
  await tx
    .updateTable("knowledge_documents")
    .set({ stamp: "" })
    .where("stamp", "!=", "")
    .where(sql<boolean>`(lower(source) like '%.jsonl' or lower(source) like '%.ndjson')`)
    .execute();
  return removed.length;
}

/**
 * Returns the documents that had passages. Those in `returning` are about to be written again,
 * and keep their vectors.
 */
async function deleteRows(tx: Tx, ids: string[], returning?: Set<string>): Promise<string[]> {
  const hadPassages = new Set<string>();
  for (const documents of batchesOf(ids, ROWS_A_STATEMENT)) {
    const passages = await tx
      .deleteFrom("knowledge_passages")
      .where("document_id", "in", documents)
      .returning(["id", "document_id"])
      .execute();
    for (const passage of passages) hadPassages.add(passage.document_id);
    const gone = idsOf(passages).filter((id) => !returning?.has(id));
    for (const batch of batchesOf(gone, ROWS_A_STATEMENT)) {
      await tx.deleteFrom("knowledge_vectors").where("passage_id", "in", batch).execute();
    }
    await tx.deleteFrom("knowledge_documents").where("id", "in", documents).execute();
  }
  return [...hadPassages];
}
