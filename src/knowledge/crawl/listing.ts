import { HOUR_MS } from "../../durations.js";
import type { Db } from "../../store/types.js";
import type { CrawlSettings } from "./settings.js";
import type { SiteRow } from "./tables.js";
import type { Site, SitePage, SitePagesOptions } from "./types.js";

const PAGE_SIZE = 50;

export const findSiteRow = (db: Db, id: string): Promise<SiteRow | undefined> =>
  db.selectFrom("knowledge_sites").selectAll().where("id", "=", id).executeTakeFirst();

export const siteRows = (db: Db): Promise<SiteRow[]> =>
  db.selectFrom("knowledge_sites").selectAll().orderBy("id").execute();

export function refreshTime(site: SiteRow, { refreshHours }: CrawlSettings): number | null {
  if (site.finished_at === null || refreshHours === 0) return null;
  return site.retry_at ?? site.finished_at + refreshHours * HOUR_MS;
}

const pagesOf = (db: Db, site: string) =>
  db
    .selectFrom("knowledge_site_pages as page")
    .leftJoin("knowledge_documents as document", "document.id", "page.url")
    .where("page.site", "=", site);

export async function describeSite(db: Db, site: SiteRow, settings: CrawlSettings): Promise<Site> {
  const groups = await pagesOf(db, site.id)
    .select(({ fn }) => [
      "page.outcome",
      fn.countAll().as("all"),
      fn.count("document.id").as("inIndex"),
      fn.countAll().filterWhere("page.crawl", "=", site.crawl).as("found"),
      fn.count("page.turn").filterWhere("page.crawl", "=", site.crawl).as("waiting"),
    ])
    .groupBy("page.outcome")
    .execute();
  const total = (count: "inIndex" | "found" | "waiting"): number =>
    groups.reduce((sum, group) => sum + Number(group[count]), 0);
  const { id, url, indexed, passages, unchanged, removed } = site;
  return {
    id,
    url,
    crawling: site.finished_at === null,
    found: total("found"),
    visited: total("found") - total("waiting"),
    pages: total("inIndex"),
    outcomes: Object.fromEntries(groups.map(({ outcome, all }) => [outcome, Number(all)])),
    changes: { indexed, passages, unchanged, removed },
    limit: site.limit_met,
    failure: site.failure === null ? null : JSON.parse(site.failure),
    finishedAt: site.finished_at,
    refreshAt: refreshTime(site, settings),
  };
}

export async function listPages(
  db: Db,
  site: string,
  { read, after = "", limit = PAGE_SIZE }: SitePagesOptions = {},
): Promise<{ pages: SitePage[]; next: string | null }> {
  let query = pagesOf(db, site)
    .select(["page.url", "page.title", "page.outcome", "page.detail", "document.id"])
    .where("page.url", ">", after);
  if (read === true) query = query.where("page.outcome", "=", "read");
  if (read === false) query = query.where("page.outcome", "not in", ["read", "waiting"]);
  const rows = await query
    .orderBy("page.url")
    .limit(limit + 1)
    .execute();
  const pages = rows.slice(0, limit).map(({ id, ...page }) => ({ ...page, inIndex: id !== null }));
  return { pages, next: rows.length > limit ? (pages.at(-1)?.url ?? null) : null };
}
