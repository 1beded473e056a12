import { batchesOf } from "../../batches.js";
import type { Db, Tx } from "../../store/types.js";
import { type DocumentRow, nextVersion } from "../tables.js";
import type { Attributes, MarkChange } from "../types.js";

export const MARK_COLUMNS = ["scope", "valid_from", "valid_until", "staff_only"] as const;
export type MarkColumns = Pick<DocumentRow, (typeof MARK_COLUMNS)[number]>;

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

/** Changes the marks of indexed documents, without their files. */
export async function remarkDocuments(
  tx: Tx,
  ids: string[],
  change: (marks: Attributes) => MarkChange,
): Promise<void> {
  for (const batch of batchesOf(ids, IDS_A_STATEMENT)) {
    const documents = tx.selectFrom("knowledge_documents").where("id", "in", batch);
    for (const row of await documents.select(["id", ...MARK_COLUMNS]).execute()) {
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
    }
  }
}

/** Applies only what narrows: an old copy must not be published, or revived, by a new one's marks. */
export function restrictDocuments(tx: Tx, ids: string[], marks: Attributes): Promise<void> {
  const inOrder = (...days: (string | undefined)[]) => days.filter(Boolean).sort();
  return remarkDocuments(tx, ids, (held) => ({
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
      .select(["id", "content"])
      .where("id", "in", batch)
      .where("staff_only", "=", 1);
    await tx
      .insertInto("knowledge_withheld")
      .columns(["id", "content"])
      .expression(leaving)
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet((row) => ({ content: row.ref("excluded.content") }))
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

/** The marks that people gave to these folders, files, uploads or documents. */
export async function givenMarks(db: Db, names: string[]): Promise<Map<string, MarkChange>> {
  const rows = await db
    .selectFrom("knowledge_marks")
    .selectAll()
    .where("name", "in", names)
    .execute();
  return new Map(rows.map(({ name, marks }) => [name, JSON.parse(marks)]));
}

/** Rewrites what was given to each name that `covers` accepts. */
export async function reviseGivenMarks(
  tx: Tx,
  covers: (name: string) => boolean,
  revise: (marks: MarkChange) => MarkChange,
): Promise<void> {
  for (const { name, marks } of await tx.selectFrom("knowledge_marks").selectAll().execute()) {
    if (covers(name)) await saveGivenMarks(tx, name, revise(JSON.parse(marks)));
  }
}

export async function saveGivenMarks(tx: Tx, name: string, given: MarkChange): Promise<void> {
  await tx.deleteFrom("knowledge_marks").where("name", "=", name).execute();
  const marks = JSON.stringify(given);
  if (marks !== "{}") await tx.insertInto("knowledge_marks").values({ name, marks }).execute();
}
