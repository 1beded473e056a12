import { batchesOf } from "../../batches.js";
import { DAY_MS } from "../../durations.js";
import type { Tx } from "../../store/types.js";
import type { ChangeLog } from "../changes.js";
import { idsOf, removeDocuments } from "../rows.js";
import type { PageRow } from "./tables.js";
import type { PageOutcome } from "./types.js";

/** How long a doubtful answer must last before it is believed. */
export const GRACE_MS = 7 * DAY_MS;

/** The site itself says that the page is no more, or is not to be used. */
const WITHDRAWN: PageOutcome[] = ["gone", "noindex", "disallowed", "duplicate"];
/** It is usually a fault or a wall, and the page's end only if it lasts while the site works. */
const DOUBTFUL: PageOutcome[] = ["error_page", "no_text", "moved"];
/** This many pages going at once, if they are most of the site, is a broken release. */
const MANY = 10;
/** This many pages that lead to one address have met a wall, and have not moved. */
const FUNNEL = 3;
const MAX_HOPS = 5;
const PAGES_A_STATEMENT = 200;

export type Visited = Pick<PageRow, "url" | "outcome" | "outcome_since" | "detail" | "indexed">;

/** The pages whose redirects end at an article that took their place. */
function replacedPages(pages: Visited[]): Visited[] {
  const byUrl = new Map(pages.map((page) => [page.url, page]));
  const byTarget = new Map<string, Visited[]>();
  for (const page of pages.filter(({ indexed, outcome }) => indexed && outcome === "moved")) {
    let end: Visited | undefined = page;
    for (let hop = 0; hop < MAX_HOPS && end?.outcome === "moved"; hop++)
      end = byUrl.get(end.detail);
    if (end?.outcome === "read") byTarget.set(end.url, [...(byTarget.get(end.url) ?? []), page]);
  }
  return [...byTarget.values()].filter((sources) => sources.length < FUNNEL).flat();
}

/** Which pages lose their answers, now that a crawl has visited these. */
export function pagesToRemove(
  pages: Visited[],
  crawl: { now: number; wasCutShort: boolean },
): string[] {
  if (!pages.some(({ outcome }) => outcome === "read")) return [];
  const indexed = pages.filter((page) => page.indexed);
  const withdrawn = indexed.filter(({ outcome }) => WITHDRAWN.includes(outcome));
  const isMost = withdrawn.length >= MANY && withdrawn.length * 2 > indexed.length;
  const atOnce = crawl.wasCutShort ? [] : [...(isMost ? [] : withdrawn), ...replacedPages(pages)];
  const lasting = indexed.filter(
    ({ outcome, outcome_since }) =>
      [...WITHDRAWN, ...DOUBTFUL].includes(outcome) && crawl.now - outcome_since >= GRACE_MS,
  );
  return [...new Set([...atOnce, ...lasting].map(({ url }) => url))];
}

/** Takes pages out of the index, except those that another site has too. */
export async function unindexPages(
  tx: Tx,
  log: ChangeLog,
  site: string,
  urls: string[],
): Promise<void> {
  for (const batch of batchesOf(urls, PAGES_A_STATEMENT)) {
    await tx
      .updateTable("knowledge_site_pages")
      .set({ indexed: 0, links: null })
      .where("site", "=", site)
      .where("url", "in", batch)
      .execute();
    const shared = tx
      .selectFrom("knowledge_site_pages")
      .select("url")
      .where("url", "in", batch)
      .where("indexed", "=", 1);
    const documents = await tx
      .selectFrom("knowledge_documents")
      .select("id")
      .where("origin", "=", "site")
      .where("source", "in", batch)
      .where("source", "not in", shared)
      .execute();
    await removeDocuments(tx, log, idsOf(documents));
  }
}

/** Removes the crawled documents that no site lists, such as one saved just as its site was removed. */
export async function removeStrays(tx: Tx, log: ChangeLog): Promise<string[]> {
  const strays = await tx
    .selectFrom("knowledge_documents")
    .select("id")
    .where("origin", "=", "site")
    .where("source", "not in", tx.selectFrom("knowledge_site_pages").select("url"))
    .execute();
  await removeDocuments(tx, log, idsOf(strays));
  return idsOf(strays);
}
