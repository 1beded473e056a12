import { sign } from "hono/jwt";
import { expect, test } from "vitest";
import { codeOf, openTestAccess, SITE_SECRET } from "../../testing/access.js";
import { DAY_MS, HOUR_MS } from "../durations.js";

async function withSite() {
  const access = await openTestAccess();
  const now = access.clock.now() / 1000;
  const vouchFor = (claims: object = {}, secret = SITE_SECRET, alg = "HS256") =>
    sign({ sub: "u1", exp: now + 300, ...claims }, secret, alg);
  return { ...access, now, vouchFor };
}

test("which of the site's tokens are believed", async () => {
  const { visitors, now, vouchFor } = await withSite();
  for (const [what, vouch, code] of [
    ["a good one", vouchFor(), "ok"],
    ["from a clock a minute ahead", vouchFor({ nbf: now + 60 }), "ok"],
    ["not valid yet", vouchFor({ nbf: now + 61 }), "invalid_identity"],
    ["expired", vouchFor({ exp: now }), "invalid_identity"],
    ["endless", vouchFor({ exp: undefined }), "invalid_identity"],
    ["for nobody", vouchFor({ sub: "" }), "invalid_identity"],
    ["for an anonymous visitor", vouchFor({ sub: "visitor:1" }), "invalid_identity"],
    ["with another secret", vouchFor({}, "another secret"), "invalid_identity"],
    ["with another algorithm", vouchFor({}, SITE_SECRET, "HS512"), "invalid_identity"],
    ["one of our own", (await visitors.identify({})).token, "invalid_identity"],
  ]) {
    expect(await codeOf(visitors.identify({ vouch: await vouch })), what).toBe(code);
  }
});

test.each([
  ["an anonymous", false, 180 * DAY_MS],
  ["a vouched", true, 12 * HOUR_MS],
])("%s visitor's token expires", async (_, vouched, lasts) => {
  const { visitors, callerOf, clock, vouchFor } = await withSite();
  const { token, customer } = await visitors.identify(vouched ? { vouch: await vouchFor() } : {});
  clock.advance(lasts - 1);
  expect(await callerOf(token)).toMatchObject({ role: "customer", customer });
  clock.advance(1);
  expect(await callerOf(token)).toBeUndefined();
});

test("only an anonymous token renews itself", async () => {
  const { visitors, vouchFor } = await withSite();
  const anonymous = await visitors.identify({});
  expect((await visitors.identify({ token: anonymous.token })).customer).toBe(anonymous.customer);
  const { token } = await visitors.identify({ vouch: await vouchFor() });
  expect(await visitors.identify({ token })).toMatchObject({
    customer: expect.stringMatching(/^visitor:/),
    vouched: false,
  });
});

test("the site's token is no bearer token, and the role in it is never a staff role", async () => {
  const { visitors, callerOf, vouchFor } = await withSite();
  const vouch = await vouchFor({ role: "admin" });
  expect(await callerOf(vouch)).toBeUndefined();
  expect(await callerOf((await visitors.identify({ vouch })).token)).toMatchObject({
    role: "customer",
    profile: { role: "admin" },
  });
});
