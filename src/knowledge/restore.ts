import { batchesOf } from "../batches.js";
import type { ErrorReport } from "../errors.js";
import type { Change, ReplayLog } from "../store/index.js";
import type { Tx } from "../store/types.js";
import { type DocumentRow, nextVersion } from "./tables.js";

type Marked = Pick<DocumentRow, "id" | "origin" | "source">;

declare module "../store/replay-log.js" {
  interface Changes {
    "documents.removed": { ids: string[] };
    "documents.marked": { documents: Marked[] };
  }
}

const IDS_A_STATEMENT = 200;

const NOT_IN_BACKUP: ErrorReport = {
  code: "not_in_backup",
  message: "This staff-only document is newer than the restored backup. Add it again.",
};

/** Called with every row that is written, so that no restore publishes a staff-only one. */
export async function logMarks(
  tx: Tx,
  log: ReplayLog,
  rows: (Marked & Pick<DocumentRow, "staff_only">)[],
): Promise<void> {
  const marked = rows.filter(({ staff_only }) => staff_only === 1);
  const documents = marked.map(({ id, origin, source }) => ({ id, origin, source }));
  if (documents.length > 0) await log.record(tx, { kind: "documents.marked", documents });
}

export async function logRemovals(tx: Tx, log: ReplayLog, ids: string[]): Promise<void> {
  if (ids.length > 0) await log.record(tx, { kind: "documents.removed", ids });
}

export interface DocumentsReplayed {
  documentsRemoved: number;
  documentsMarked: number;
}

/** A mark that was lifted again is still replayed: the backup's text may be what was private. */
export async function replayDocuments(
  tx: Tx,
  changes: Change[],
  now: number,
): Promise<DocumentsReplayed> {
  const removed = new Set<string>();
  const marked = new Map<string, Marked>();
  for (const change of changes) {
    if (change.kind === "documents.marked") {
      for (const document of change.documents) marked.set(document.id, document);
    } else if (change.kind === "documents.removed") {
      for (const id of change.ids) {
        removed.add(id);
        marked.delete(id);
      }
    }
  }
  const version = await nextVersion(tx);
  const done = { documentsRemoved: 0, documentsMarked: 0 };
  for (const ids of batchesOf([...removed], IDS_A_STATEMENT)) {
    done.documentsRemoved += await remove(tx, ids);
  }
  for (const document of marked.values()) {
    if (await mark(tx, document, { version, updated_at: now })) done.documentsMarked++;
  }
  return done;
}

async function remove(tx: Tx, ids: string[]): Promise<number> {
  const passages = tx.selectFrom("knowledge_passages").select("id").where("document_id", "in", ids);
  await tx.deleteFrom("knowledge_vectors").where("passage_id", "in", passages).execute();
  await tx.deleteFrom("knowledge_passages").where("document_id", "in", ids).execute();
  const gone = tx.deleteFrom("knowledge_documents").where("id", "in", ids);
  return (await gone.returning("id").execute()).length;
}

/** True if the backup had it as public. */
async function mark(
  tx: Tx,
  document: Marked,
  when: Pick<DocumentRow, "version" | "updated_at">,
): Promise<boolean> {
  // With no stamp and no fingerprint, the next sync or upload reads the source afresh.
  const hidden = { staff_only: 1, stamp: "", fingerprint: "", ...when };
  const { numUpdatedRows } = await tx
    .updateTable("knowledge_documents")
    .set(hidden)
    .where((eb) => eb.and({ id: document.id, staff_only: 0 }))
    .executeTakeFirst();
  if (numUpdatedRows > 0 || document.origin === "folder") return numUpdatedRows > 0;

  // An empty row keeps the mark of a document that the backup lacks, until it is added again.
  const empty = { title: "", passages: 0, failure: JSON.stringify(NOT_IN_BACKUP) };
  await tx
    .insertInto("knowledge_documents")
    .values({ ...document, ...hidden, ...empty })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return false;
}
