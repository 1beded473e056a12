import { batchesOf } from "../../batches.js";
import type { Tx } from "../../store/types.js";
import type { ChangeLog } from "../changes.js";
import { type DocumentRow, nextVersion } from "../tables.js";
import type { Attributes, MarkChange } from "./attributes.js";

export const MARK_COLUMNS = ["scope", "valid_from", "valid_until", "staff_only"] as const;
export type MarkColumns = Pick<DocumentRow, (typeof MARK_COLUMNS)[number]>;

type LoggedRow = MarkColumns & Pick<DocumentRow, "id" | "origin" | "content" | "sketch">;

const IDS_A_STATEMENT = 200;

export function marksOfRow(row: MarkColumns): Attributes {
  return withoutLifted({
    scope: row.scope,
    validFrom: row.valid_from,
    validUntil: row.valid_until,
    staffOnly: row.staff_only === 1,
  });
}

export function columnsOf(marks: MarkChange): MarkColumns {
  return {
    scope: marks.scope ?? null,
    valid_from: marks.validFrom ?? null,
    valid_until: marks.validUntil ?? null,
    staff_only: marks.staffOnly ? 1 : 0,
  };
}

export function withoutLifted(marks: MarkChange): Attributes {
  return Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
}

/** The scope and dates of a file in knowledge/ need no log, as the next sync reads them again. */
export async function logMarks(tx: Tx, log: ChangeLog, rows: LoggedRow[]): Promise<void> {
  const documents = rows
    .filter(({ origin, staff_only }) => staff_only || origin !== "folder")
    .map((row) => ({
      id: row.id,
      content: row.content,
      sketch: row.sketch,
      marks: marksOfRow(row),
    }))
    .filter(({ marks }) => Object.keys(marks).length > 0);
  if (documents.length > 0) await log.record(tx, { kind: "documents.marked", documents });
}

/** Changes the marks of indexed documents, without their files. */
export async function remarkDocuments(
  tx: Tx,
  log: ChangeLog,
  ids: string[],
  change: (marks: Attributes) => MarkChange,
): Promise<void> {
  const changed: LoggedRow[] = [];
  for (const batch of batchesOf(ids, IDS_A_STATEMENT)) {
    const documents = tx.selectFrom("knowledge_documents").where("id", "in", batch);
    for (const row of await documents
      .select(["id", "origin", "content", "sketch", ...MARK_COLUMNS])
      .execute()) {
      const columns = columnsOf(change(marksOfRow(row)));
      if (MARK_COLUMNS.every((column) => columns[column] === row[column])) continue;
      // Each process reads a document again, with its passages, when their version rises.
      const version = await nextVersion(tx);
      await tx
        .updateTable("knowledge_documents")
        .set({ ...columns, version, stamp: "", fingerprint: "" })
        .where("id", "=", row.id)
        .execute();
      await tx
        .updateTable("knowledge_passages")
        .set({ version })
        .where("document_id", "=", row.id)
        .execute();
      changed.push({ ...row, ...columns });
    }
  }
  await logMarks(tx, log, changed);
}

/** Applies only what narrows: an old copy must not be published, or revived, by a new one's marks. */
export function restrictDocuments(
  tx: Tx,
  log: ChangeLog,
  ids: string[],
  marks: Attributes,
): Promise<void> {
  const inOrder = (...days: (string | undefined)[]) => days.filter(Boolean).sort();
  return remarkDocuments(tx, log, ids, (held) => ({
    scope: marks.scope ?? held.scope,
    validFrom: inOrder(held.validFrom, marks.validFrom).at(-1),
    validUntil: inOrder(held.validUntil, marks.validUntil).at(0),
    staffOnly: held.staffOnly || marks.staffOnly,
  }));
}

/** Notes the staff-only ones among documents that are about to leave the index. */
export async function withhold(tx: Tx, ids: string[]): Promise<void> {
  for (const batch of batchesOf(ids, IDS_A_STATEMENT)) {
    const leaving = tx
      .selectFrom("knowledge_documents")
      .select(["id", "content", "sketch"])
      .where("id", "in", batch)
      .where("staff_only", "=", 1);
    await tx
      .insertInto("knowledge_withheld")
      .columns(["id", "content", "sketch"])
      .expression(leaving)
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet((row) => ({
            content: row.ref("excluded.content"),
            sketch: row.ref("excluded.sketch"),
          }))
          .where("excluded.content", "!=", ""),
      )
      .execute();
  }
}

/** Once documents are public on purpose, no earlier copy may make them staff-only again. */
export async function release(tx: Tx, ids: string[]): Promise<void> {
  for (const batch of batchesOf(ids, IDS_A_STATEMENT)) {
    const contents = tx
      .selectFrom("knowledge_documents")
      .select("content")
      .where("id", "in", batch)
      .where("content", "!=", "");
    await tx
      .deleteFrom("knowledge_withheld")
      .where((where) => where.or([where("id", "in", batch), where("content", "in", contents)]))
      .execute();
  }
}
