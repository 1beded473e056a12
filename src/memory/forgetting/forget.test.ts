import { expect, it } from "vitest";
import { openTestMemory } from "../../../testing/memory.js";
import { hashEmbedder, scriptedByPurpose } from "../../../testing/models.js";

it.each([
  ["my address", "I live at 12 Elm Street", "I moved to Oslo", /Elm|Oslo/],
  ["where I live", "My address is 4 Mill Lane", "Send it to 4 Mill Lane please", /Mill/],
  ["地址", "我住北京", "我搬到上海了", /北京|上海/],
  ["我的電話", "我的手机号是13800138000", "打13800138000找我", /138001/],
  ["my divorce", "I got divorced last year", "The divorce was hard on the kids", /ivorce/],
  ["离婚的事", "我去年离婚了", "离婚以后一直睡不好", /离婚/],
  ["my dog", "I have a dog", "My dog hates thunder", /dog/],
  ["my sister", "My sister moved to Paris", "my sister is a nurse", /Paris|nurse/],
])(
  "forgets %s, with its history and echoes, and nothing else",
  async (about, first, second, gone) => {
    const { say, memory, customers, jobs, everything, facts } = await openTestMemory({
      policy: { recentTokens: 30 },
    });
    await say("u1", "I have a cat", "Lovely.");
    await say("u1", first, `Noted: ${first}`);
    await say("u1", "What is the hotel's address?", "It is at 9 Quay Road.");
    await say("u1", second, "I'm sorry, that is a big change.");
    await say("u1", "我对花生过敏", "好的");
    await jobs.drain();

    const forgotten = await memory.forgetAbout(await customers.ensure("u1"), about);
    expect(forgotten.messageIds).toHaveLength(4);
    const left = await everything("u1");
    expect(left).not.toMatch(gone);
    expect(left).not.toContain("big change");
    expect(left).toContain("Quay Road");
    expect(await facts("u1")).toEqual(["pet: I have a cat", "过敏：我对花生过敏"]);
  },
);

it("forgets a later reply that repeated the value, and tells other features", async () => {
  const { say, memory, customers } = await openTestMemory();
  const told: string[] = [];
  customers.register({
    name: "log",
    export: async () => null,
    forget: async (_tx, _c, ids) => void told.push(...ids),
  });
  const [said] = await say("u1", "I live in Oslo");
  const [, echo] = await say("u1", "any tips?", "Since you are in Oslo, take the train.", "c2");
  await memory.forgetAbout(await customers.ensure("u1"), "my address");
  expect(told).toEqual([said?.id, echo?.id]);
});

it("spares an allergy that was said in the same breath", async () => {
  const { say, memory, customers, facts, everything } = await openTestMemory();
  await say("u1", "I'm allergic to peanuts and sesame, and I live in Oslo");
  const customer = await customers.ensure("u1");
  await memory.forgetAbout(customer, "my address");
  expect(await facts("u1")).toEqual(["allergy: peanuts", "allergy: sesame"]);
  await memory.forgetAbout(customer, "my peanut allergy");
  expect(await facts("u1")).toEqual(["allergy: sesame"]);
  expect(await everything("u1")).not.toMatch(/Oslo|peanut/);
});

it("does not put an old value back in force", async () => {
  const { say, memory, customers, facts } = await openTestMemory();
  await say("u1", "I live in Rome");
  await say("u1", "I moved to Oslo");
  const customer = await customers.ensure("u1");
  const [fact] = await memory.list(customer);
  expect((await memory.forgetFact(customer, fact.id)).facts).toHaveLength(2);
  expect(await facts("u1")).toEqual([]);
});

it("forgets everything, corrections included, and nothing for an unknown subject", async () => {
  const { say, memory, customers, everything } = await openTestMemory();
  await say("u1", "I live in Rome", "Noted");
  const customer = await customers.ensure("u1");
  await memory.correct(customer, (await memory.list(customer))[0].id, "Milan");
  expect(await memory.forgetAbout(customer, "my yacht")).toEqual({ facts: [], messageIds: [] });
  await memory.forgetAll(customer);
  expect(await everything("u1")).not.toMatch(/Rome|Milan|Noted/);
});

const beekeeper = {
  quote: "Bees take up my weekends",
  subject: "customer",
  category: "preference",
  attribute: "likes",
  value: "Bees",
  change: "add",
  importance: 0.5,
};

it.each(["forget", "erase"] as const)("lets no job in flight undo %s", async (action) => {
  let removing: Promise<unknown> | undefined;
  const meanwhile = async () => {
    removing ??=
      action === "erase" ? customers.erase(customer) : memory.forgetAbout(customer, "bees");
    await removing;
  };
  const chat = scriptedByPurpose({
    "memory.extract": () => meanwhile().then(() => ({ object: { facts: [beekeeper] } })),
    "memory.summary": () => meanwhile().then(() => "The customer keeps Bees."),
  });
  const { say, memory, customers, jobs, everything } = await openTestMemory({
    chat,
    embedder: hashEmbedder(),
    policy: { recentTokens: 12 },
  });
  const customer = await customers.ensure("u1");
  await say("u1", "Bees take up my weekends", "That sounds like a fine pastime.");
  await jobs.drain();
  expect(removing).toBeDefined();
  expect(await jobs.failed()).toEqual([]);
  expect(await everything("u1")).not.toContain("Bees");
});

it("lets no embedding in flight bring a message back", async () => {
  const hash = hashEmbedder();
  const embed = async (texts: string[]) => {
    await customers.forget(await customers.ensure("u1"), [(await said)[0].id]);
    return hash.embed(texts);
  };
  const { say, customers, jobs, everything } = await openTestMemory({
    embedder: { id: "slow", embed },
  });
  const said = say("u1", "Bees take up my weekends");
  await said;
  await jobs.drain();
  expect(hash.texts).toContain("Bees take up my weekends");
  expect(await everything("u1")).not.toContain("Bees");
});

it("takes the subject from a whole request, and changes nothing before the plan is applied", async () => {
  const { say, memory, customers, facts } = await openTestMemory();
  await say("u1", "I have a cat", "Lovely.");
  await say("u1", "I live in Oslo", "Noted.");
  await say("u1", "我去年离婚了", "抱歉。");
  const customer = await customers.ensure("u1");
  const requests = [
    ["Please forget my address.", /Oslo/],
    ["Could you forget that I live in Oslo, please?", /Oslo/],
    ["That was private. I’d like you to delete what I told you about my cat", /cat/],
    ["pretend I never told you about my cat", /cat/],
    ["把我刚才说的离婚的事忘了吧", /离婚/],
    ["我的地址请删掉", /Oslo/],
  ];
  for (const [about, gone] of requests) {
    const plan = await memory.planForgetting(customer, { about });
    expect
      .soft(
        plan.facts.map(({ text }) => text),
        about,
      )
      .toEqual([expect.stringMatching(gone)]);
  }
  expect(await facts("u1")).toHaveLength(3);
});
