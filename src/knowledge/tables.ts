import { bumpVersion, type Migration, primaryKey, readVersion, required } from "../store/index.js";
import type { Db, Tx } from "../store/types.js";
import type { Language } from "../text/index.js";
import { sitesMigration } from "./crawl/tables.js";
import { sketchOf } from "./marks/sketch.js";
import type { Origin, PassageKind } from "./types.js";

export interface DocumentRow {
  id: string;
  origin: Origin;
  source: string;
  /** The state of the source when all of it was last read, so that it need not be opened again. */
  stamp: string;
  /** A digest of the text alone, by which a file that was moved is known. */
  content: string;
  /** Hashes of some of its phrases, by which an edited copy is known. Empty if it has no text. */
  sketch: string;
  /** Of the content and the attributes. */
  fingerprint: string;
  title: string;
  scope: string | null;
  valid_from: string | null;
  valid_until: string | null;
  staff_only: number;
  /** 1 where the file itself, or a rule for its path, says so. */
  says_staff_only: number;
  encoding: string | null;
  passages: number;
  /** An `ErrorReport` as JSON. */
  failure: string | null;
  /** What was left out when its source was last read, as a JSON list of sentences. */
  notices: string;
  /** An article as it was written. Null for any other document. */
  markdown: string | null;
  version: number;
  updated_at: number;
}

/** Rows that a process follows by `version`, and within one version by `position`. */
interface Followed {
  version: number;
  position: number;
}

export interface PassageRow extends Followed {
  /** A digest of what the models read, so a passage that an edit leaves alone keeps its vector. */
  id: string;
  document_id: string;
  section: number;
  heading: string;
  text: string;
  kind: PassageKind;
  language: Language;
  /** Search terms, joined by spaces. */
  terms: string;
}

interface VectorRow extends Followed {
  model: string;
  passage_id: string;
  vector: Uint8Array;
}

interface PictureRow {
  /** Random, since it is all that anyone needs to fetch the picture. */
  id: string;
  document_id: string;
  position: number;
  /** The ids of the passages beside it, joined by spaces. */
  passages: string;
  alt: string;
  width: number;
  height: number;
  digest: string;
  /** WebP. */
  bytes: Uint8Array;
}

declare module "../store/types.js" {
  interface Tables {
    knowledge_documents: DocumentRow;
    knowledge_passages: PassageRow;
    knowledge_vectors: VectorRow;
    knowledge_pictures: PictureRow;
    /** The marks that people gave to a folder, file or document, as a `MarkChange` in JSON. */
    knowledge_marks: { name: string; marks: string };
    /** Staff-only documents that have left the index, and are staff-only if they come back. */
    knowledge_withheld: Pick<DocumentRow, "id" | "content" | "sketch">;
  }
}

const documents: Migration = {
  name: "knowledge/001-documents",
  async up({ schema }, { text, integer, bytes }) {
    await schema
      .createTable("knowledge_documents")
      .addColumn("id", text, primaryKey)
      .addColumn("origin", text, required)
      .addColumn("source", text, required)
      .addColumn("stamp", text, required)
      .addColumn("fingerprint", text, required)
      .addColumn("title", text, required)
      .addColumn("scope", text)
      .addColumn("valid_from", text)
      .addColumn("valid_until", text)
      .addColumn("staff_only", integer, required)
      .addColumn("encoding", text)
      .addColumn("passages", integer, required)
      .addColumn("failure", text)
      .addColumn("version", integer, required)
      .addColumn("updated_at", integer, required)
      .execute();
    await schema
      .createTable("knowledge_passages")
      .addColumn("id", text, primaryKey)
      .addColumn("document_id", text, required)
      .addColumn("section", integer, required)
      .addColumn("heading", text, required)
      .addColumn("text", text, required)
      .addColumn("kind", text, required)
      .addColumn("language", text, required)
      .addColumn("terms", text, required)
      .addColumn("version", integer, required)
      .addColumn("position", integer, required)
      .execute();
    await schema
      .createTable("knowledge_vectors")
      .addColumn("passage_id", text, primaryKey)
      .addColumn("model", text, required)
      .addColumn("vector", bytes, required)
      .addColumn("version", integer, required)
      .addColumn("position", integer, required)
      .execute();
    const index = (table: string, ...columns: string[]): Promise<void> =>
      schema.createIndex(`${table}_${columns[0]}`).on(table).columns(columns).execute();
    await index("knowledge_documents", "source");
    await index("knowledge_documents", "version");
    await index("knowledge_passages", "document_id");
    await index("knowledge_passages", "version", "position");
    await index("knowledge_vectors", "model", "version", "position");
  },
};

const marks: Migration = {
  name: "knowledge/002-marks",
  async up(db, { text, integer }) {
    const documents = db.schema.alterTable("knowledge_documents");
    await documents
      .addColumn("content", text, (column) => required(column).defaultTo(""))
      .execute();
    await documents
      .addColumn("says_staff_only", integer, (column) => required(column).defaultTo(0))
      .execute();
    await db.schema
      .createTable("knowledge_marks")
      .addColumn("name", text, primaryKey)
      .addColumn("marks", text, required)
      .execute();
    await db.schema
      .createTable("knowledge_withheld")
      .addColumn("id", text, primaryKey)
      .addColumn("content", text, required)
      .execute();
    // Every file is read again, since one may carry a mark that was not understood before.
    await db
      .updateTable("knowledge_documents")
      .set((row) => ({ stamp: "", says_staff_only: row.ref("staff_only") }))
      .execute();
  },
};

const pictures: Migration = {
  name: "knowledge/003-pictures",
  async up({ schema }, { text, integer, bytes }) {
    await schema
      .createTable("knowledge_pictures")
      .addColumn("id", text, primaryKey)
      .addColumn("document_id", text, required)
      .addColumn("position", integer, required)
      .addColumn("passages", text, required)
      .addColumn("alt", text, required)
      .addColumn("width", integer, required)
      .addColumn("height", integer, required)
      .addColumn("digest", text, required)
      .addColumn("bytes", bytes, required)
      .execute();
    await schema
      .createIndex("knowledge_pictures_document_id")
      .on("knowledge_pictures")
      .column("document_id")
      .execute();
  },
};

const sketches: Migration = {
  name: "knowledge/004-sketches",
  async up(db, { text }) {
    for (const table of ["knowledge_documents", "knowledge_withheld"]) {
      await db.schema
        .alterTable(table)
        .addColumn("sketch", text, (column) => required(column).defaultTo(""))
        .execute();
    }
    for (const { id } of await db.selectFrom("knowledge_documents").select("id").execute()) {
      const passages = db.selectFrom("knowledge_passages").select("text").orderBy("position");
      const sketch = sketchOf(await passages.where("document_id", "=", id).execute());
      await db.updateTable("knowledge_documents").set({ sketch }).where("id", "=", id).execute();
    }
  },
};

const articles: Migration = {
  name: "knowledge/006-articles",
  async up(db, { text }) {
    const documents = db.schema.alterTable("knowledge_documents");
    await documents.addColumn("markdown", text).execute();
    await documents
      .addColumn("notices", text, (column) => required(column).defaultTo("[]"))
      .execute();
    // Every file is read again, for its notices. Its passages keep their vectors.
    await db.updateTable("knowledge_documents").set({ stamp: "" }).execute();
  },
};

export const knowledgeMigrations: Migration[] = [
  documents,
  marks,
  pictures,
  sketches,
  sitesMigration,
  articles,
];

/** Every change that a search can see takes the next version. */
export const nextVersion = (tx: Tx): Promise<number> => bumpVersion(tx, "knowledge");
export const currentVersion = (db: Db): Promise<number> => readVersion(db, "knowledge");
