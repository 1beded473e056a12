import { type ErrorReport, NotFoundError } from "../errors.js";
import type { Db } from "../store/types.js";
import { cellsIn } from "./answers/cells.js";
import { MARK_COLUMNS } from "./marks/stored.js";
import { digest } from "./prepare.js";
import { faqParts } from "./split-table.js";
import type { DocumentRow } from "./tables.js";
import type { DocumentInfo, DocumentPage, ListOptions, Origin, StoredDocument } from "./types.js";

const PAGE_SIZE = 50;

/** What the index holds of one source. */
export interface Held {
  origin: Origin;
  isFile: boolean;
  /** Empty unless all of it was indexed from one state of the source. */
  stamp: string;
  ids: string[];
  /** The ids of those documents that have passages. */
  indexed: string[];
  /** The ids of those that are not staff-only. */
  published: string[];
  failure: ErrorReport | null;
}

const failureOf = (row: Pick<DocumentRow, "failure">): ErrorReport | null =>
  row.failure === null ? null : JSON.parse(row.failure);

function infoOf(row: DocumentRow): DocumentInfo {
  return {
    id: row.id,
    title: row.title,
    origin: row.origin,
    source: row.source,
    scope: row.scope,
    validFrom: row.valid_from,
    validUntil: row.valid_until,
    staffOnly: row.staff_only === 1,
    encoding: row.encoding,
    passages: row.passages,
    failure: failureOf(row),
    updatedAt: row.updated_at,
  };
}

export function noSuchDocument(id: string): NotFoundError {
  return new NotFoundError("document_not_found", `There is no document "${id}".`, {
    fix: "See `rapport knowledge list` for their ids.",
  });
}

export async function heldSources(db: Db, only?: string): Promise<Map<string, Held>> {
  const rows = await db
    .selectFrom("knowledge_documents")
    .select(["id", "origin", "source", "stamp", "passages", "staff_only", "failure"])
    .$if(only !== undefined, (query) => query.where("source", "=", only ?? ""))
    .execute();
  const sources = new Map<string, Held>();
  for (const row of rows) {
    const isFile = row.origin === "folder" || (row.origin === "added" && !isAddress(row.source));
    const held = sources.get(row.source) ?? {
      origin: row.origin,
      isFile,
      stamp: row.stamp,
      ids: [],
      indexed: [],
      published: [],
      failure: null,
    };
    if (held.stamp !== row.stamp) held.stamp = "";
    held.ids.push(row.id);
    if (row.passages > 0) held.indexed.push(row.id);
    if (!row.staff_only) held.published.push(row.id);
    held.failure ??= failureOf(row);
    sources.set(row.source, held);
  }
  return sources;
}

export const isAddress = (source: string): boolean => /^https?:\/\//i.test(source);

export async function listDocuments(db: Db, options: ListOptions = {}): Promise<DocumentPage> {
  const { after, limit = PAGE_SIZE, origin, failed } = options;
  let query = db.selectFrom("knowledge_documents").selectAll().orderBy("id");
  if (after !== undefined) query = query.where("id", ">", after);
  if (origin) query = query.where("origin", "=", origin);
  if (failed !== undefined) query = query.where("failure", failed ? "is not" : "is", null);
  const rows = await query.limit(limit + 1).execute();
  const documents = rows.slice(0, limit).map(infoOf);
  return { documents, next: rows.length > limit ? (documents.at(-1)?.id ?? null) : null };
}

export async function findDocument(db: Db, id: string): Promise<DocumentInfo | undefined> {
  const query = db.selectFrom("knowledge_documents").selectAll().where("id", "=", id);
  const row = await query.executeTakeFirst();
  return row && infoOf(row);
}

export async function readStoredDocument(db: Db, id: string): Promise<StoredDocument> {
  const query = db.selectFrom("knowledge_documents").selectAll().where("id", "=", id);
  const row = await query.executeTakeFirst();
  if (!row) throw noSuchDocument(id);
  const passages = await db
    .selectFrom("knowledge_passages")
    .select(["id", "heading", "text", "kind"])
    .where("document_id", "=", id)
    .orderBy("position")
    .execute();
  const text = row.origin === "pin" ? faqParts(passages[0]?.text ?? "").answer : row.markdown;
  const marks = MARK_COLUMNS.map((column) => row[column]);
  return {
    ...infoOf(row),
    content: passages.map((passage) =>
      passage.kind === "rows"
        ? { ...passage, rows: passage.text.split("\n").map(cellsIn) }
        : passage,
    ),
    notices: JSON.parse(row.notices),
    written: text === null ? null : { text, revision: digest(row.title, text, marks) },
  };
}

/** How many documents have yet to reach their first day. */
export async function countUpcoming(db: Db, today: string): Promise<number> {
  const { count } = await db
    .selectFrom("knowledge_documents")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("valid_from", ">", today)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function scopesInUse(db: Db): Promise<string[]> {
  const rows = await db.selectFrom("knowledge_documents").select("scope").distinct().execute();
  return rows.flatMap(({ scope }) => scope ?? []);
}

export async function countDocuments(
  db: Db,
): Promise<{ documents: number; failed: number; passages: number }> {
  const row = await db
    .selectFrom("knowledge_documents")
    .select(({ fn }) => [
      fn.countAll().filterWhere("passages", ">", 0).as("documents"),
      fn.count("failure").as("failed"),
      fn.sum("passages").as("passages"),
    ])
    .executeTakeFirstOrThrow();
  return {
    documents: Number(row.documents),
    failed: Number(row.failed),
    passages: Number(row.passages),
  };
}
