import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { openTestToolbox } from "../../../testing/tools.js";
import { startSite } from "../../../testing/web.js";
import { buildRequest } from "./request.js";
import { httpToolSettings } from "./settings.js";

async function shopWith(tool, handle = () => ({ id: "R9" })) {
  const site = await startSite(handle);
  const shop = { purpose: "Refunds.", method: "POST", ...tool, url: site.url + (tool.url ?? "") };
  return { site, ...(await openTestToolbox({ tools: { http: { shop } } })) };
}

it("sends what is not in the address as JSON, with the ledger's key", async () => {
  const { site, use, runs } = await shopWith({
    url: "/orders/{order}/refund",
    parameters: { amount: { type: "number" }, note: { required: false } },
  });
  expect((await use("shop", { order: 4471, amount: "12.5" })).data).toEqual({ id: "R9" });
  const [effect] = await runs.ledger.list();
  expect(site.requests).toMatchObject([
    {
      path: "/orders/4471/refund",
      body: '{"amount":12.5}',
      headers: { "idempotency-key": effect.id },
    },
  ]);
});

it("keeps any text a plain value in the path, query, headers and body", () => {
  const tool = httpToolSettings.parse({
    purpose: "Notes.",
    method: "POST",
    url: "https://shop.example/a/n-{text}/b?q={text}&fixed=1",
    headers: { "X-Note": "<{text}>" },
    body: { notes: ["{text}", "said: {text}"] },
  });
  const awkward = fc.constantFrom(
    "/",
    "..",
    "?",
    "&",
    "#",
    "%2e",
    "\r\n",
    '"',
    "{text}",
    "退",
    "$&",
  );
  const texts = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: "grapheme" })) });
  const property = fc.property(texts, (text) => {
    const { url, headers, body } = buildRequest(tool, { text });
    expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "a", `n-${text}`, "b"]);
    expect(Object.fromEntries(url.searchParams)).toEqual({ q: text, fixed: "1" });
    expect(decodeURIComponent(new Headers(headers).get("x-note"))).toBe(`<${text}>`);
    expect(JSON.parse(body)).toEqual({ notes: [text, `said: ${text}`] });
  });
  fc.assert(property, { seed: 7 });
});

it.each(["..", ".", ""])("refuses %j as a part of the path", async (order) => {
  const { site, use } = await shopWith({ url: "/orders/{order}/refund" });
  expect((await use("shop", { order })).error?.code).toBe("invalid_arguments");
  expect(site.requests).toEqual([]);
});

it("refuses a setting that would let a parameter choose the host", () => {
  for (const url of ["https://{host}/a", "https://shop.example{rest}", "{url}"]) {
    expect(httpToolSettings.safeParse({ purpose: "x", url }).success).toBe(false);
  }
});

it("fills in the customer itself, and takes no other from the caller", async () => {
  const { site, use, customers } = await shopWith({ method: "GET", url: "/of/{customer}" });
  const place = { run: "turn", name: "1", customer: await customers.ensure("li") };
  expect((await use("shop", { customer: "wang" }, { place })).ok).toBe(false);
  expect((await use("shop", {})).error?.code).toBe("no_customer");
  await use("shop", {}, { place });
  expect(site.requests.map(({ path }) => path)).toEqual(["/of/li"]);
});

it.each([
  [422, { result: { error: { code: "http_refused", retryable: false } } }],
  [404, { result: { text: "No reason was given (HTTP 404 Not Found)." } }],
  [401, { result: { error: { code: "http_denied", retryable: false } } }],
  [403, { result: { error: { code: "http_denied", retryable: false } } }],
  [407, { result: { error: { code: "http_denied", retryable: false } } }],
  [408, { result: { error: { code: "http_busy", retryable: true } } }],
  [429, { result: { error: { code: "http_busy", retryable: true } } }],
  [500, { wait: { kind: "unknown_outcome" } }],
])("knows what HTTP %i says about whether it happened", async (status, expected) => {
  const { call } = await shopWith({ approval: false }, () => status);
  expect(await call("shop", {})).toMatchObject(expected);
});

it("gives a refusal's reason alone, in the service's own encoding, and records that it failed", async () => {
  const { use, runs } = await shopWith({}, (_, response) => {
    response.writeHead(409, { "content-type": "application/json; charset=GBK" });
    response.end(iconv.encode('{"code":40901,"msg":"订单已发货，无法取消"}', "gbk"));
  });
  expect(await use("shop", {})).toEqual({
    ok: false,
    text: "订单已发货，无法取消",
    error: { code: "http_refused", retryable: false },
  });
  expect(await runs.ledger.list()).toMatchObject([
    { status: "failed", error: "订单已发货，无法取消" },
  ]);
});

it("is still a refusal when the call is replayed", async () => {
  const { site, use } = await shopWith({}, () => 409);
  const place = { run: "turn", name: "1" };
  const first = await use("shop", {}, { place });
  expect(await use("shop", {}, { place })).toEqual(first);
  expect(first.error?.code).toBe("http_refused");
  expect(site.requests).toHaveLength(1);
});

it.each([
  [422, { result: { error: { code: "http_refused" } } }],
  [200, { wait: { kind: "unknown_outcome" } }],
])("knows what an HTTP %i that breaks off says about it", async (status, expected) => {
  const { call } = await shopWith({ approval: false }, (_, response) => {
    response.writeHead(status, { "content-length": 100 }).write("{", () => response.destroy());
  });
  expect(await call("shop", {})).toMatchObject(expected);
});

it("tells a service that is down from one that hung up in mid-call", async () => {
  const { site, call } = await shopWith({ url: "/{n}", approval: false }, (_, response) => {
    response.destroy();
  });
  expect(await call("shop", { n: "1" })).toMatchObject({ wait: { kind: "unknown_outcome" } });
  await site.close();
  expect(await call("shop", { n: "2" })).toMatchObject({ result: { error: { retryable: true } } });
});

it("follows no redirect", async () => {
  const { site, use } = await shopWith({ method: "GET" }, (_, response) => {
    response.writeHead(302, { location: "/elsewhere" }).end();
  });
  expect((await use("shop", {})).text).toContain("HTTP 302");
  expect(site.requests).toHaveLength(1);
});
