import { setTimeout as sleep } from "node:timers/promises";
import { InputError, NotFoundError } from "../../errors.js";
import { checkAddress } from "../../files/index.js";
import type { Jobs } from "../../runs/types.js";
import type { Tx } from "../../store/types.js";
import { attributesIn } from "../attributes.js";
import type { Attributes } from "../marks/attributes.js";
import { forgetMarks, markAhead } from "../marks/marking.js";
import { selectSite } from "../selection.js";
import { normalized, SiteBounds } from "./addresses.js";
import type { CrawlDeps } from "./context.js";
import { beginCrawl } from "./frontier.js";
import { crawlUnderLease, SiteRemoved } from "./lease.js";
import { describeSite, listPages, refreshTime, siteRows } from "./listing.js";
import { removeStrays } from "./removals.js";
import type { SiteRow } from "./tables.js";
import type { Site, Sites } from "./types.js";

/** How often a server looks for sites that are due, and for crawls whose process died. */
const SWEEP_MS = 60_000;
const POLL_MS = 1000;

type Named = Pick<SiteRow, "id" | "url">;

export function createSites(deps: CrawlDeps & { jobs: Jobs }): Sites {
  const { store, jobs, runtime, log, settings, allowPrivate } = deps;
  const describe = (site: SiteRow): Promise<Site> => describeSite(store.db, site, settings());

  const enqueue = jobs.define<{ id: string }>({
    name: "knowledge.crawl",
    concurrency: 2,
    async run({ id }, { signal }) {
      await crawlUnderLease(deps, id, { signal }).catch((error) => {
        if (!(error instanceof SiteRemoved)) throw error;
      });
    },
  });

  async function queue(tx: Tx, site: Named): Promise<void> {
    await beginCrawl(tx, site, runtime.id("crawl"));
    await enqueue(tx, { id: site.id }, { key: site.id });
  }

  jobs.schedule("knowledge.refresh-sites", SWEEP_MS, () =>
    store.write(async (tx) => {
      for (const site of await siteRows(tx)) {
        const isDue = (refreshTime(site, settings()) ?? Infinity) <= runtime.now();
        if (isDue || site.finished_at === null) await queue(tx, site);
      }
    }),
  );

  /** An address names a site only as it was added, or as its folder: any other names one page. */
  async function rowOf(name: string): Promise<SiteRow | undefined> {
    const address = normalized(name);
    const folder = `site:${address?.replace(/\/?$/, "/")}`;
    const sites = await siteRows(store.db);
    return sites.find(({ id, url }) => id === name || id === folder || url === address);
  }

  async function existing(name: string): Promise<SiteRow> {
    const site = await rowOf(name);
    if (site) return site;
    throw new NotFoundError("site_not_found", `There is no site "${name}".`, {
      fix: "See `rapport knowledge sites` for their addresses.",
    });
  }

  /** Refuses a new site that cannot be crawled, and gives the marks before any page is read. */
  async function admit(address: string, marks: Attributes): Promise<Named> {
    const { id, start: url } = new SiteBounds(address);
    const asked = attributesIn(marks);
    await checkAddress(url, { allowPrivate: allowPrivate() }).catch((error) => {
      if (error.code !== "private_address") throw error;
      const { host } = new URL(url);
      throw new InputError(error.code, `${host} is a private address, so it was not crawled.`, {
        fix: `If it is your own server, add "${host}" to tools.web.allowPrivate in rapport.yaml.`,
      });
    });
    if (Object.keys(asked).length > 0) await markAhead(deps, await selectSite(store.db, id), asked);
    return { id, url };
  }

  async function start(site: Named): Promise<Site> {
    await store.write((tx) => queue(tx, site));
    return describe(await existing(site.id));
  }

  return {
    async crawl(address, options = {}) {
      const site = await admit(address, options);
      await store.write((tx) => beginCrawl(tx, site, runtime.id("crawl")));
      for (let tries = 0; !(await crawlUnderLease(deps, site.id, options)); tries++) {
        if (tries === 0) {
          options.onNotice?.(
            `Another process is crawling ${site.url}, or was until just now. Waiting for it.`,
          );
        }
        await sleep(POLL_MS, undefined, { signal: options.signal });
      }
      return describe(await existing(site.id));
    },
    start: async (address, marks = {}) => start(await admit(address, marks)),
    refresh: async (name) => start(await existing(name)),

    list: async () => Promise.all((await siteRows(store.db)).map(describe)),
    async find(name) {
      const site = await rowOf(name);
      return site && describe(site);
    },
    pages: async (name, options) => listPages(store.db, (await existing(name)).id, options),

    async remove(name) {
      const { id } = await existing(name);
      const selection = await selectSite(store.db, id);
      const removed = await store.write(async (tx) => {
        await tx.deleteFrom("knowledge_sites").where("id", "=", id).execute();
        await tx.deleteFrom("knowledge_site_pages").where("site", "=", id).execute();
        return removeStrays(tx, log);
      });
      await forgetMarks(store, selection);
      return removed;
    },
  };
}
