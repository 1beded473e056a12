import { describe, expect, it } from "vitest";
import { startSite } from "../../../testing/web.js";
import { searchWeb } from "./search.js";

const hit = { title: "Brew", url: "https://brew.example/", snippet: "From $29" };
const titled = { title: hit.title, url: hit.url, content: hit.snippet };
const query = "咖啡机 & price";

async function searchAt(provider, answer) {
  const site = await startSite(() => answer);
  const found = searchWeb({ provider, url: site.url, apiKey: "key" }, query);
  return { found, requests: site.requests };
}

describe.each([
  {
    provider: "searxng",
    some: { results: [titled, { ...titled, url: `${hit.url}#top` }, { url: "javascript:1" }] },
    none: { results: [], unresponsive_engines: [] },
    failed: { results: [], unresponsive_engines: [["google", "timeout"]] },
    request: { path: expect.stringContaining(`${new URLSearchParams({ q: query })}&format=json`) },
  },
  {
    provider: "serper",
    some: { organic: [{ title: hit.title, link: hit.url, snippet: hit.snippet }] },
    none: { searchParameters: { q: query } },
    failed: { message: "Not enough credits" },
    request: { path: "/search", headers: { "x-api-key": "key" } },
  },
  {
    provider: "tavily",
    some: { results: [titled] },
    none: { results: [] },
    failed: { detail: { error: "Limit reached" } },
    request: { path: "/search", headers: { authorization: "Bearer key" } },
  },
  {
    provider: "bocha",
    some: { code: 200, data: { webPages: { value: [{ ...hit, name: hit.title }] } } },
    none: { code: 200, data: { webPages: null } },
    failed: { code: "403", msg: "余额不足" },
    request: { path: "/v1/web-search", body: expect.stringContaining(query) },
  },
])("search through $provider", ({ provider, some, none, failed, request }) => {
  it("gives each page once", async () => {
    const { found, requests } = await searchAt(provider, some);
    expect(await found).toEqual([hit]);
    expect(requests).toMatchObject([request]);
  });

  it("tells no results from an outage", async () => {
    expect(await (await searchAt(provider, none)).found).toEqual([]);
    for (const answer of [failed, 503, "<h1>Sign in to this network</h1>"]) {
      const { found } = await searchAt(provider, answer);
      await expect(found).rejects.toMatchObject({ code: "search_unavailable" });
    }
  });
});

it("says which setting to mend", async () => {
  await expect((await searchAt("searxng", 403)).found).rejects.toThrow("search.formats");
  await expect((await searchAt("serper", 403)).found).rejects.toThrow("apiKey");
  await expect(searchWeb(undefined, "coffee")).rejects.toThrow("tools.web.search");
});
