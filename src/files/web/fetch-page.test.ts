import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { fetchPage, readPage } from "../index.js";
import { isPublicAddress } from "./address-guard.js";

// Every name resolves to this file's own server, so even a broken guard reaches nothing else.
const resolver = async () => ["127.0.0.1"];
let port: number;
let requests: string[];

const routes = {
  "/page": (response) =>
    response
      .setHeader("content-type", "text/html; charset=koi8-r")
      .end(iconv.encode('<h1>Меню</h1><a href="/book">Book</a>', "koi8-r")),
  "/moved": (response) => response.writeHead(302, { location: "/page" }).end(),
  "/away": (response) =>
    response.writeHead(302, { location: `http://127.0.0.1:${port}/page` }).end(),
  "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
  "/bomb": (response) =>
    response.setHeader("content-encoding", "gzip").end(gzipSync(Buffer.alloc(1e6))),
  "/stall": (response) => response.write("never finished"),
  "/down": (response) => response.writeHead(503).end(),
  "/gone": (response) => response.writeHead(404).end(),
};
const server = createServer((request, response) => {
  requests.push(request.url);
  routes[request.url](response);
});
const get = (path, options = {}) =>
  fetchPage(`http://shop.localhost:${port}${path}`, {
    resolver,
    allowPrivate: ["shop.localhost"],
    ...options,
  });

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  port = server.address().port;
});
beforeEach(() => {
  requests = [];
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

it("follows a redirect, resolving once a hop, and reads the declared charset", async () => {
  const counted = vi.fn(resolver);
  const page = await get("/moved", { resolver: counted });
  expect(page.url).toBe(`http://shop.localhost:${port}/page`);
  expect(counted).toHaveBeenCalledTimes(2);
  expect(await readPage(page)).toMatchObject({
    title: "Меню",
    encoding: "koi8-r",
    blocks: [{}, { text: `Book (http://shop.localhost:${port}/book)` }],
  });
});

it.each(["shop.localhost", "127.0.0.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"])(
  "refuses %s before any request",
  async (host) => {
    const fetched = fetchPage(`http://${host}:${port}/page`, { resolver });
    await expect(fetched).rejects.toMatchObject({ code: "private_address" });
    expect(requests).toEqual([]);
  },
);

it("refuses a redirect from an allowed host to another private one", async () => {
  await expect(get("/away")).rejects.toMatchObject({ code: "private_address" });
  expect(requests).toEqual(["/away"]);
  expect((await get("/away", { allowPrivate: true })).url).toContain("127.0.0.1");
});

it("tells public addresses from the rest, by their text alone", () => {
  const closed =
    "10.1.2.3 172.16.0.9 192.168.1.1 169.254.7.7 100.64.0.1 0.0.0.0 224.0.0.9 ::1 :: fe80::1 fd00::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1:: nonsense";
  expect(closed.split(" ").filter(isPublicAddress)).toEqual([]);
  expect(["93.184.216.34", "2606:2800:220::1"].every(isPublicAddress)).toBe(true);
});

it.each([
  ["/bomb", { maxBytes: 10_000 }, { code: "page_too_large" }],
  ["/loop", {}, { message: expect.stringContaining("redirects more than 5") }],
  ["/stall", { timeoutMs: 50 }, { message: expect.stringContaining("within 0.05 seconds") }],
  ["/page", { timeoutMs: 20, resolver: () => new Promise(() => {}) }, { code: "fetch_failed" }],
  ["/page", { signal: AbortSignal.abort() }, { name: "AbortError" }],
  ["/page", { allowPrivate: ["shop.localhost:1"] }, { code: "private_address" }],
  ["/down", {}, { code: "fetch_failed", retryable: true }],
  ["/gone", {}, { code: "page_unavailable", retryable: false }],
])("fails clearly on %s (%#)", async (path, options, error) => {
  await expect(get(path, options)).rejects.toMatchObject(error);
});

it("fetches only http and https, and repeats no password", async () => {
  await expect(fetchPage("data:,hi", { resolver })).rejects.toMatchObject({ code: "url_invalid" });
  const withPassword = fetchPage(`http://me:secret@127.0.0.1:${port}/page`, { resolver });
  await expect(withPassword).rejects.toThrow('"http://…@127.0.0.1');
});

it("reads a page by its extension where its type is vague, and refuses a picture", async () => {
  const page = { bytes: Buffer.from("# Hi"), url: "http://shop.localhost/a.md?v=1" };
  expect((await readPage({ ...page, contentType: "text/plain" })).title).toBe("Hi");
  const picture = { ...page, url: "http://shop.localhost/a", contentType: "image/png" };
  await expect(readPage(picture)).rejects.toThrow(/unsupported type, image\/png/);
});
