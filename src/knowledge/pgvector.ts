import { sql } from "kysely";
import { VectorIndex } from "../search/index.js";
import type { Db, Store } from "../store/types.js";
import type { NearestQuery, VectorSource } from "./catalog.js";
import { digest } from "./prepare.js";
import { visibleInSql } from "./visibility.js";

/** Below this, a copy in each process is small, and quicker than a trip to the database. */
export const PGVECTOR_FROM = 20_000;
/** The most that an index of `halfvec` takes. */
const MAX_DIMENSIONS = 4000;
const SEARCH_BREADTH = 200;

const indexName = (model: string): string => `knowledge_nearest_${digest(model)}`;

/** The index is on an expression, so the table stays the same as on SQLite. */
const asHalfvec = (dimensions: number) =>
  sql`l2_normalize(knowledge_numbers(vector)::halfvec)::halfvec(${sql.lit(dimensions)})`;

/** Each index of vectors in this schema, and whether its build was finished. */
async function vectorIndexes(db: Db): Promise<Map<string, boolean>> {
  const { rows } = await sql<{ name: string; valid: boolean }>`
    select relname as name, indisvalid as valid from pg_index join pg_class on oid = indexrelid
    where indrelid = 'knowledge_vectors'::regclass and relname like 'knowledge_nearest_%'`.execute(
    db,
  );
  return new Map(rows.map(({ name, valid }) => [name, valid]));
}

/** False where the server lacks pgvector 0.8, our role may not add it, or a build is under way. */
async function canBuild(db: Db): Promise<boolean> {
  await sql`create extension if not exists vector`.execute(db).catch(() => undefined);
  const { rows } = await sql`
    select from pg_extension
    where extname = 'vector' and string_to_array(extversion, '.')::int[] >= '{0,8}'
      and to_regtype('halfvec') is not null
      and not exists (
        select from pg_stat_progress_create_index where relid = 'knowledge_vectors'::regclass
      )`.execute(db);
  return rows.length > 0;
}

/**
 * Builds the model's HNSW index once a collection is large. That takes minutes and changes no row,
 * so it runs outside `store.write`, where every other writer would wait for it.
 */
export async function indexWithPgvector(
  { db, dialect }: Store,
  model: string,
  passages: number,
): Promise<void> {
  if (dialect !== "postgres" || passages < PGVECTOR_FROM) return;
  const indexes = await vectorIndexes(db);
  if (indexes.get(indexName(model)) || !(await canBuild(db))) return;
  const vectors = db.selectFrom("knowledge_vectors").select("vector").where("model", "=", model);
  const dimensions = (await vectors.limit(1).executeTakeFirst())?.vector.length;
  if (!dimensions || dimensions > MAX_DIMENSIONS) return;

  for (const name of indexes.keys()) {
    await sql`drop index concurrently if exists ${sql.id(name)}`.execute(db);
  }
  await sql`
    create or replace function knowledge_numbers(bytes bytea) returns int[]
    language sql immutable strict parallel safe
    return array(
      select (get_byte(bytes, at) # 128) - 128 from generate_series(0, length(bytes) - 1) as at
    )`.execute(db);
  await sql`
    create index concurrently if not exists ${sql.id(indexName(model))} on knowledge_vectors
    using hnsw ((${asHalfvec(dimensions)}) halfvec_ip_ops)
    where model = ${sql.lit(model)}`.execute(db);
}

/** The database proposes the nearest passages; their cosines are worked out as on SQLite. */
async function cosines(db: Db, model: string, query: NearestQuery): Promise<Map<string, number>> {
  const { vector, count, also, audience } = query;
  const rows = await db.transaction().execute(async (tx) => {
    await sql`select set_config('hnsw.ef_search', ${String(SEARCH_BREADTH)}, true),
      set_config('hnsw.iterative_scan', 'relaxed_order', true),
      set_config('enable_sort', 'off', true), set_config('jit', 'off', true)`.execute(tx);
    const found = await sql<{ passage_id: string; vector: Uint8Array }>`
      (select passage_id, vector from knowledge_vectors
        join knowledge_passages as passage on passage.id = passage_id
        join knowledge_documents as document on document.id = document_id
        where model = ${sql.lit(model)} and ${visibleInSql(audience)}
        order by ${asHalfvec(vector.length)} <#> ${`[${vector.join()}]`}::halfvec
        limit ${count})
      union all
      select passage_id, vector from knowledge_vectors
        where model = ${model} and passage_id = any(${also}::text[])`.execute(tx);
    return found.rows;
  });
  const index = new VectorIndex();
  return new Map(
    rows.map((row) => {
      index.set(0, row.vector);
      return [row.passage_id, index.similarity(vector, 0)];
    }),
  );
}

/** Undefined until the model's index is built. */
export async function pgvectorSource(
  { db, dialect }: Store,
  model: string,
  passages: number,
): Promise<VectorSource | undefined> {
  if (dialect !== "postgres" || passages < PGVECTOR_FROM) return undefined;
  if (!(await vectorIndexes(db)).get(indexName(model))) return undefined;
  return { cosines: (query) => cosines(db, model, query) };
}
