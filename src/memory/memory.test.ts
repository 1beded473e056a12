import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DAY, openTestMemory } from "../../testing/memory.js";
import { hashEmbedder, modelDown } from "../../testing/models.js";

describe("facts", () => {
  it("puts a new value in force at once, and keeps the old one as history", async () => {
    const { say, facts, memory, customers } = await openTestMemory();
    await say("u1", "我住北京");
    expect(await facts("u1")).toEqual(["住址：我住北京"]);
    await say("u1", "我搬到上海了");
    const all = await memory.list(await customers.ensure("u1"), { history: true });
    expect(all.map(({ value, quote, replacedAt }) => [value, quote, replacedAt !== null])).toEqual([
      ["上海", "我搬到上海了", false],
      ["北京", "我住北京", true],
    ]);
  });

  it("replaces nothing for a second pet or another person", async () => {
    const { say, facts } = await openTestMemory();
    for (const text of [
      "I live in Leeds",
      "I have a cat",
      "I got a dog",
      "my sister moved to Paris",
    ]) {
      await say("u1", text);
    }
    expect(await facts("u1")).toEqual([
      "home: I live in Leeds",
      "pet: I got a dog",
      "pet: I have a cat",
      "sister, home: my sister moved to Paris",
    ]);
  });

  it("writes a relative day as its date", async () => {
    const { say, facts } = await openTestMemory();
    await say("u1", "I have an exam next Wednesday");
    await say("u2", "我下周三有面试");
    expect(await facts("u1")).toEqual(["plan: I have an exam 2025-03-12"]);
    expect(await facts("u2")).toEqual(["安排：我2025-03-12有面试"]);
  });

  it("learns nothing from what the agent recalls, and does not renew a repeated promise", async () => {
    const { say, memory, customers } = await openTestMemory();
    const [, first] = await say("u1", "hi", "I live in Paris. I will email you the invoice.");
    await say("u1", "thanks", "I will email you the invoice.");
    expect(await memory.list(await customers.ensure("u1"))).toMatchObject([
      { category: "promise", messageId: first?.id },
    ]);
  });

  it("keeps card numbers and passwords out of facts and messages", async () => {
    const { say, everything, facts } = await openTestMemory();
    await say("u1", "My order number is 4111 1111 1111 1111 and my password is hunter2!x");
    expect(await facts("u1")).toEqual([]);
    expect(await everything("u1")).not.toMatch(/4111 1111|hunter2/);
  });

  it("learns only the categories that the agent's policy lists", async () => {
    const { say, facts } = await openTestMemory({ policy: { learn: ["preference"] } });
    await say("u1", "I live in Oslo and I love jazz");
    expect(await facts("u1")).toEqual(["likes: I love jazz"]);
  });

  it("lets a mood expire and an allergy stay, and cleans up on schedule", async () => {
    const { say, facts, clock, everything, runSchedule } = await openTestMemory();
    await say("u1", "I'm allergic to peanuts. I'm feeling really stressed.");
    expect(await facts("u1")).toEqual([
      "allergy: I'm allergic to peanuts",
      "mood: I'm feeling really stressed",
    ]);
    clock.now += 3000 * DAY;
    expect(await facts("u1")).toEqual(["allergy: I'm allergic to peanuts"]);
    expect(await everything("u1")).toContain("mood: ");
    await runSchedule("memory.expire");
    expect(await everything("u1")).not.toContain("mood: ");
  });

  it("takes staff's correction, until the customer says otherwise", async () => {
    const { say, facts, memory, customers } = await openTestMemory();
    await say("u1", "I live in Perth and I have a cat");
    const customer = await customers.ensure("u1");
    const id = async (attribute) =>
      (await memory.list(customer)).find((fact) => fact.attribute === attribute).id;
    expect(await memory.correct(customer, await id("home"), "home: Perth, Scotland")).toMatchObject(
      { by: "staff" },
    );
    await memory.correct(customer, await id("pet"), "a parrot");
    expect(await facts("u1")).toEqual(["home: Perth, Scotland", "pet: a parrot"]);
    await say("u1", "I moved to Hull");
    expect(await facts("u1")).toEqual(["home: I moved to Hull", "pet: a parrot"]);
    await expect(memory.correct(customer, "fact_0", "x")).rejects.toMatchObject({
      code: "unknown_fact",
    });
  });
});

describe("recall", () => {
  it("always brings standing facts, and the rest only where it bears on the message", async () => {
    const { say, recall } = await openTestMemory();
    await say("u1", "我喜欢简洁的回答");
    await say("u1", "I'm allergic to shellfish");
    await say("u1", "The shower in room 12 was leaking");
    const unrelated = await recall("u1", "what time is breakfast served?");
    expect(unrelated.standing.map(({ value }) => value)).toEqual(["shellfish", "简洁"]);
    expect(unrelated.recalled).toEqual([]);
    const related = await recall("u1", "has the shower been fixed?");
    expect(related.recalled.map(({ text }) => text)).toEqual(["The shower in room 12 was leaking"]);
  });

  it("leaves out a replaced value and what the prompt already holds", async () => {
    const { say, recall } = await openTestMemory();
    await say("u1", "I live in Beijing");
    const [moved] = await say("u1", "I moved to Shanghai");
    const { recalled } = await recall("u1", "what is near where I live?", { exclude: [moved?.id] });
    expect(recalled.map(({ text }) => text)).toEqual(["home: I moved to Shanghai"]);
  });

  it("recalls by a flow's state", async () => {
    const { say, recall } = await openTestMemory();
    await say("u1", "My budget is 300 dollars");
    const { recalled } = await recall("u1", "yes", { context: "made_to_measure budget" });
    expect(recalled.map(({ text }) => text)).toEqual(["budget: My budget is 300 dollars"]);
  });

  it("stores the vector that recall made, and queues no job for an ordinary turn", async () => {
    const embedder = hashEmbedder();
    const { say, recall, jobs } = await openTestMemory({ embedder });
    await recall("u1", "is the pool heated?");
    await say("u1", "is the pool heated?", "Yes, all year.");
    await jobs.drain();
    expect(embedder.texts).toEqual(["is the pool heated?"]);
  });

  it("goes on by keywords while the embedding service is down", async () => {
    const embedder = { id: "down", embed: () => Promise.reject(modelDown()) };
    const { say, recall } = await openTestMemory({ embedder });
    await say("u1", "The shower was leaking");
    expect((await recall("u1", "the shower?")).recalled).toHaveLength(1);
  });
});

describe("search", () => {
  it("keeps look-alike customers apart", async () => {
    const { say, memory, customers } = await openTestMemory();
    const people = ["u1", "u10", "u_", "U1", "u%"];
    for (const who of people) await say(who, `the parcel of ${who}`);
    for (const who of people) {
      const hits = await memory.search(await customers.ensure(who), "parcel");
      expect(hits.map(({ text }) => text)).toEqual([`the parcel of ${who}`]);
    }
  });

  it("gives facts only the places that messages leave", async () => {
    const { say, memory, customers } = await openTestMemory();
    await say("u1", "I love green tea");
    await say("u1", "I love black tea");
    const kinds = async (options) =>
      (await memory.search(await customers.ensure("u1"), "tea", options))
        .map(({ kind }) => kind)
        .sort();
    expect(await kinds({ top: 2 })).toEqual(["message", "message"]);
    expect(await kinds({ top: 3 })).toEqual(["fact", "message", "message"]);
    expect(await kinds({ kind: "fact" })).toEqual(["fact", "fact"]);
  });

  it("finds a one-character Chinese word, in either script", async () => {
    const { say, memory, customers } = await openTestMemory();
    await say("u1", "早餐几点开始");
    await say("u1", "邻居那只猫总来阳台");
    const [hit] = await memory.search(await customers.ensure("u1"), "誰的貓");
    expect(hit?.text).toBe("邻居那只猫总来阳台");
  });

  it("sees what another process writes and forgets", async () => {
    const first = await openTestMemory();
    const second = await first.secondProcess();
    await first.say("u1", "I live in Oslo");
    expect(await second.facts("u1")).toEqual(["home: I live in Oslo"]);
    await first.say("u1", "I have a cat");
    await first.memory.forgetAbout(await first.customers.ensure("u1"), "my address");
    expect(await second.facts("u1")).toEqual(["pet: I have a cat"]);
  });

  it("knows nothing of a turn that was rolled back", async () => {
    const { store, memory, customers, facts } = await openTestMemory();
    const customer = await customers.ensure("u1");
    const messages = [
      { id: "m", at: 1, role: "customer" as const, text: "I live in Oslo", learn: true },
    ];
    const recording = { agent: "default", conversation: "c", messages };
    const learned = await memory.read(customer, recording);
    expect(learned.statements).toHaveLength(1);
    const turn = store.write(async (tx) => {
      await memory.record(tx, customer, { ...recording, learned });
      throw new Error("lost the lease");
    });
    await expect(turn).rejects.toThrow("lost the lease");
    expect(await facts("u1")).toEqual([]);
  });

  it("re-embeds after a change of model, and never compares across models", async () => {
    const parts = { embedder: hashEmbedder({ id: "old", dimensions: 64 }) };
    const { say, jobs, memory, customers, runSchedule } = await openTestMemory(parts);
    await say("u1", "so it was over there then");
    await jobs.drain();
    const byMeaning = async () => memory.search(await customers.ensure("u1"), "it was there");
    expect(await byMeaning()).toHaveLength(1);
    parts.embedder = hashEmbedder({ id: "new" });
    expect(await byMeaning()).toHaveLength(0);
    await runSchedule("memory.embed-waiting");
    expect(await byMeaning()).toHaveLength(1);
  });
});

describe("answer", () => {
  it.each([
    ["where do I live?", "en", "You told me: “I moved to Shanghai”."],
    ["我住在哪里", "zh", "您说过：“I moved to Shanghai”。"],
    ["where does my sister live?", "en", "You told me: “my sister lives in Paris”."],
    ["what am I allergic to?", "en", "You are allergic to eggs and peanuts."],
    ["what's my favourite colour?", "en", "You told me: “My favourite colour is green”."],
    ["where did I live before?", "en", "On March 3, 2025 you said: “I live in Beijing”"],
    ["what size did I say?", "en", "You told me: “I wear size 42 shoes”."],
    [
      "what did I say about the shower?",
      "en",
      "On March 3, 2025 you said: “The shower is leaking”",
    ],
    ["我上次说的是哪天", "zh", "您在2025年3月3日说过：“那就周五吧”"],
    ["what's my name?", "en", null],
    ["what's my favourite film?", "en", null],
    ["where does my brother live?", "en", null],
  ] as const)("%s", async (question, language, expected) => {
    const { say, memory, customers } = await openTestMemory();
    const said = `I live in Beijing|I moved to Shanghai|my sister lives in Paris|I'm allergic to eggs and peanuts|My favourite colour is green|I wear size 42 shoes|那就周五吧|The shower is leaking`;
    for (const text of said.split("|")) await say("u1", text, "Noted.");
    const found = await memory.answer(await customers.ensure("u1"), question);
    expect(found && memory.describeAnswer(found, language)).toBe(expected);
  });
});

describe("a customer's data", () => {
  it("holds a review once", async () => {
    const { store, memory, customers, recall } = await openTestMemory();
    const customer = await customers.ensure("u1");
    const review = {
      source: "review" as const,
      id: "rev_1",
      at: 5,
      text: "The room was noisy all night.",
    };
    for (const _ of [1, 2]) await store.write((tx) => memory.remember(tx, customer, review));
    expect((await recall("u1", "a less noisy room")).recalled).toMatchObject([{ id: "rev_1" }]);
  });

  it("merges two customers in the order of time, though their ids clash", async () => {
    const { record, memory, customers, facts } = await openTestMemory();
    const tell = async (who, at, text) => {
      const customer = await customers.ensure(who);
      const messages = [{ id: "1", at, role: "customer" as const, text, learn: true }];
      await record(customer, { agent: "a", conversation: "c", messages });
      return customer;
    };
    const [from, into] = [
      await tell("a", 1, "I live in Rome"),
      await tell("b", 2, "I live in Oslo"),
    ];
    await facts("b");
    const merged = await customers.merge(from, into);
    expect(await facts("b")).toEqual(["home: I live in Oslo"]);
    expect(await memory.search(merged, "live", { kind: "message" })).toHaveLength(2);
  });

  it("leaves no words in any file", async () => {
    const { say, jobs, options } = await openTestMemory({
      embedder: hashEmbedder(),
      policy: { recentTokens: 10 },
    });
    await say("u1", "I live in Llanfairpwll", "Noted: Llanfairpwll.");
    await say("u1", "我对猕猴桃过敏", "好的");
    await jobs.drain();
    const files = readdirSync(options.dataDir, { recursive: true, withFileTypes: true });
    const bytes = Buffer.concat(
      files
        .filter((file) => file.isFile())
        .map((file) => readFileSync(join(file.parentPath, file.name))),
    );
    expect(bytes.length).toBeGreaterThan(0);
    for (const words of ["lanfairpwll", "猕猴", "allergy"])
      expect(bytes.includes(words)).toBe(false);
  });
});
