import { batchesOf } from "../batches.js";
import type { ErrorReport } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Store, Tx } from "../store/types.js";
import { pacer } from "./pacing.js";
import { type Draft, digest, type NewPassage, passagesOf } from "./prepare.js";
import { type DocumentRow, nextVersion } from "./tables.js";
import type { IndexReport, Origin } from "./types.js";

/** A file, page, upload or pin. It holds one document, or with JSON Lines many. */
export interface Source {
  name: string;
  /** The id of its one document, and of the record of its failure. */
  id: string;
  origin: Origin;
  stamp: string;
}

export interface Reading {
  drafts: Draft[];
  /** What could not be read: all of the source, or some of its lines. */
  failure?: ErrorReport;
  notices?: string[];
}

interface WriterDeps {
  runtime: Runtime;
  store: Store;
  queueEmbedding(tx: Tx): Promise<void>;
}

interface Prepared {
  row: Omit<DocumentRow, "version" | "updated_at">;
  passages: NewPassage[];
}

const ROWS_A_STATEMENT = 200;
const DOCUMENTS_A_COMMIT = 100;
const BLOCKS_A_DIGEST = 500;

export type Writer = ReturnType<typeof createWriter>;

export function createWriter({ runtime, store, queueEmbedding }: WriterDeps) {
  async function replace(tx: Tx, documents: Prepared[]): Promise<void> {
    const version = await nextVersion(tx);
    const passages = documents.flatMap((document) => document.passages);
    const ids = documents.map(({ row }) => row.id);
    await deleteDocuments(tx, ids, new Set(passages.map(({ id }) => id)));
    const rows = documents.map(({ row }) => ({ ...row, version, updated_at: runtime.now() }));
    await tx.insertInto("knowledge_documents").values(rows).execute();
    const pace = pacer();
    let position = 0;
    for (const batch of batchesOf(passages, ROWS_A_STATEMENT)) {
      const numbered = batch.map((passage) => ({ ...passage, version, position: position++ }));
      await tx.insertInto("knowledge_passages").values(numbered).execute();
      await pace();
    }
    await queueEmbedding(tx);
  }

  async function saveChanged(source: Source, drafts: Draft[], report: IndexReport): Promise<void> {
    const stored = await store.db
      .selectFrom("knowledge_documents")
      .select("fingerprint")
      .where("id", "in", idsOf(drafts))
      .execute();
    const known = new Set(stored.map(({ fingerprint }) => fingerprint));
    const changed: Prepared[] = [];
    for (const draft of drafts) {
      const fingerprint = await fingerprintOf(source, draft);
      if (known.has(fingerprint)) report.unchanged++;
      else changed.push(prepared(source, draft, fingerprint, await passagesOf(draft)));
    }
    if (changed.length > 0) await store.write((tx) => replace(tx, changed));
    for (const { row } of changed) {
      report.indexed.push({ id: row.id, passages: row.passages, encoding: row.encoding });
    }
  }

  /** A copy that was read earlier stays, and carries the failure. */
  async function recordFailure(tx: Tx, source: Source, failure: ErrorReport): Promise<void> {
    const { row } = prepared(source, { id: source.id, title: "", blocks: [], attributes: {} });
    const state = { failure: JSON.stringify(failure), updated_at: runtime.now() };
    await tx
      .insertInto("knowledge_documents")
      .values({ ...row, ...state, version: await nextVersion(tx) })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
      .execute();
  }

  /** The stamp is written last, so a source that a crash left half done is read again. */
  async function close(tx: Tx, source: Source, reading: Reading): Promise<string[]> {
    const held = await tx
      .selectFrom("knowledge_documents")
      .select(["id", "passages"])
      .where("source", "=", source.name)
      .execute();
    // The folder is the truth for its files; what came from elsewhere may be the only copy.
    const keepsOld = reading.failure && source.origin !== "folder";
    const current = new Set(idsOf(reading.drafts));
    const gone = keepsOld ? [] : held.filter(({ id }) => !current.has(id));
    if (gone.length > 0) await nextVersion(tx);
    await deleteDocuments(tx, idsOf(gone));
    await tx
      .updateTable("knowledge_documents")
      .set({ failure: null })
      .where("id", "=", source.id)
      .execute();
    if (reading.failure) await recordFailure(tx, source, reading.failure);
    await tx
      .updateTable("knowledge_documents")
      .set({ stamp: source.stamp })
      .where("source", "=", source.name)
      .execute();
    return idsOf(gone.filter(({ passages }) => passages > 0));
  }

  return {
    /** Makes the index hold what was read from the source, and adds the outcome to `report`. */
    async save(source: Source, reading: Reading, report: IndexReport): Promise<void> {
      for (const drafts of batchesOf(reading.drafts, DOCUMENTS_A_COMMIT)) {
        await saveChanged(source, drafts, report);
      }
      const removed = await store.write((tx) => close(tx, source, reading));
      report.removed = report.removed.concat(removed);
      report.notices.push(...(reading.notices ?? []));
      if (reading.failure) report.failed.push({ document: source.id, error: reading.failure });
    },

    async remove(ids: string[]): Promise<void> {
      for (const batch of batchesOf(ids, DOCUMENTS_A_COMMIT)) {
        await store.write(async (tx) => {
          await nextVersion(tx);
          await deleteDocuments(tx, batch);
        });
      }
    },
  };
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

async function fingerprintOf(source: Source, { blocks, ...rest }: Draft): Promise<string> {
  const pace = pacer();
  let fingerprint = digest(source.name, source.origin, rest);
  for (const batch of batchesOf(blocks, BLOCKS_A_DIGEST)) {
    fingerprint = digest(fingerprint, batch);
    await pace();
  }
  return fingerprint;
}

function prepared(
  source: Source,
  { id, title, attributes, encoding }: Draft,
  fingerprint = "",
  passages: NewPassage[] = [],
): Prepared {
  const row = {
    id,
    origin: source.origin,
    source: source.name,
    stamp: "",
    fingerprint,
    title,
    scope: attributes.scope ?? null,
    valid_from: attributes.validFrom ?? null,
    valid_until: attributes.validUntil ?? null,
    staff_only: attributes.staffOnly ? 1 : 0,
    encoding: encoding ?? null,
    passages: passages.length,
    failure: null,
  };
  return { row, passages };
}

/** The vectors of `returning`, passages that are about to be written again, are kept. */
async function deleteDocuments(tx: Tx, ids: string[], returning?: Set<string>): Promise<void> {
  for (const documents of batchesOf(ids, ROWS_A_STATEMENT)) {
    const passages = await tx
      .deleteFrom("knowledge_passages")
      .where("document_id", "in", documents)
      .returning("id")
      .execute();
    const gone = idsOf(passages).filter((id) => !returning?.has(id));
    for (const batch of batchesOf(gone, ROWS_A_STATEMENT)) {
      await tx.deleteFrom("knowledge_vectors").where("passage_id", "in", batch).execute();
    }
    await tx.deleteFrom("knowledge_documents").where("id", "in", documents).execute();
  }
}
