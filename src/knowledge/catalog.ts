import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { pacer } from "../pacing.js";
import { KeywordIndex, REMOVED, VectorIndex } from "../search/index.js";
import type { Db } from "../store/types.js";
import { wordingOf } from "./pins.js";
import type { PassageRow } from "./tables.js";
import type { Audience, Listed } from "./visibility.js";

const PAGE = 500;

export interface Entry {
  id: string;
  document: Listed;
  /** Its place in `Catalog.sections`. */
  section: number;
}

export type Content = Pick<PassageRow, "heading" | "text" | "kind" | "language" | "terms">;

type Indexed = Pick<PassageRow, "id" | "document_id" | "section" | "terms" | "version">;

interface Cursor {
  version: number;
  position: number;
}

/** Reads what was written after one version and up to another, without holding up the process. */
async function* rowsBetween<Row extends Cursor>(
  from: number,
  to: number,
  page: (range: ReturnType<typeof sql<boolean>>) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  const pace = pacer();
  let last: Cursor | undefined = { version: from + 1, position: -1 };
  while (last) {
    const rows = await page(
      sql<boolean>`(version, position) > (${last.version}, ${last.position}) and version <= ${to}`,
    );
    yield rows;
    last = rows[PAGE - 1];
    await pace();
  }
}

/**
 * One process's keyword index of every passage. Both databases are searched
 * through it, so they rank alike. `follow` reads only what changed since the last call.
 */
export class Catalog {
  version = 0;
  readonly passages = new KeywordIndex();
  readonly sections = { of: [] as number[], lengths: [] as number[], size: 0 };
  /** By slot in `passages`; a removed passage leaves a hole. */
  readonly entries: (Entry | undefined)[] = [];
  readonly slots = new Map<string, number>();
  /** The passages that searches have lately read, by id. */
  readonly recent = new LRUCache<string, Content>({ max: 5000 });
  scopes: string[] = [];
  /** By the wording of their question. */
  pins = new Map<string, Listed[]>();
  readonly #documents = new Map<string, Listed>();

  /** Removed passages still take memory and time, so such a catalog is better built anew. */
  get isWorn(): boolean {
    return this.entries.length > 2 * this.passages.size + PAGE;
  }

  async follow(db: Db, version: number): Promise<void> {
    const changed = await db
      .selectFrom("knowledge_documents")
      .select(["id", "origin", "title", "scope", "valid_from", "valid_until", "staff_only"])
      .select("version")
      .where("version", ">", this.version)
      .where("version", "<=", version)
      .execute();
    for (const row of changed) {
      this.#remove(row.id);
      this.#documents.set(row.id, { ...row, slots: [] });
    }
    if (changed.length > 0) await this.#addPassages(db, version);
    await this.#removeDeleted(db, version);
    this.#summarise();
    this.version = version;
  }

  #summarise(): void {
    const scopes = new Set<string>();
    this.pins = new Map();
    for (const document of this.#documents.values()) {
      if (document.scope) scopes.add(document.scope);
      if (document.origin !== "pin") continue;
      const wording = wordingOf(document.title);
      this.pins.set(wording, [...(this.pins.get(wording) ?? []), document]);
    }
    this.scopes = [...scopes];
  }

  async #addPassages(db: Db, version: number): Promise<void> {
    const pages = rowsBetween(this.version, version, (range) =>
      db
        .selectFrom("knowledge_passages")
        .select(["id", "document_id", "section", "terms", "version", "position"])
        .where(range)
        .orderBy("version")
        .orderBy("position")
        .limit(PAGE)
        .execute(),
    );
    let section: Indexed[] = [];
    for await (const rows of pages) {
      for (const row of rows) {
        if (row.document_id !== section[0]?.document_id || row.section !== section[0].section) {
          this.#addSection(section);
          section = [];
        }
        section.push(row);
      }
    }
    this.#addSection(section);
  }

  #addSection(rows: Indexed[]): void {
    const document = rows[0] && this.#documents.get(rows[0].document_id);
    if (!document) return;
    const terms = rows.map((row) => row.terms.split(" "));
    const length = terms.reduce((sum, held) => sum + held.length, 0);
    const section = this.sections.lengths.push(length) - 1;
    this.sections.size++;
    for (const [index, { id }] of rows.entries()) {
      const slot = this.passages.add(terms[index] ?? []);
      this.entries[slot] = { id, document, section };
      this.sections.of[slot] = section;
      this.slots.set(id, slot);
      document.slots.push(slot);
    }
  }

  /** A document that was written again after `version` stays as it is until the next call. */
  async #removeDeleted(db: Db, version: number): Promise<void> {
    const documents = db.selectFrom("knowledge_documents");
    const { count } = await documents
      .select(({ fn }) => fn.countAll().as("count"))
      .where("version", "<=", version)
      .executeTakeFirstOrThrow();
    if (Number(count) === this.#documents.size) return;
    const present = new Set((await documents.select("id").execute()).map(({ id }) => id));
    for (const id of this.#documents.keys()) if (!present.has(id)) this.#remove(id);
  }

  #remove(id: string): void {
    for (const slot of this.#documents.get(id)?.slots ?? []) {
      const entry = this.entries[slot];
      if (!entry) continue;
      this.passages.remove(slot);
      if (this.sections.lengths[entry.section] !== REMOVED) this.sections.size--;
      this.sections.lengths[entry.section] = REMOVED;
      this.slots.delete(entry.id);
      this.recent.delete(entry.id);
      this.entries[slot] = undefined;
    }
    this.#documents.delete(id);
  }
}

export interface NearestQuery {
  vector: Float32Array;
  count: number;
  /** Passages whose cosines are wanted however far they are. */
  also: string[];
  audience: Audience;
  /** Whether a passage exists and is visible to the audience. */
  accept(id: string): boolean;
}

export interface VectorSource {
  /** By passage id. A passage with no vector yet is absent. */
  cosines(query: NearestQuery): Promise<Map<string, number>>;
}

/** One process's copy of the vectors of one model. */
export class VectorCopy implements VectorSource {
  version = 0;
  readonly model: string;
  readonly #index = new VectorIndex();
  readonly #ids: string[] = [];
  readonly #slots = new Map<string, number>();

  constructor(model: string) {
    this.model = model;
  }

  async follow(db: Db, version: number): Promise<void> {
    const pages = rowsBetween(this.version, version, (range) =>
      db
        .selectFrom("knowledge_vectors")
        .select(["passage_id", "vector", "version", "position"])
        .where("model", "=", this.model)
        .where(range)
        .orderBy("version")
        .orderBy("position")
        .limit(PAGE)
        .execute(),
    );
    for await (const rows of pages) {
      for (const { passage_id: id, vector } of rows) {
        const slot = this.#slots.get(id) ?? this.#ids.push(id) - 1;
        this.#slots.set(id, slot);
        this.#index.set(slot, vector);
      }
    }
    this.version = version;
  }

  async cosines({ vector, count, also, accept }: NearestQuery): Promise<Map<string, number>> {
    const idOf = (slot: number): string => this.#ids[slot] ?? "";
    const nearest = this.#index.nearest(vector, count, (slot) => accept(idOf(slot)));
    const cosines = new Map(nearest.map(({ slot, score }) => [idOf(slot), score]));
    for (const id of also) {
      const slot = this.#slots.get(id);
      if (slot !== undefined) cosines.set(id, this.#index.similarity(vector, slot));
    }
    return cosines;
  }
}
