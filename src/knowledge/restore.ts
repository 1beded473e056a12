import type { Change } from "../store/index.js";
import type { Tx } from "../store/types.js";
import { type MarkedDocument, NO_LOG } from "./changes.js";
import { giveMarks } from "./marks/given.js";
import { restrictDocuments } from "./marks/stored.js";
import { foldersAbove } from "./names.js";
import { removeDocuments } from "./rows.js";

export interface DocumentsReplayed {
  documentsRemoved: number;
  documentsMarked: number;
}

/** True if the backup had it as public. */
async function markAgain(tx: Tx, document: MarkedDocument): Promise<boolean> {
  const { id, content, sketch = "", marks } = document;
  const held = await tx
    .selectFrom("knowledge_documents")
    .select("staff_only")
    .where("id", "=", id)
    .executeTakeFirst();
  await restrictDocuments(tx, NO_LOG, [id], marks);
  if (!marks.staffOnly) return false;
  // The backup may lack the document, or this text of it, which may yet be added again.
  await tx
    .insertInto("knowledge_withheld")
    .values({ id, content, sketch })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ content, sketch }).where("excluded.content", "!=", ""),
    )
    .execute();
  return held?.staff_only === 0;
}

/** A mark that was lifted again is still replayed: the backup's text may be what was private. */
export async function replayDocuments(tx: Tx, changes: Change[]): Promise<DocumentsReplayed> {
  const done = { documentsRemoved: 0, documentsMarked: 0 };
  for (const change of changes) {
    if (change.kind === "documents.removed") {
      done.documentsRemoved += await removeDocuments(tx, NO_LOG, change.ids);
    } else if (change.kind === "marks.given") {
      const { name, marks } = change;
      const covers = (other: string): boolean => foldersAbove(other).includes(name);
      await giveMarks(tx, NO_LOG, { name, covers }, marks);
    } else if (change.kind === "documents.marked") {
      for (const document of change.documents) {
        done.documentsMarked += Number(await markAgain(tx, document));
      }
    }
  }
  return done;
}
