import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openDesk, PARKING } from "../../../testing/desk.js";
import { promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { temporaryFolder } from "../../../testing/store.js";

const remembering = {
  files: { "agents/default.yaml": "name: Mei", "agents/sales.yaml": "name: Lin" },
};

test("what the customer told one agent, another knows, also after clear", async () => {
  const app = await openDesk(undefined, remembering);
  await app.say("我住北京");
  await app.say("我搬到上海了");
  await app.conversations.history.clear(await app.customers.ensure("u1"));
  const { reply, outcome } = await app.say("我住在哪里？", { agent: "sales" });
  expect(outcome).toBe("answered");
  expect(reply).toContain("上海");
  expect((await app.say("你记得我什么？", { customer: "u10" })).reply).not.toContain("上海");
});

test("an allergy enters a prompt about something else", async () => {
  const chat = scriptedByPurpose({
    reply: "Of course.",
    "memory.extract": { object: { facts: [] } },
  });
  const app = await openDesk(chat, remembering);
  await app.say("I'm allergic to peanuts");
  await app.conversations.history.clear(await app.customers.ensure("u1"));
  await app.say(PARKING);
  expect(promptOf(chat.requests.findLast(({ purpose }) => purpose === "reply"))).toContain(
    "peanuts",
  );
});

test("no prompt holds a card number, or a crisis from an imported transcript", async () => {
  const chat = scriptedByPurpose({
    reply: "Of course.",
    "memory.extract": { object: { facts: [] } },
  });
  const app = await openDesk(chat, remembering);
  const file = join(temporaryFolder(), "old.jsonl");
  const lines = [
    "Parking costs so much that I want to kill myself",
    "Parking costs suit my van",
  ].map((text, id) => ({
    customer: "u1",
    conversation: id,
    id,
    at: "2025-01-01",
    role: "customer",
    text,
  }));
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join("\n"));
  await app.memory.import(file);

  await app.say(`${PARKING} 4111 1111 1111 1111`);
  await app.say("How much does parking cost?");
  const prompts = chat.requests.map(promptOf).join("\n");
  expect(prompts).toContain("[card ");
  expect(prompts).toContain("suit my van");
  expect(prompts).not.toMatch(/4111|kill myself/);
});

test("erasure takes the conversation and its handoff", async () => {
  const app = await openDesk();
  const { conversation } = await app.say("转人工");
  await app.customers.erase(await app.customers.ensure("u1"));
  await expect(app.conversations.history.get(conversation)).rejects.toThrow("no conversation");
  expect((await app.conversations.desk.list()).items).toEqual([]);
});

test("a merge keeps both conversations and a crisis", async () => {
  const app = await openDesk();
  await app.say(PARKING, { id: "m1" });
  await app.say("我不想活了", { customer: "visitor", id: "m1" });
  const merged = await app.customers.merge(
    await app.customers.ensure("visitor"),
    await app.customers.ensure("u1"),
  );
  expect(await app.conversations.history.of(merged)).toHaveLength(2);
  expect((await app.say(PARKING)).outcome).toBe("crisis");
});
