import { sign } from "hono/jwt";
import { describe, expect, test } from "vitest";
import { SEND, serveDesk, type TestServer } from "../../../testing/server.js";
import { manualClock } from "../../../testing/store.js";

const SESSION = "/api/v1/session";
const ACCOUNT = { email: "Lin@Example.com", password: "correct horse battery" };
const SITE = "https://shop.example";

async function signIn(server: TestServer, credentials: object) {
  const { headers } = await server.client()(`POST ${SESSION}`, credentials);
  const cookie = headers.get("set-cookie") ?? "";
  return Object.assign(server.client({ cookie: cookie.split(";")[0], origin: server.url }), {
    cookie,
  });
}

const tokenIn = (url: string) => ({ link: new URL(url).hash.slice(1) });

describe("people", () => {
  test("a link works once, and not after half an hour", async () => {
    const runtime = manualClock();
    const server = await serveDesk({}, undefined, { runtime });
    const [used, late] = [tokenIn(await server.signInLink()), tokenIn(await server.signInLink())];
    const admin = await signIn(server, used);
    expect(admin.cookie).toMatch(/HttpOnly.*SameSite=Strict/);
    expect((await admin(`GET ${SESSION}`)).body).toMatchObject({
      role: "admin",
      account: { hasPassword: false },
    });
    expect((await server.client()(`POST ${SESSION}`, used)).status).toBe(401);
    runtime.advance(31 * 60_000);
    expect((await server.client()(`POST ${SESSION}`, late)).status).toBe(401);
    await admin(`DELETE ${SESSION}`);
    expect((await admin(`GET ${SESSION}`)).status).toBe(401);
  });

  test("a password ends the first run, and changing it needs the old one and ends other sessions", async () => {
    const server = await serveDesk();
    const first = await signIn(server, tokenIn(await server.signInLink()));
    expect((await first("PATCH /api/v1/account", { ...ACCOUNT, password: "short" })).status).toBe(
      400,
    );
    await first("PATCH /api/v1/account", ACCOUNT);
    expect(await server.app.access.people.firstAdmin()).toBeUndefined();
    expect(
      JSON.stringify(await server.app.store.db.selectFrom("people").selectAll().execute()),
    ).not.toContain("horse");
    expect(
      (await server.client()(`POST ${SESSION}`, { ...ACCOUNT, password: "wrong" })).status,
    ).toBe(401);

    const second = await signIn(server, ACCOUNT);
    const change = { password: "another long password" };
    expect((await second("PATCH /api/v1/account", change)).status).toBe(403);
    expect(
      (await second("PATCH /api/v1/account", { ...change, currentPassword: ACCOUNT.password }))
        .status,
    ).toBe(200);
    expect((await first(`GET ${SESSION}`)).status).toBe(401);
  });

  test("removing a person or revoking a key takes effect at once, and one admin stays", async () => {
    const server = await serveDesk();
    const admin = await signIn(server, tokenIn(await server.signInLink()));
    const { person, link } = (
      await admin("POST /api/v1/people", { name: "Wu", email: "wu@example.com", role: "operator" })
    ).body;
    const { id, key } = (await admin("POST /api/v1/keys", { role: "operator" })).body;
    const staff = [
      await signIn(server, tokenIn(link.url)),
      server.client({ authorization: `Bearer ${key}` }),
    ];
    for (const each of staff) expect((await each("GET /api/v1/inbox")).status).toBe(200);
    expect((await admin("GET /api/v1/keys")).text).not.toContain(key);
    await admin(`DELETE /api/v1/people/${person.id}`);
    await admin(`DELETE /api/v1/keys/${id}`);
    for (const each of staff) expect((await each("GET /api/v1/inbox")).status).toBe(401);
    const { account } = (await admin(`GET ${SESSION}`)).body;
    expect((await admin(`DELETE /api/v1/people/${account.id}`)).body.error.code).toBe("last_admin");
  });

  test("a session works from no other site, not even one that may show the widget", async () => {
    const server = await serveDesk({ server: { origins: [`${SITE}/`] } });
    const admin = await signIn(server, tokenIn(await server.signInLink()));
    const makeKey = (from: object) =>
      server.client({ cookie: admin.headers.cookie, ...from })("POST /api/v1/keys", {
        role: "admin",
      });
    expect((await makeKey({ origin: SITE })).body.error.code).toBe("cross_site_request");
    expect((await makeKey({})).body.error.code).toBe("cross_site_request");
    expect((await makeKey({ origin: "https://other.example" })).body.error.code).toBe(
      "origin_not_allowed",
    );
    expect((await makeKey({ origin: server.url })).status).toBe(200);

    const { status, headers } = await server.client({ origin: SITE })("POST /api/v1/visitors");
    expect([status, headers.get("access-control-allow-origin")]).toEqual([200, SITE]);
    expect(headers.has("access-control-allow-credentials")).toBe(false);
    expect(headers.get("content-security-policy")).toContain("default-src 'self'");
  });
});

describe("visitors", () => {
  const identitySecret = "a secret of at least thirty-two characters";
  const soon = () => Math.floor(Date.now() / 1000) + 300;

  async function visit(server: TestServer, request: object = {}) {
    const { body } = await server.client()("POST /api/v1/visitors", request);
    return Object.assign(server.client({ authorization: `Bearer ${body.token}` }), body);
  }

  test("memory is joined only when the site vouches", async () => {
    const server = await serveDesk({ server: { identitySecret } }, undefined, {
      files: { "agents/default.yaml": "name: Mei" },
    });
    const anonymous = await visit(server);
    await anonymous(SEND, { text: "I am allergic to peanuts." });
    expect((await visit(server, { token: anonymous.token })).customer).toBe(anonymous.customer);
    expect((await anonymous(SEND, { customer: "u1", text: "hi" })).status).toBe(403);

    const vouch = await sign({ sub: "u1", name: "Lin", exp: soon() }, identitySecret);
    const known = await visit(server, { token: anonymous.token, vouch });
    expect((await known("GET /api/v1/customers/u1/memory")).text).toContain("peanuts");
    expect((await known("GET /api/v1/customers/u1")).body.profile).toEqual({
      name: "Lin",
      role: "customer",
    });
    const ownMemory = `GET /api/v1/customers/${anonymous.customer}/memory`;
    expect((await anonymous(ownMemory)).body.facts).toEqual([]);
    expect((await visit(server, { token: known.token })).vouched).toBe(false);
  });

  test("a token that is forged, expired or endless names nobody", async () => {
    const server = await serveDesk({ server: { identitySecret } });
    const refused = [
      await sign({ sub: "u1", exp: soon() }, "another secret"),
      await sign({ sub: "u1", exp: soon() - 600 }, identitySecret),
      await sign({ sub: "u1" }, identitySecret),
      "not.a.token",
    ];
    for (const vouch of refused) {
      expect((await visit(server, { vouch })).error.code).toBe("invalid_identity");
      expect(
        (await server.client({ authorization: `Bearer ${vouch}` })("GET /api/v1/agents")).status,
      ).toBe(401);
    }
  });
});
