import { batchesOf } from "../batches.js";
import { type ErrorReport, InputError } from "../errors.js";
import { pacer } from "../pacing.js";
import type { Runtime } from "../runtime.js";
import type { Store, Tx } from "../store/types.js";
import { combine, describeMarks } from "./attributes.js";
import type { ChangeLog } from "./changes.js";
import type { Attributes } from "./marks/attributes.js";
import { type Digested, markSettler, type Settled } from "./marks/settle.js";
import { sketchOf } from "./marks/sketch.js";
import {
  columnsOf,
  logMarks,
  MARK_COLUMNS,
  marksOfRow,
  release,
  restrictDocuments,
} from "./marks/stored.js";
import { type Contents, contentsOf, type Draft, digest, pictureDigests } from "./prepare.js";
import { failureOfTaken, heldBackNotice, noteMarks } from "./remarks.js";
import { idsOf, type Prepared, removeDocuments, replaceDocuments } from "./rows.js";
import type { Reading, Source } from "./source.js";
import { type DocumentRow, nextVersion } from "./tables.js";
import type { IndexReport } from "./types.js";

interface WriterDeps {
  runtime: Runtime;
  store: Store;
  log: ChangeLog;
  queueEmbedding(tx: Tx): Promise<void>;
}

const DOCUMENTS_A_COMMIT = 100;
const BLOCKS_A_DIGEST = 500;

export type Writer = ReturnType<typeof createWriter>;

export function createWriter({ runtime, store, log, queueEmbedding }: WriterDeps) {
  function prepared(
    source: Source,
    draft: Digested,
    settled: Settled,
    contents: Contents = { passages: [], pictures: [] },
  ): Prepared {
    const row = {
      id: draft.id,
      origin: source.origin,
      source: source.name,
      stamp: "",
      content: draft.content,
      sketch: sketchOf(contents.passages),
      fingerprint: fingerprintOf(source, draft, settled),
      title: draft.title,
      ...columnsOf(settled.marks),
      says_staff_only: draft.attributes.staffOnly ? 1 : 0,
      encoding: draft.encoding ?? null,
      passages: contents.passages.length,
      failure: null,
      notices: "[]",
      markdown: draft.markdown ?? null,
      updated_at: runtime.now(),
    };
    return { row, ...contents };
  }

  /** The marks are settled again under the lock, as someone may have set one meanwhile. */
  async function replace(tx: Tx, source: Source, changed: Map<Digested, Contents>) {
    const settle = await markSettler(tx, source, [...changed.keys()]);
    const documents = [...changed].map(([draft, contents]) =>
      prepared(source, draft, settle(draft), contents),
    );
    await replaceDocuments(tx, log, documents);
    await release(tx, idsOf(documents.map(({ row }) => row).filter((row) => !row.staff_only)));
    await queueEmbedding(tx);
  }

  /** Returns the ids that another source holds with other content, each with that source. */
  async function saveChanged(
    source: Source,
    batch: Draft[],
    report: IndexReport,
  ): Promise<string[]> {
    const drafts = await Promise.all(batch.map(digested));
    const settle = await markSettler(store.db, source, drafts);
    const stored = await store.db
      .selectFrom("knowledge_documents")
      .select(["id", "source", "content", "fingerprint"])
      .where("id", "in", idsOf(drafts))
      .execute();
    const changed = new Map<Digested, Contents>();
    const taken: string[] = [];
    for (const draft of drafts) {
      const held = stored.find(({ id }) => id === draft.id);
      const settled = settle(draft);
      if (held && held.source !== source.name) {
        taken.push(...(await meetNamesake(draft, settled, held, report)));
        continue;
      }
      noteMarks(source, settled, report);
      if (held?.fingerprint === fingerprintOf(source, draft, settled)) report.unchanged++;
      else changed.set(draft, await contentsOf(draft));
    }
    if (changed.size > 0) await store.write((tx) => replace(tx, source, changed));
    for (const [{ id, encoding = null }, { passages }] of changed) {
      report.indexed.push({ id, passages: passages.length, encoding });
    }
    return taken;
  }

  /** The same document in a second file is held once, under the marks of both. */
  async function meetNamesake(
    { id, content }: Digested,
    { marks }: Settled,
    held: Pick<DocumentRow, "source" | "content">,
    report: IndexReport,
  ): Promise<string[]> {
    if (held.content !== content) return [`${id} (in ${held.source})`];
    if (describeMarks(marks)) await store.write((tx) => restrictDocuments(tx, log, [id], marks));
    report.unchanged++;
    return [];
  }

  /**
   * The source's own row. It carries a failure, on the earlier copy if that stays; and the stamp of a
   * file whose every line another file holds.
   */
  async function recordSource(tx: Tx, source: Source, earlier: Attributes, reading: Reading) {
    const { failure, staffOnly } = reading;
    const marks = combine(earlier, { staffOnly });
    const blank = { id: source.id, title: "", blocks: [], attributes: { staffOnly }, content: "" };
    const { row } = prepared(source, blank, { marks, kept: marks });
    const state = { failure: failure ? JSON.stringify(failure) : null, updated_at: runtime.now() };
    await tx
      .insertInto("knowledge_documents")
      .values({ ...row, ...state, version: await nextVersion(tx) })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
      .execute();
    if (staffOnly) await logMarks(tx, log, [row]);
  }

  /** The stamp is written last, so a source that a crash left half done is read again. */
  async function close(tx: Tx, source: Source, reading: Reading, keepsOld: boolean) {
    const held = await tx
      .selectFrom("knowledge_documents")
      .select(["id", "passages", ...MARK_COLUMNS])
      .where("source", "=", source.name)
      .execute();
    const { drafts, failure, inDoubt } = reading;
    const current = new Set(idsOf(drafts));
    const isInDoubt = (id: string) => (Array.isArray(inDoubt) ? inDoubt.includes(id) : inDoubt);
    const gone = held.filter(({ id }) => !current.has(id) && (!keepsOld || isInDoubt(id)));
    await removeDocuments(tx, log, idsOf(gone));
    await tx
      .updateTable("knowledge_documents")
      .set({ failure: null })
      .where("id", "=", source.id)
      .execute();
    const earlier = held.find(({ id }) => id === source.id);
    if (failure || gone.length === held.length) {
      await recordSource(tx, source, earlier ? marksOfRow(earlier) : {}, reading);
    }
    const notices = keepsOld ? undefined : JSON.stringify(reading.notices ?? []);
    await tx
      .updateTable("knowledge_documents")
      .set({ stamp: source.stamp, notices })
      .where("source", "=", source.name)
      .execute();
    return idsOf(gone.filter(({ passages }) => passages > 0));
  }

  async function saveDrafts(source: Source, reading: Reading, report: IndexReport) {
    const taken: string[] = [];
    try {
      for (const drafts of batchesOf(reading.drafts, DOCUMENTS_A_COMMIT)) {
        taken.push(...(await saveChanged(source, drafts, report)));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A new date is at odds with one that was kept. The earlier copy stays, under any new mark.
      const marked = reading.drafts.filter(({ attributes }) => attributes.staffOnly);
      await store.write((tx) => restrictDocuments(tx, log, idsOf(marked), { staffOnly: true }));
      return { code: error.code, message: `${source.name}: ${error.message}` };
    }
    return taken.length > 0 ? failureOfTaken(source, taken, reading.failure) : reading.failure;
  }

  async function finish(source: Source, reading: Reading, report: IndexReport, keepsOld: boolean) {
    const removed = await store.write((tx) => close(tx, source, reading, keepsOld));
    report.removed = report.removed.concat(removed);
    if (reading.failure) report.failed.push({ document: source.id, error: reading.failure });
  }

  return {
    /** Makes the index hold what was read from the source, and adds the outcome to `report`. */
    async save(source: Source, reading: Reading, report: IndexReport): Promise<void> {
      report.notices.push(...(reading.notices ?? []));
      const failure = await saveDrafts(source, reading, report);
      // The folder is the truth for its files; what came from elsewhere may be the only copy.
      const keepsOld = failure !== undefined && source.origin !== "folder";
      await finish(source, { ...reading, failure }, report, keepsOld);
    },

    /** Saves all of a small source in one commit, which `first` opens and may refuse. */
    async saveAtOnce(source: Source, reading: Reading, first: (tx: Tx) => Promise<void>) {
      const changed = new Map<Digested, Contents>();
      for (const draft of reading.drafts)
        changed.set(await digested(draft), await contentsOf(draft));
      await store.write(async (tx) => {
        await first(tx);
        const settle = await markSettler(tx, source, [...changed.keys()]);
        const reasons = [...changed.keys()].flatMap((draft) => settle(draft).heldBack ?? []);
        const notices = [...(reading.notices ?? []), ...reasons.map(heldBackNotice)];
        await replace(tx, source, changed);
        await close(tx, source, { ...reading, notices }, false);
      });
    },

    /** Publishes nothing of what was read. The earlier copy stays, under any new marks. */
    async postpone(source: Source, reading: Reading, why: ErrorReport, report: IndexReport) {
      for (const { id, attributes } of reading.drafts) {
        if (!describeMarks(attributes)) continue;
        // Rows that are newly marked still stand in the file's main document.
        const ids = attributes.staffOnly && id.startsWith(`${source.id}#`) ? [source.id] : [id];
        await store.write((tx) => restrictDocuments(tx, log, ids, attributes));
      }
      const own = reading.drafts.find(({ id }) => id === source.id);
      const staffOnly = reading.staffOnly || own?.attributes.staffOnly;
      await finish(source, { ...reading, staffOnly, drafts: [], failure: why }, report, true);
    },

    async remove(ids: string[]): Promise<void> {
      for (const batch of batchesOf(ids, DOCUMENTS_A_COMMIT)) {
        await store.write((tx) => removeDocuments(tx, log, batch));
      }
    },
  };
}

async function digested(draft: Draft): Promise<Digested> {
  const pace = pacer();
  let content = digest(draft.answer);
  for (const batch of batchesOf(draft.blocks, BLOCKS_A_DIGEST)) {
    // The text alone, since a file that was moved may name its pictures by other paths.
    content = digest(
      content,
      batch.map(({ pictures: _, ...text }) => text),
    );
    await pace();
  }
  return { ...draft, content };
}

function fingerprintOf({ origin }: Source, draft: Digested, { marks }: Settled): string {
  const { title, encoding, content, attributes } = draft;
  return digest(
    origin,
    title,
    encoding,
    content,
    attributes,
    columnsOf(marks),
    ...pictureDigests(draft),
  );
}
