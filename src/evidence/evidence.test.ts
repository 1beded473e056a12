import { expect, it } from "vitest";
import { manualClock, openTestStore } from "../../testing/store.js";
import { startSite } from "../../testing/web.js";
import { findQuote } from "./find-quote.js";
import { createEvidence, evidenceMigrations } from "./index.js";

const PAGE = `<title>Brew</title><p>The Brew One costs $29.99 and heats in 40 seconds.</p>
  <table><tr><th>Model</th><th>Price</th></tr><tr><td>Brew Max</td><td>$199</td></tr></table>`;

async function setUp(handle = () => PAGE) {
  const site = await startSite(handle);
  const runtime = manualClock();
  const evidence = createEvidence({
    ...(await openTestStore(evidenceMigrations, runtime)),
    settings: () => ({ allowPrivate: [site.host] }),
    resolver: async () => ["127.0.0.1"],
  });
  return { site, runtime, evidence };
}

it("stores a page once a day, and never changes what it stored", async () => {
  const { site, runtime, evidence } = await setUp();
  const first = await evidence.fetch(site.url);
  runtime.advance(1000);
  expect(await evidence.fetch(site.url)).toEqual(first);
  runtime.advance(86_400_000);
  expect((await evidence.fetch(site.url)).fetchedAt).toBe(runtime.now());
  expect(await evidence.page(first.id)).toEqual(first);
});

it.each([
  ["It is $29.99.", "costs $29.99", undefined],
  ["Brew Max 售价 199 美元。", "Model: Brew Max | Price: $199", undefined],
  ["It is $19.", "costs $29.99", "figure_not_in_quote"],
  ["It is $199.", "The Brew One costs $29.99", "figure_not_in_quote"],
  ["It is $19.", "costs $19", "quote_not_in_page"],
  ["It is $19.", "Price: $19", "quote_not_in_page"],
  ["It is good.", "", "quote_not_in_page"],
])("checks %j against the quote %j", async (text, quote, fault) => {
  const { site, evidence } = await setUp();
  const { id } = await evidence.fetch(site.url);
  const check = await evidence.checkClaim({ text, quote, page: id });
  expect([check.supported, check.fault]).toEqual([fault === undefined, fault]);
});

it("supports nothing with a page that was never stored", async () => {
  const { evidence } = await setUp();
  const check = await evidence.checkClaim({ text: "It is good.", quote: "good", page: "page_1" });
  expect(check.fault).toBe("unknown_page");
});

it("refuses a private host that is not allowed, by name or after a redirect", async () => {
  const inner = await startSite(() => PAGE);
  const { site, evidence } = await setUp((_, response) => {
    response.writeHead(302, { location: inner.url }).end();
  });
  for (const url of [inner.url, inner.url.replace("127.0.0.1", "shop.example"), site.url]) {
    await expect(evidence.fetch(url)).rejects.toMatchObject({ code: "private_address" });
  }
  expect(inner.requests).toEqual([]);
});

it("refuses a page of 50 MB", async () => {
  const { site, evidence } = await setUp((_, response) => {
    response.writeHead(200, { "content-length": 50 * 2 ** 20 }).write("<p>");
  });
  await expect(evidence.fetch(site.url)).rejects.toThrow("limit of 10 MB");
});

it("keeps apart the paragraphs of a quote", () => {
  const [place] = findQuote("New. Now $599\nIt ends soon. Order today.", "Now $599 It ends soon.");
  expect(place).toMatchObject({ before: ["New."], pieces: ["Now $599", "It ends soon."] });
});
