import { expect, it } from "vitest";
import { openTestMemory } from "../../../testing/memory.js";
import { promptOf, scriptedModel } from "../../../testing/models.js";
import { ServiceError } from "../../errors.js";

const fact = (quote: string, attribute: string, value: string, more = {}) => ({
  quote,
  subject: "customer",
  category: "profile",
  attribute,
  value,
  change: "add",
  importance: 0.5,
  ...more,
});
const facts = (...list: object[]) => ({ object: { facts: list } });

it("stores what the model finds beyond the rules, with its date", async () => {
  const chat = scriptedModel([
    facts(
      fact("Home is Ghent these days", "home", "Ghent"),
      fact("viva next Wednesday", "plan", "viva next Wednesday", { category: "event" }),
    ),
  ]);
  const memory = await openTestMemory({ chat });
  await memory.say("u1", "Home is Ghent these days. Big viva next Wednesday!");
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(["home: Ghent", "plan: viva 2025-03-12"]);
});

it.each([
  ["a quote from nowhere", fact("I live in Rome", "home", "Rome")],
  ["a value that the message lacks", fact("Work is busy", "job", "astronaut")],
  ["what the agent recalled", fact("you live in Oslo", "home", "Oslo")],
  ["a promise by the customer", fact("Work is busy", "promise", "busy", { category: "promise" })],
  ["a supposition", fact("I moved to Bern", "home", "Bern")],
  ["a relative's home as the customer's", fact("My sister settled near Lyon", "home", "Lyon")],
  ["a secret", fact("my PIN is 4821", "code", "4821")],
  ["a greeting", fact("Hello", "greeting", "Hello")],
])("refuses %s", async (_, proposed) => {
  const memory = await openTestMemory({ chat: scriptedModel([facts(proposed)]) });
  const text =
    "Hello. Work is busy. If I moved to Bern it would be worse. My sister settled near Lyon. And my PIN is 4821";
  await memory.say("u1", text, "I recall that you live in Oslo.");
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(["sister, home: Lyon"]);
});

it("reads a subject that is only the value again as the customer", async () => {
  const text = "Home is Ghent these days";
  const chat = scriptedModel([facts(), facts(fact(text, "home", "Ghent", { subject: "Ghent" }))]);
  const memory = await openTestMemory({ chat });
  for (const said of ["I live in Oslo", text]) {
    await memory.say("u1", said);
    await memory.jobs.drain();
  }
  expect(await memory.facts("u1")).toEqual(["home: Ghent"]);
});

it("lets no model replace a cat with a dog, or store a rule's fact twice", async () => {
  const chat = scriptedModel([
    facts(fact("I have a cat", "animal", "cat")),
    facts(fact("A beagle joined us", "pet", "beagle", { change: "replace" })),
  ]);
  const memory = await openTestMemory({ chat });
  for (const text of ["I have a cat", "A beagle joined us"]) {
    await memory.say("u1", text);
    await memory.jobs.drain();
  }
  expect(await memory.facts("u1")).toEqual(["pet: a cat", "pet: beagle"]);
  expect(promptOf(chat.requests[1])).toContain("customer, pet: a cat");
});

it("asks no model about greetings and plain questions", async () => {
  const chat = scriptedModel([]);
  const { say, jobs } = await openTestMemory({ chat });
  for (const text of ["Hi there!", "When is breakfast?", "泳池几点开门？"])
    await say("u1", text, "At seven.");
  await jobs.drain();
  expect(chat.requests).toEqual([]);
});

it("shows a reply that cannot be parsed as a failure, and retries it", async () => {
  const unparsed = new ServiceError("invalid_output", "The reply is not JSON.", {
    retryable: true,
  });
  const chat = scriptedModel([unparsed, facts(fact("Home is Ghent", "home", "Ghent"))]);
  const memory = await openTestMemory({ chat });
  await memory.say("u1", "Home is Ghent");
  await memory.jobs.drain().catch(() => {});
  const [failure] = await memory.jobs.failed();
  expect(failure).toMatchObject({ name: "memory.extract", retryAt: expect.any(Number) });
  expect(JSON.stringify(failure)).not.toContain("Ghent");
  await memory.jobs.retry(failure.id);
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(["home: Ghent"]);
});
