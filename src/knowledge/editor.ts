import { ConflictError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Store, Tx } from "../store/types.js";
import { readArticle } from "./articles.js";
import { attributesIn } from "./attributes.js";
import type { ChangeLog } from "./changes.js";
import { findDocument, readStoredDocument } from "./documents.js";
import type { Embedding } from "./embedding.js";
import { giveMarks } from "./marks/given.js";
import { pinDraft } from "./pins.js";
import { removeDocuments } from "./rows.js";
import type { Reading, Source } from "./source.js";
import type { Knowledge, StoredDocument, Writing } from "./types.js";
import type { Writer } from "./writer.js";

interface EditorDeps {
  runtime: Runtime;
  store: Store;
  log: ChangeLog;
  writer: Writer;
  embedding: Embedding;
}

interface Read {
  source: Source;
  reading: Reading;
}

function asPin({ title, text, ...marks }: Writing): Read {
  const draft = pinDraft(title, text, attributesIn(marks));
  const source = { name: draft.id, id: draft.id, origin: "pin", stamp: "" } as const;
  return { source, reading: { drafts: [draft] } };
}

async function asArticle(id: string, writing: Writing): Promise<Read> {
  const reading = await readArticle(id, writing, attributesIn(writing));
  return { source: { name: id, id, origin: "article", stamp: "" }, reading };
}

async function refuseIfPinned(tx: Tx, id: string): Promise<void> {
  if (!(await findDocument(tx, id))) return;
  throw new ConflictError("already_pinned", "This question is pinned already, in this scope.", {
    fix: `Edit ${id}.`,
    values: { id },
  });
}

function requireRevision({ id, written }: StoredDocument, revision: string): void {
  if (!written) {
    throw new ConflictError("not_editable", `${id} is neither an article nor a pin.`, {
      fix: "Change its file or page.",
    });
  }
  if (written.revision === revision) return;
  throw new ConflictError("document_changed", `${id} has changed since it was read.`, {
    fix: "Read it again, and bring the two together.",
    values: { id },
  });
}

/** Saves what staff write themselves: articles and pins. */
export function createEditor(deps: EditorDeps): Pick<Knowledge, "pin" | "write" | "edit"> {
  const { runtime, store, log, writer, embedding } = deps;

  async function save({ source, reading }: Read, first = async (_: Tx): Promise<void> => {}) {
    await writer.saveAtOnce(source, reading, first);
    await embedding.embedSource(source.name);
    return readStoredDocument(store.db, source.id);
  }

  return {
    pin: async (title, text, marks) => save(asPin({ ...marks, title, text })),

    async write(origin, writing) {
      if (origin === "article") return save(await asArticle(`article:${runtime.id("a")}`, writing));
      const pin = asPin(writing);
      return save(pin, (tx) => refuseIfPinned(tx, pin.source.id));
    },

    async edit(id, revision, change) {
      const held = await readStoredDocument(store.db, id);
      requireRevision(held, revision);
      // Only a mark that is there can be lifted, so new text that is in doubt is still held back.
      const staffOnly = held.staffOnly ? (change.staffOnly ?? true) : change.staffOnly || undefined;
      const writing = { ...change, staffOnly };
      const edited = held.origin === "pin" ? asPin(writing) : await asArticle(id, writing);
      return save(edited, async (tx) => {
        requireRevision(await readStoredDocument(tx, id), revision);
        // Remembered, or a doubtful title would hold it back again at the next edit.
        const itself = { name: id, covers: (name: string) => name === id };
        if (staffOnly === false) await giveMarks(tx, log, itself, { staffOnly });
        if (edited.source.id === id) return;
        await refuseIfPinned(tx, edited.source.id);
        await removeDocuments(tx, log, [id]);
      });
    },
  };
}
