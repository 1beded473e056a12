import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { openTestApp, runCli, testWorkspace } from "../../../testing/app.js";
import { startSite } from "../../../testing/web.js";

const SHOP = fileURLToPath(new URL("../../tools/openapi/fixtures/shop.yaml", import.meta.url));
const KEY = "TOOLS_TEA_SHOP_BEARER_AUTH";

async function workspaceWith(settings?: string) {
  const dir = await testWorkspace();
  const file = join(dir, "rapport.yaml");
  if (settings !== undefined) writeFileSync(file, settings);
  const run = (...args) => runCli(["--dir", dir, "tools", "import", ...args], "", { env: {} });
  return { dir, run, settings: () => readFileSync(file, "utf8") };
}

it("adds tools that then call the API, and leaves a workspace that opens", async () => {
  const site = await startSite(() => ({ id: "R1" }));
  const { dir, run } = await workspaceWith();
  writeFileSync(join(dir, ".env"), "OTHER=1");
  const { code, stdout, stderr } = await run(
    SHOP,
    "--server",
    site.url,
    "--customer",
    "customerId",
  );
  expect(code).toBe(0);
  expect(stdout).toContain(`Added refund: POST ${site.url}/orders/{order_id}/refunds\n`);
  expect(stderr).toContain(`In .env, set ${KEY} to the bearer token.`);
  expect(readFileSync(join(dir, ".env"), "utf8")).toBe(`OTHER=1\n${KEY}=""\n`);
  await openTestApp({ dir, env: {} });

  const { toolbox, customers } = await openTestApp({ dir, env: { [KEY]: "sesame" } });
  const [list, refund] = await toolbox.resolve(["list_orders", "refund"]);
  const place = { run: "run", name: "call", customer: await customers.ensure("li") };
  await toolbox.call(list, { status: ["paid", "shipped"], page_size: 5 }, { place });
  const args = { order_id: "K-1", amount: 5, note: null, items: [{ sku: "A", parts: [] }] };
  expect(await toolbox.call(refund, args, { place })).toMatchObject({ wait: { kind: "approval" } });
  await toolbox.call(refund, args, { place, needsApproval: false });
  expect(site.requests).toMatchObject([
    {
      path: "/customers/li/orders?status=paid,shipped&page%5Bsize%5D=5",
      headers: { authorization: "Bearer sesame" },
    },
    {
      path: "/orders/K-1/refunds",
      body: '{"amount":5,"note":null,"items":[{"sku":"A","parts":[]}]}',
    },
  ]);
});

it("overwrites a team's own tool only when asked", async () => {
  const own = { purpose: "Ours.", url: "https://shop.example" };
  const { run, settings } = await workspaceWith(
    `tools: { http: { refund: ${JSON.stringify(own)} } }`,
  );
  expect(await run(SHOP)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Kept your own refund"),
  });
  expect(parse(settings()).tools.http).toEqual({ refund: own, list_orders: expect.anything() });

  expect((await run(SHOP, "--replace")).stdout).toMatch(
    /^Already had list_orders.*\nReplaced refund/,
  );
  const once = settings();
  expect((await run(SHOP)).code).toBe(0);
  expect(settings()).toBe(once);
});

it.each([
  "",
  "# Ours\n",
  "# Ours\nregion: US # here\n\n# models:\n#   chat: none\n",
  "tools:\n  # folder: files\nregion: US\n",
  "tools:\n  folder: files # shared\n  http: # soon\n",
  "# Ours\r\ntools: {}\r\n",
])("keeps the settings and comments of %j", async (before) => {
  const { run, settings } = await workspaceWith(before);
  expect((await run(SHOP, "--only", "ref*", "--prefix", "tea")).code).toBe(0);
  const earlier = parse(before);
  expect(parse(settings())).toEqual({
    ...earlier,
    tools: { ...earlier?.tools, http: { tea_refund: expect.anything() } },
  });
  for (const comment of before.match(/#.*\r?\n/g) ?? []) expect(settings()).toContain(comment);
});

it.each([
  [[SHOP, "--list"], 0, "refund (POST /orders/{order-id}/refunds) [orders] Refunds an order"],
  [[SHOP, "--print", "--only", "orders"], 0, "tools:\n  http:\n    list_orders:"],
  [[SHOP, "--only", "refund,cancel"], 2, 'No operation has the name or tag "cancel"'],
  [[SHOP, "--server", "shop.example"], 2, "Start it with http://"],
  [[SHOP, "--prefix", "茶"], 2, "cannot start the name of a tool"],
  [["missing.yaml"], 2, "missing.yaml"],
])("changes nothing with %j", async (args, exit, words) => {
  const { dir, run, settings } = await workspaceWith("region: US");
  const { code, stdout, stderr } = await run(...args);
  expect(stdout + stderr).toContain(words);
  expect(code).toBe(exit);
  expect(settings()).toBe("region: US");
  expect(existsSync(join(dir, ".env"))).toBe(false);
});

it.each(["tools: [", "tools: none"])("leaves settings that it cannot edit: %j", async (before) => {
  const { run, settings } = await workspaceWith(before);
  expect(await run(SHOP)).toMatchObject({ code: 2, stderr: expect.stringContaining("--print") });
  expect(settings()).toBe(before);
});
