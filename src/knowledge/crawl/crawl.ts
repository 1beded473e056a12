import { HOUR_MS } from "../../durations.js";
import { ConflictError, type ErrorReport, RapportError, reportOf } from "../../errors.js";
import { SiteUnavailable } from "./client.js";
import type { Crawl } from "./context.js";
import { learnErrorPage } from "./error-pages.js";
import { pagesToRemove, unindexPages, type Visited } from "./removals.js";
import { pagesInSitemaps } from "./sitemaps.js";
import { Visitor } from "./visit.js";

const MB = 1024 * 1024;
const FAILURES_IN_A_ROW = 20;
const RETRY_MS = HOUR_MS;
const LONGEST_RETRY_MS = 7 * 24 * RETRY_MS;

async function visitAll(crawl: Crawl): Promise<void> {
  const { site, bounds, client, frontier, settings, signal, commit, onProgress } = crawl;
  const isOverBudget = (): boolean => site.bytes + client.bytes >= settings().maxMegabytes * MB;
  await commit((tx) => frontier.add(tx, [bounds.start], 0));
  for await (const pages of pagesInSitemaps(client, bounds)) {
    await commit((tx) => frontier.add(tx, bounds.worthListing(pages), 1));
    if (frontier.limitMet === "pages" || isOverBudget()) break;
  }

  const visitor = new Visitor(crawl, await learnErrorPage(client, bounds));
  let failures = 0;
  for (let page = await frontier.next(); page; page = await frontier.next()) {
    signal.throwIfAborted();
    if (isOverBudget()) {
      frontier.limitMet = "bytes";
      return;
    }
    failures = (await visitor.visit(page)) === "unreachable" ? failures + 1 : 0;
    if (failures === FAILURES_IN_A_ROW) {
      throw new SiteUnavailable(`${failures} pages of ${site.url} in a row could not be fetched.`);
    }
    onProgress?.({ label: `Crawling ${site.url}`, done: frontier.visited, total: frontier.found });
  }
}

/** Why a crawl that ran to its end has nothing to show. */
function whyNothing(start: string, pages: Visited[]): ErrorReport | undefined {
  if (pages.some(({ outcome }) => outcome === "read" || outcome === "removed")) return undefined;
  const first = pages.find(({ url }) => url === start);
  const problem = `No page under ${start} could be read.`;
  if (first?.outcome === "unreachable") {
    return { code: "site_unavailable", message: `${problem} ${first.detail}` };
  }
  if (first?.outcome === "elsewhere" && first.detail) {
    const message = `${start} leads to ${first.detail}. If that is the site, add that address.`;
    return { code: "site_elsewhere", message, values: { address: first.detail } };
  }
  return { code: "site_unread", message: problem };
}

async function finish(crawl: Crawl, error?: RapportError): Promise<void> {
  const { site, frontier, log, runtime, commit } = crawl;
  await commit(async (tx) => {
    const now = runtime.now();
    const visited = await tx
      .selectFrom("knowledge_site_pages")
      .select(["url", "outcome", "outcome_since", "detail", "indexed"])
      .where((where) => where.and({ site: site.id, crawl: site.crawl }))
      .where("turn", "is", null)
      .execute();
    const failure = error ? reportOf(error) : whyNothing(site.url, visited);
    const wasCutShort = frontier.limitMet === "pages" || frontier.limitMet === "bytes";
    const ended = failure ? [] : pagesToRemove(visited, { now, wasCutShort });
    await unindexPages(tx, log, site.id, ended);
    // What nothing links to any more leaves the list, unless the crawl never got that far.
    if (!error) {
      await tx
        .deleteFrom("knowledge_site_pages")
        .where("site", "=", site.id)
        .where("crawl", "!=", site.crawl)
        .execute();
    }
    const pauseMs = error instanceof SiteUnavailable ? error.pauseMs : 0;
    await tx
      .updateTable("knowledge_sites")
      .set({
        removed: ended.length,
        limit_met: frontier.limitMet,
        failure: failure ? JSON.stringify(failure) : null,
        finished_at: now,
        retry_at: error ? now + Math.min(Math.max(pauseMs, RETRY_MS), LONGEST_RETRY_MS) : null,
      })
      .where("id", "=", site.id)
      .execute();
  });
}

/** Runs a crawl to its end. If it throws, the crawl is still open and can be resumed. */
export async function runCrawl(crawl: Crawl): Promise<void> {
  try {
    await visitAll(crawl);
  } catch (error) {
    crawl.signal.throwIfAborted();
    if (!(error instanceof RapportError) || error instanceof ConflictError) throw error;
    return finish(crawl, error);
  }
  await finish(crawl);
}
