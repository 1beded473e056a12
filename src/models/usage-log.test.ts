import { expect, test, vi } from "vitest";
import { openTestModels } from "../../testing/model-service.js";

const DAY = 86_400_000;
const midnight = Date.UTC(2027, 0, 1, 16);
const call = {
  at: midnight,
  model: "stub",
  purpose: "reply",
  customerId: null,
  inputTokens: 100,
  outputTokens: 20,
  cost: 0.25,
  ms: 300,
  failure: null,
};

test("adds up by period, purpose and customer", async () => {
  const { models, customers } = await openTestModels({});
  const { usage } = models;
  const { id: customerId } = await customers.ensure("u1");
  usage.record({ ...call, customerId });
  usage.record({ ...call, at: midnight + DAY - 1, failure: "model_empty" });
  usage.record({ ...call, at: midnight + DAY, purpose: "memory.extract", customerId });

  expect(await usage.totals({ until: midnight + DAY })).toEqual({
    requests: 2,
    failures: 1,
    inputTokens: 200,
    cachedTokens: 0,
    outputTokens: 40,
    cost: 0.5,
    ms: 600,
  });
  expect(await usage.totals({ customerId, since: midnight + 1 })).toMatchObject({ requests: 1 });
  expect(await usage.totals({ customerId: "nobody" })).toMatchObject({ requests: 0, cost: 0 });
  expect(await usage.totalsBy("purpose")).toMatchObject([
    { key: "memory.extract", cost: 0.25 },
    { key: "reply", cost: 0.5 },
  ]);
  expect(await usage.totalsOverTime(DAY, { since: midnight })).toMatchObject([
    { start: midnight, requests: 2 },
    { start: midnight + DAY, requests: 1 },
  ]);
});

test("spending follows a merge, and outlives an erasure without a name", async () => {
  const { models, customers } = await openTestModels({});
  const { usage } = models;
  const [visitor, member] = [await customers.ensure("v"), await customers.ensure("m")];
  usage.record({ ...call, customerId: visitor.id });
  await usage.flush();
  usage.record({ ...call, customerId: visitor.id });

  const merged = await customers.merge(visitor, member);
  expect((await usage.totals({ customerId: member.id })).requests).toBe(2);
  expect((await customers.export(merged)).modelUsage).toMatchObject([
    { key: "reply", requests: 2 },
  ]);

  await customers.erase(merged);
  usage.record({ ...call, customerId: member.id });
  expect((await usage.totals({ customerId: member.id })).requests).toBe(0);
  expect((await usage.totals()).cost).toBe(0.75);
});

test("records wait out a failed write, and are saved on close", async () => {
  const { models, store } = await openTestModels({});
  for (let count = 0; count < 1200; count++) models.usage.record(call);
  vi.spyOn(store, "write").mockRejectedValueOnce(new Error("disk full"));
  await models.usage.flush();
  await models.close();
  expect(await store.db.selectFrom("model_usage").select("id").execute()).toHaveLength(1200);
});
