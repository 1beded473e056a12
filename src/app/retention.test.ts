import { expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { applyRetention } from "../store/index.js";

test("old messages go with their facts, and a silent customer goes later", async () => {
  let day = 0;
  const now = () => Date.UTC(2026, 0, 1 + day);
  const app = await openTestApp({ runtime: { now } });
  const sweepOn = (later: number) => {
    day = later;
    return applyRetention(app.customers, { messageDays: 30, customerDays: 90 }, now());
  };
  const held = async () =>
    JSON.stringify(await app.customers.export(await app.customers.ensure("u1")));
  await app.say("I live in Leeds");
  day = 20;
  await app.say("I'm allergic to peanuts");

  await sweepOn(40);
  expect(await held()).not.toContain("Leeds");
  expect(await held()).toContain("peanuts");
  await sweepOn(100);
  expect(await app.customers.find("u1")).toBeDefined();
  expect(await held()).not.toContain("peanuts");
  await sweepOn(111);
  expect(await app.customers.find("u1")).toBeUndefined();
});
