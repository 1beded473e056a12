import { type FetchOptions, fetchPage, readPage, readSitePage } from "../files/index.js";
import type { Runtime } from "../runtime.js";
import type { Store } from "../store/index.js";
import { checkClaimAgainst } from "./claims.js";
import { createPages, pageTextOf } from "./pages.js";
import type { Evidence } from "./types.js";
import { searchWeb } from "./web/search.js";
import type { WebSettings } from "./web/settings.js";

export interface EvidenceDeps extends Pick<FetchOptions, "resolver"> {
  store: Store;
  runtime: Runtime;
  settings: () => WebSettings;
}

export function createEvidence(deps: EvidenceDeps): Evidence {
  const { settings, resolver } = deps;
  const pages = createPages(deps);

  const download = (url: string, signal: AbortSignal | undefined) =>
    fetchPage(url, { allowPrivate: settings().allowPrivate, resolver, signal });

  const read: Evidence["read"] = async (url, { signal } = {}) => {
    const page = await download(url, signal);
    return pageTextOf(page.url, await readPage(page));
  };

  return {
    ...pages,
    read,
    fetch: async (url, options) => pages.keep(await read(url, options)),
    async browse(url, { signal } = {}) {
      const served = await download(url, signal);
      const page = await pages.keep(pageTextOf(served.url, await readPage(served)));
      const { web } = /html/i.test(served.contentType) ? await readSitePage(served) : {};
      return { page, links: web?.links ?? [] };
    },
    canSearch: () => settings().search !== undefined,
    search: (query, options) => searchWeb(settings().search, query, options),
    checkClaim: async (claim) => checkClaimAgainst(await pages.page(claim.page), claim),
    checks() {
      const { search } = settings();
      if (!search) return [];
      const run = async () =>
        `A search for "coffee" found ${(await searchWeb(search, "coffee")).length} pages.`;
      return [{ name: `tools.web.search (${search.provider})`, run }];
    },
  };
}
