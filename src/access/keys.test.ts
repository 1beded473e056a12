import { expect, test } from "vitest";
import { codeOf, openTestAccess } from "../../testing/access.js";

test.each([
  [{ role: "admin" }, { role: "admin", name: "Support" }],
  [
    { role: "operator", name: "Lin" },
    { role: "operator", name: "Lin" },
  ],
  [
    { role: "customer", customer: "u1" },
    { role: "customer", customer: "u1" },
  ],
])("the key %j speaks as %j, until it is revoked", async (request, caller) => {
  const { keys, callerOf } = await openTestAccess();
  const [{ id, key }, other] = [await keys.create(request), await keys.create(request)];
  expect(await callerOf(key)).toMatchObject(caller);
  await keys.revoke(id);
  expect(await callerOf(key)).toBeUndefined();
  expect(await callerOf(other.key)).toMatchObject(caller);
  expect(await codeOf(keys.revoke(id))).toBe("unknown_key");
});

test("a staff key cannot be narrowed to one customer", async () => {
  const { keys } = await openTestAccess();
  for (const role of ["admin", "operator"]) {
    expect(await codeOf(keys.create({ role, customer: "u1" })), role).toBe("invalid_key");
  }
});

test("only the whole key opens, and it is neither stored nor listed", async () => {
  const { keys, callerOf, store } = await openTestAccess();
  const { id, key, hint } = await keys.create({ role: "admin" });
  const rows = await store.db.selectFrom("api_keys").selectAll().execute();
  for (const near of ["", "rk_", id, hint, key.slice(0, -1), `${key}0`, rows[0].key_hash]) {
    expect(await callerOf(near), near).toBeUndefined();
  }
  expect(JSON.stringify([rows, await keys.list()])).not.toContain(key.slice(3));
});

test("an erased customer's key stays dead when their name comes back", async () => {
  const { keys, callerOf, customers } = await openTestAccess();
  const { key } = await keys.create({ role: "customer", customer: "u1" });
  await customers.erase(await customers.ensure("u1"));
  await customers.ensure("u1");
  expect(await callerOf(key)).toBeUndefined();
});
