import { expect, it, vi } from "vitest";
import { startSmtp } from "../../testing/smtp.js";
import { openTestToolbox } from "../../testing/tools.js";
import { startSearxng, startSite } from "../../testing/web.js";
import { searchDocumentsTool } from "./builtin/documents.js";
import { SWITCHED_ON_BY } from "./catalog.js";

it("offers nothing with an effect until it is set up, and names the setting", async () => {
  const { toolbox } = await openTestToolbox();
  const names = (await toolbox.list()).map((tool) => tool.name);
  expect(names).toEqual(["fetch_page", "search_documents", "run_javascript"]);
  await expect(toolbox.resolve(["run_command"])).rejects.toThrow("Set tools.commands");
  await expect(toolbox.resolve(["teleport"])).rejects.toThrow(/"teleport".*fetch_page/);
});

it("gives every tool an example that passes its schema, and approval where it is due", async () => {
  const { toolbox } = await openTestToolbox({
    mail: { host: "mail.example", port: 587, from: "a@mail.example" },
    tools: {
      web: { search: { provider: "tavily", apiKey: "key" } },
      folder: ".",
      databases: { shop: "shop.db", sales: "sales.csv" },
      commands: ["git log"],
      http: { refund: { purpose: "Refunds.", method: "POST", url: "https://shop.example/{id}" } },
    },
  });
  const tools = await toolbox.list();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining([...SWITCHED_ON_BY.keys()]));
  for (const { name, schema, manual } of tools) {
    expect(schema.safeParse(manual.example).error, name).toBeUndefined();
  }
  const guarded = tools.filter((tool) => tool.needsApproval).map(({ name }) => name);
  expect(guarded).toEqual(["write_file", "run_command", "send_email", "refund"]);
});

it("tells a model a search outage from no results", async () => {
  const { url } = await startSearxng((query) => (query === "down" ? 503 : []));
  const { use } = await openTestToolbox({
    tools: { web: { search: { provider: "searxng", url } } },
  });
  expect(await use("web_search", { query: "rare" })).toMatchObject({ ok: true, data: [] });
  expect((await use("web_search", { query: "down" })).error?.code).toBe("search_unavailable");
});

it("stores a fetched page for citing, unless a customer's conversation fetched it", async () => {
  const site = await startSite(({ path }) => `<title>Brew</title><p>Page ${path} says $29.</p>`);
  const { use, store, customers } = await openTestToolbox({
    tools: { web: { allowPrivate: [site.host] } },
  });
  const { data } = await use("fetch_page", { url: `${site.url}/public` });
  const place = { run: "turn", name: "1", customer: await customers.ensure("li") };
  expect((await use("fetch_page", { url: `${site.url}/li` }, { place })).text).toContain("$29");
  expect(await store.db.selectFrom("evidence_pages").select("id").execute()).toEqual([
    { id: data.id },
  ]);
});

it("searches staff-only documents for a task, but not for a customer", async () => {
  const { use, customers } = await openTestToolbox();
  const search = vi.fn(async () => ({ hits: [], answerable: false }));
  const tool = searchDocumentsTool({ search });
  await use(tool, { query: "margins" });
  const place = { run: "turn", name: "1", customer: await customers.ensure("li") };
  await use(tool, { query: "margins" }, { place });
  expect(search.mock.calls.map(([, options]) => options.staff)).toEqual([true, false]);
});

it("sends email, and refuses a subject or an address that would add a header", async () => {
  const smtp = await startSmtp();
  const { use } = await openTestToolbox({ mail: smtp.settings });
  const mail = { to: ["li@example.com"], subject: "Hello", text: "Hi" };
  for (const change of [{ subject: "a\r\nBcc: x@example.com" }, { to: ["a@b.c, x@example.com"] }]) {
    expect((await use("send_email", { ...mail, ...change })).error?.code).toBe("invalid_arguments");
  }
  expect((await use("send_email", mail)).text).toBe("Sent to li@example.com.");
  expect(smtp.received.map(({ to }) => to)).toEqual([["li@example.com"]]);
});
