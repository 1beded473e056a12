import { expect, test } from "vitest";
import { openTestMemory } from "../../../testing/memory.js";
import { promptOf, scriptedModel } from "../../../testing/models.js";
import { EXTRACT_JOB, PAUSE_MS } from "./unread.js";

const fact = (quote, attribute, value, change = "add") => ({
  ...{ quote, attribute, value, change },
  ...{ subject: "customer", category: "profile", importance: 0.5 },
});
const facts = (...list) => ({ object: { facts: list } });
const dueTimes = async ({ store }) => {
  const jobs = store.db.selectFrom("jobs").where("name", "=", EXTRACT_JOB).orderBy("due_at");
  return (await jobs.select("due_at").execute()).map(({ due_at }) => due_at);
};

test("a conversation is read in one call, a pause after its last message", async () => {
  const chat = scriptedModel([facts(fact("I play the oud", "hobby", "oud"))]);
  const memory = await openTestMemory({ chat });
  await memory.say("u1", "I play the oud", "How nice.");
  const [last] = await memory.say("u1", "Thanks");
  expect(await dueTimes(memory)).toEqual([last.at + PAUSE_MS]);
  await memory.jobs.drain();
  expect(promptOf(chat.requests[0])).toMatch(/oud[\s\S]*How nice[\s\S]*Thanks/);
  expect(await memory.facts("u1")).toEqual(["hobby: oud"]);
});

test("one that never pauses is read in parts, each message once", async () => {
  const chat = scriptedModel([facts(), facts()]);
  const memory = await openTestMemory({ chat });
  for (let room = 100; room < 120; room++) await memory.say("u1", `I had room ${room}`, "Noted.");
  await memory.jobs.drain();
  const read = chat.requests.map((request) => promptOf(request).split("New messages:")[1]).join();
  expect(read.match(/room \d+/g)).toHaveLength(20);
});

test.each([
  ["withdrawn", fact("the budgie flew off", "pet", "budgie", "retract"), []],
  ["replaced", fact("the budgie flew off, hence Rex", "pet", "Rex", "replace"), ["pet: Rex"]],
])("a fact that is stated and %s within one call ends so", async (_, change, left) => {
  const chat = scriptedModel([facts(fact("A budgie joined us", "pet", "budgie"), change)]);
  const memory = await openTestMemory({ chat });
  await memory.say("u1", "A budgie joined us");
  await memory.say("u1", "Well, the budgie flew off, hence Rex");
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(left);
});

test("until it is read, another conversation is shown the message itself", async () => {
  const memory = await openTestMemory({ chat: scriptedModel([facts()]) });
  const text = "Stairs are beyond me since the operation";
  const [{ id }] = await memory.say("u1", text);
  const shown = async (more) =>
    (await memory.recall("u1", "Hello", more)).recalled.map((hit) => hit.text);
  expect(await shown({ conversation: "c2" })).toEqual([text]);
  expect(await shown({ exclude: [id] })).toEqual([]);
  await memory.jobs.drain();
  expect(await shown({ conversation: "c2" })).toEqual([]);
});

test("what waits to be read follows a merge", async () => {
  const chat = scriptedModel([facts(fact("I play the oud", "hobby", "oud"))]);
  const memory = await openTestMemory({ chat });
  await memory.say("visitor", "I play the oud");
  const { customers } = memory;
  await customers.merge(await customers.ensure("visitor"), await customers.ensure("u1"));
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(["hobby: oud"]);
});
