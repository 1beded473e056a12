import { expect, test } from "vitest";
import { openTestStore } from "../../testing/store.js";
import { HOUR_MS, MINUTE_MS } from "../durations.js";
import {
  beginsSitting,
  countReferral,
  listReferrals,
  personaMigrations,
  reminderIsDue,
} from "./index.js";

test.each([
  ["minor", HOUR_MS],
  ["member", 2 * HOUR_MS],
  [null, 2 * HOUR_MS],
])("the role %s is reminded that this is an AI after %i ms", (role, after) => {
  expect([reminderIsDue(after - 1, role), reminderIsDue(after, role)]).toEqual([false, true]);
});

test.each([
  [null, true],
  [HOUR_MS - 30 * MINUTE_MS, false],
  [HOUR_MS - 31 * MINUTE_MS, true],
])("after an hour, one last seen at %s begins a sitting: %s", (lastSeen, begins) => {
  expect(beginsSitting(HOUR_MS, lastSeen)).toBe(begins);
});

test("referrals are counted by agent and UTC month, and each crisis once", async () => {
  const { store } = await openTestStore(personaMigrations);
  for (const [agent, time, first] of [
    ["mei", "2027-01-05T10:00Z", true],
    ["mei", "2027-01-05T10:01Z", false],
    ["mei", "2027-02-01T07:59+08:00", true],
    ["mei", "2027-02-01T08:00+08:00", false],
    ["bo", "2027-01-20T10:00Z", true],
  ]) {
    await store.write((tx) => countReferral(tx, { agent, at: Date.parse(time), first }));
  }
  expect(await listReferrals(store.db)).toEqual([
    { agent: "bo", month: "2027-01", crises: 1, referrals: 1 },
    { agent: "mei", month: "2027-01", crises: 2, referrals: 3 },
    { agent: "mei", month: "2027-02", crises: 0, referrals: 1 },
  ]);
});
