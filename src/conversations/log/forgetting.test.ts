import { describe, expect, test } from "vitest";
import { openDesk, PARKING, UNKNOWN } from "../../../testing/desk.js";
import { backUp, restoreOver } from "../../../testing/restore.js";
import { startSmtp } from "../../../testing/smtp.js";

const PROFILE = { name: "Ana Reis", email: "ana@example.com", phone: "+15550100200", role: "vip" };

async function open(settings = {}) {
  const files = { "agents/default.yaml": "name: Mei", "rapport.yaml": JSON.stringify(settings) };
  const app = await openDesk(undefined, { files });
  const customer = await app.customers.ensure("u1");
  const stored = async () => JSON.stringify(await app.customers.export(customer));
  return { ...app, customer, stored };
}

test.each(["Forget my email address", "Forget everything about me"])(
  "after %j, no reply is mailed",
  async (request) => {
    const smtp = await startSmtp();
    const app = await open({ mail: smtp.settings });
    const { conversation } = await app.say("agent please");
    await app.say("it's guest@example.com");
    await app.say("yes");
    expect(await app.conversations.desk.item(conversation)).toMatchObject({
      email: "guest@example.com",
    });
    await app.say(request);
    expect((await app.say("yes")).reply).toContain("I've removed that");
    await app.conversations.desk.reply(conversation, "Wu", "Here is your answer.");
    await app.jobs.drain();
    expect(smtp.received).toEqual([]);
    expect(await app.stored()).not.toContain("guest@example.com");
  },
);

describe("the profile", () => {
  test.each([
    ["Forget my email address", /email address in your profile/, ["name", "phone", "role"]],
    ["请删除我的电话号码", /资料中的电话/, ["name", "email", "role"]],
    ["Forget everything about me", /name in.*address in.*number in/s, ["role"]],
  ])("%j lists and removes its part, and so does a restore", async (request, listed, left) => {
    const app = await open();
    await app.customers.setProfile(app.customer, PROFILE);
    const backup = await backUp(app);
    expect((await app.say(request)).reply).toMatch(listed);
    expect(await app.customers.profile(app.customer)).toEqual(PROFILE);
    await app.say("yes");
    expect(Object.keys(await app.customers.profile(app.customer))).toEqual(left);
    const { customers } = await restoreOver(app, backup);
    expect(Object.keys(await customers.profile(await customers.ensure("u1")))).toEqual(left);
  });

  test.each(["my sister's phone number", "the name of my company", "my divorce"])(
    "stays when %j is forgotten",
    async (subject) => {
      const app = await open();
      await app.customers.setProfile(app.customer, PROFILE);
      await app.memory.forgetAbout(app.customer, subject);
      expect(await app.customers.profile(app.customer)).toEqual(PROFILE);
    },
  );
});

test.each([
  ["everything", ({ memory, customer }) => memory.forgetAll(customer)],
  ["its subject", ({ memory, customer }) => memory.forgetAbout(customer, "my room")],
])("a message that the gate stopped goes with %s, and stays gone", async (_what, forget) => {
  const app = await open();
  const { conversation } = await app.say("My room is on fire!");
  await app.conversations.desk.note(conversation, "Wu", "Called the warden.");
  const backup = await backUp(app);
  await forget(app);
  expect(await app.stored()).not.toContain("room is on fire");
  const { customers } = await restoreOver(app, backup);
  const restored = JSON.stringify(await customers.export(await customers.ensure("u1")));
  expect(restored).not.toContain("room is on fire");
  expect(restored).toContain("Called the warden.");
});

test("forgetting one message leaves the other turns their traces and open questions", async () => {
  const app = await open();
  const first = await app.say(PARKING);
  const secret = await app.say("I'm going through a divorce");
  const next = await app.say("When does the pool open?");
  await app.say(UNKNOWN[0]);
  await app.memory.forgetAbout(app.customer, "my divorce");

  const conversation = await app.conversations.history.get(first.conversation);
  const traceOf = async ({ id }) => (await app.conversations.history.turn(conversation, id)).trace;
  expect(await traceOf(first)).toEqual(first.trace);
  expect(await traceOf(secret)).toEqual([]);
  const decisions = (trace) => trace.map(({ decision }) => decision);
  expect(decisions(await traceOf(next))).toEqual(decisions(next.trace));
  expect(JSON.stringify(await traceOf(next))).toContain("pool opens at 7");
  expect((await app.conversations.desk.item(first.conversation)).summary).toContain("helicopters");
  expect(await app.stored()).not.toMatch(/divorce/i);
});

test("a follow-up loses the words that it borrowed from a forgotten question", async () => {
  const app = await open();
  await app.say("Do you sell helicopters?");
  await app.say("How much are they?");
  expect((await app.stored()).match(/searched as[^"]*helicopters/)).not.toBeNull();
  const conversation = await app.conversations.history.open(app.customer);
  const [question] = await app.conversations.history.events(conversation);
  await app.customers.forget(app.customer, [question.id]);
  expect(await app.stored()).not.toContain("helicopters");
  expect((await app.conversations.desk.item(conversation.id)).summary).not.toContain("helicopters");
});
