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

it("stores what the model finds with its date", async () => {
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
  ["a secret", fact("my PIN is 4821", "code", "4821")],
  ["a greeting", fact("Hello", "greeting", "Hello")],
])("refuses %s", async (_, proposed) => {
  const memory = await openTestMemory({ chat: scriptedModel([facts(proposed)]) });
  const text = "Hello. Work is busy. And my PIN is 4821";
  await memory.say("u1", text, "I recall that you live in Oslo.");
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual([]);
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

it("lets no model replace a cat with a dog unless the cat is named, and stores no fact twice", async () => {
  const chat = scriptedModel([
    facts(fact("I have a cat", "pet", "a cat")),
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

async function factsAfter(turns: [text: string, ...found: object[]][]) {
  const chat = scriptedModel(turns.map(([, ...found]) => facts(...found)));
  const memory = await openTestMemory({ chat });
  for (const [text] of turns) {
    await memory.say("u1", text);
    await memory.jobs.drain();
  }
  return { facts: await memory.facts("u1"), chat };
}

it("puts the model's reading in the place of the classifier's, which it is not shown", async () => {
  const text = "I live in Leeds";
  const { facts, chat } = await factsAfter([[text, fact(text, "hometown", "Leeds")]]);
  expect(facts).toEqual(["hometown: Leeds"]);
  expect(promptOf(chat.requests[0])).not.toContain("home: Leeds");
});

it("takes a fact from the model that is put as a question", async () => {
  const text = "Did I mention that cashews close my throat up, by the way? Awful things.";
  const { facts } = await factsAfter([
    [text, fact("cashews close my throat up", "allergy", "cashews")],
  ]);
  expect(facts).toEqual(["allergy: cashews"]);
});

it.each([
  ["replace", ["allergy: shellfish"]],
  ["add", ["allergy: peanuts", "allergy: shellfish"]],
])("follows the model's %s, whatever the classifier made of it", async (change, expected) => {
  const [first, second] = ["I'm allergic to peanuts", "Sorry, I meant shellfish, not peanuts"];
  const { facts } = await factsAfter([
    [first, fact(first, "allergy", "peanuts")],
    [second, fact("I meant shellfish", "allergy", "shellfish", { change })],
  ]);
  expect(facts).toEqual(expected);
});

it("withdraws a known fact that the message does not repeat", async () => {
  const [first, second] = ["I keep bees", "The hives went to a neighbour in May"];
  const { facts } = await factsAfter([
    [first, fact(first, "hobby", "bees")],
    [second, fact(second, "hobby", "bees", { change: "retract" })],
  ]);
  expect(facts.join()).not.toContain("bees");
});

it.each([
  [
    "likes",
    "no feathers, and a high floor",
    "I'm fine with feathers now",
    "feathers",
    "likes: a high floor",
  ],
  [
    "room",
    "no feathers, and a high floor",
    "Any floor will do now",
    "a high floor",
    "room: no feathers",
  ],
  [
    "room",
    "no feathers, and a high floor",
    "I'm fine with feathers now",
    "no feathers, and a high floor",
    "room: a high floor",
  ],
  ["likes", "不要羽绒枕，要高楼层", "现在羽绒枕也可以了", "不要羽绒枕", "喜欢：要高楼层"],
  ["allergy", "eggs and milk", "I can have eggs again", "eggs", "allergy: milk"],
])(
  "of the %s '%s', keeps what '%s' does not take back",
  async (attribute, whole, later, part, left) => {
    const category = "preference";
    const { facts } = await factsAfter([
      [whole, fact(whole, attribute, whole, { category })],
      [later, fact(later, attribute, part, { category, change: "retract" })],
    ]);
    expect(facts).toEqual([left]);
  },
);

it("keeps an allergy that the model passed over", async () => {
  const text = "I'm allergic to eggs and peanuts";
  const { facts } = await factsAfter([[text, fact(text, "allergy", "eggs")]]);
  expect(facts).toEqual(["allergy: eggs", "allergy: peanuts"]);
});

it("keeps a correction that came before the model had read the first message", async () => {
  const first = "I'm allergic to peanuts";
  const chat = scriptedModel([facts(fact(first, "allergy", "peanuts"))]);
  const memory = await openTestMemory({ chat });
  await memory.say("u1", first);
  await memory.say("u1", "Sorry, I meant shellfish, not peanuts");
  await memory.jobs.drain();
  expect(await memory.facts("u1")).toEqual(["allergy: shellfish"]);
});

it("asks no model about greetings and plain questions", async () => {
  const chat = scriptedModel([]);
  const { say, jobs } = await openTestMemory({ chat });
  for (const text of [
    "Hi there!",
    "When is breakfast?",
    "泳池几点开门？",
    "For the spa, do I need to book?",
    "Towels and robes included?",
    "停车收费吗，怎么算？",
  ])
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
