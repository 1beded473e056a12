import { resolve } from "node:path";
import type { Db } from "../store/types.js";
import { isAddress } from "./documents.js";
import { inside, nameOfPath } from "./names.js";
import type { DocumentRow } from "./tables.js";

export type Selected = Pick<
  DocumentRow,
  "id" | "origin" | "source" | "staff_only" | "says_staff_only"
>;

/** The documents that an id, an address or a path stands for. */
export interface Selection {
  /** As the index spells it. */
  name: string;
  documents: Selected[];
  /** Whether another name is this one, or lies within it. */
  covers(name: string): boolean;
}

const isPath = (name: string): boolean =>
  !isAddress(name) && !/^(?:upload|pin|article|site):/.test(name);

export async function selectSite(db: Db, site: string): Promise<Selection> {
  const pages = db.selectFrom("knowledge_site_pages").select("url").where("site", "=", site);
  const documents = await db
    .selectFrom("knowledge_documents")
    .select(["id", "origin", "source", "staff_only", "says_staff_only"])
    .where("source", "in", pages)
    .execute();
  const names = new Set([site, ...documents.map(({ id }) => id)]);
  return { name: site, documents, covers: (name) => names.has(name) };
}

export async function select(db: Db, dir: string, written: string): Promise<Selection> {
  if (written.startsWith("site:")) return selectSite(db, written);
  const rows = await db
    .selectFrom("knowledge_documents")
    .select(["id", "origin", "source", "staff_only", "says_staff_only"])
    .$if(!isPath(written), (query) =>
      query.where((where) => where.or([where("id", "=", written), where("source", "=", written)])),
    )
    .execute();
  const named = rows.filter(({ id, source }) => id === written || source === written);
  if (named.length > 0 || !isPath(written)) {
    const names = new Set([written, ...named.map(({ id }) => id)]);
    return { name: written, documents: named, covers: (name) => names.has(name) };
  }
  const path = resolve(written);
  const isWithin = (name: string): boolean =>
    isPath(name) && inside(path, resolve(dir, name)) !== undefined;
  const documents = rows.filter(({ source }) => isWithin(source));
  const ids = new Set(documents.map(({ id }) => id));
  const covers = (name: string): boolean => ids.has(name) || isWithin(name);
  return { name: nameOfPath(dir, path), documents, covers };
}
