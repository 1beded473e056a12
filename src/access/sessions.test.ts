import { expect, test } from "vitest";
import { codeOf, openTestAccess } from "../../testing/access.js";
import { DAY_MS, MINUTE_MS } from "../durations.js";

const EMAIL = "lin@example.com";
const PASSWORD = "correct horse 1";

/** Lin is an admin, and has signed in by a link. */
async function withLin() {
  const access = await openTestAccess();
  const { people, sessions } = access;
  const lin = await people.add({ name: "Lin", email: EMAIL, role: "admin" });
  const link = async () => (await sessions.link(lin.id, "https://desk.example")).url.split("#")[1];
  const { token } = await sessions.openByLink(await link());
  const change = async (own: object) => people.changeOwn(await sessions.callerOf(token), own);
  return { ...access, lin, link, token, change };
}

test.each([
  [30 * MINUTE_MS - 1, "ok"],
  [30 * MINUTE_MS, "invalid_link"],
])("a link after %i ms: %s, and never again", async (waited, code) => {
  const { sessions, clock, link } = await withLin();
  const token = await link();
  clock.advance(waited);
  expect(await codeOf(sessions.openByLink(token))).toBe(code);
  expect(await codeOf(sessions.openByLink(token))).toBe("invalid_link");
});

test("a link, a session and a key cannot stand in for each other", async () => {
  const { sessions, keys, callerOf, link, token } = await withLin();
  const { key } = await keys.create({ role: "admin" });
  for (const other of [await link(), key]) expect(await sessions.callerOf(other)).toBeUndefined();
  for (const other of [await link(), token]) expect(await callerOf(other)).toBeUndefined();
  for (const other of [token, key]) {
    expect(await codeOf(sessions.openByLink(other))).toBe("invalid_link");
  }
});

test.each([
  ["just under 14 days", ({ clock }) => clock.advance(14 * DAY_MS - 1), "admin"],
  ["14 days", ({ clock }) => clock.advance(14 * DAY_MS), undefined],
  ["signing out", ({ sessions, token }) => sessions.close(token), undefined],
  ["a demotion", ({ people, lin }) => people.setRole(lin.id, "operator"), "operator"],
  ["removal", ({ people, lin }) => people.remove(lin.id), undefined],
])("a session's role after %s", async (_, happen, role) => {
  const access = await withLin();
  await access.people.add({ name: "Bo", email: "bo@example.com", role: "admin" });
  await happen(access);
  expect((await access.sessions.callerOf(access.token))?.role).toBe(role);
});

test("the only admin stays one, and an address has one account", async () => {
  const { people, lin } = await withLin();
  const add = (email: string) => codeOf(people.add({ name: "Bo", email, role: "operator" }));
  expect(await add("bo@example.com")).toBe("ok");
  expect(await add(" LIN@example.com")).toBe("email_taken");
  expect(await add("bo")).toBe("invalid_email");
  expect(await codeOf(people.setRole(lin.id, "operator"))).toBe("last_admin");
  expect(await codeOf(people.remove(lin.id))).toBe("last_admin");
});

test("a password opens only its own account, however the keyboard writes it", async () => {
  const { people, sessions, change } = await withLin();
  await people.add({ name: "Bo", email: "bo@example.com", role: "operator" });
  await change({ password: PASSWORD });
  for (const [email, password, code] of [
    [" LIN@Example.com ", "correct horse １", "ok"],
    [EMAIL, "Correct horse 1", "wrong_password"],
    ["nobody@example.com", PASSWORD, "wrong_password"],
    ["bo@example.com", "", "wrong_password"],
  ]) {
    expect(await codeOf(sessions.openByPassword(email, password)), email).toBe(code);
  }
});

test("a new password ends other sessions and links, and guards the next change", async () => {
  const { people, sessions, keys, callerOf, change, link } = await withLin();
  for (const password of ["", "123456789", "🔑".repeat(9)]) {
    expect(await codeOf(change({ password })), password).toBe("short_password");
  }
  const [unused, other] = [await link(), await sessions.openByLink(await link())];
  await change({ password: PASSWORD });
  expect(await sessions.callerOf(other.token)).toBeUndefined();
  expect(await codeOf(sessions.openByLink(unused))).toBe("invalid_link");
  expect(await people.firstAdmin()).toBeUndefined();

  for (const [own, code] of [
    [{ name: "Lin Wei", email: "LIN@example.com" }, "ok"],
    [{ password: "another password" }, "wrong_password"],
    [{ email: "wei@example.com", currentPassword: "a wrong guess" }, "wrong_password"],
    [{ email: "wei@example.com", currentPassword: PASSWORD }, "ok"],
  ]) {
    expect(await codeOf(change(own)), JSON.stringify(own)).toBe(code);
  }
  const byKey = await callerOf((await keys.create({ role: "admin" })).key);
  expect(await codeOf(people.changeOwn(byKey, { name: "Key" }))).toBe("no_account");
});
