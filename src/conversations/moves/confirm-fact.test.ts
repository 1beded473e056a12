import { expect, test } from "vitest";
import { openDesk } from "../../../testing/desk.js";

const UNCLEAR = ["I'm allergic to peanuts", "Actually I'm allergic to shellfish"];

async function after(texts) {
  const app = await openDesk(undefined, { files: { "agents/default.yaml": "name: Mei" } });
  const turns = [];
  for (const text of texts) turns.push(await app.say(text));
  const facts = await app.memory.list(await app.customers.ensure("u1"));
  return { last: turns.at(-1), values: facts.map(({ value }) => value).sort() };
}

test.each([
  [UNCLEAR, /shellfish.*peanuts.*\?$/, ["peanuts", "shellfish"]],
  [["我对花生过敏", "其实我是对虾过敏"], /虾.*花生.*？$/, ["花生", "虾"]],
  [
    [UNCLEAR[0], `${UNCLEAR[1]}. How much is parking?`],
    /\n\n.*peanuts.*\?$/,
    ["peanuts", "shellfish"],
  ],
])("after %j both are kept, and the turn asks", async (texts, asked, kept) => {
  const { last, values } = await after(texts);
  expect(last.reply).toMatch(asked);
  expect(values).toEqual(kept);
});

test.each(["no", "nope", "not any more", "just shellfish", "No, I'm not allergic to peanuts"])(
  "the answer %j takes the old allergy back",
  async (answer) => {
    const { last, values } = await after([...UNCLEAR, answer]);
    expect(last.reply).toContain("no longer applies");
    expect(values).toEqual(["shellfish"]);
  },
);

test.each([
  [["yes"]],
  [["no, both"]],
  [["no idea"]],
  [["No, I'm not allergic to shellfish"]],
  [["no, just peanuts"]],
  [["How much is parking?"]],
  [["How much is parking?", "no"]],
])("after the answer %j the old allergy stays", async (answers) => {
  expect((await after([...UNCLEAR, ...answers])).values).toContain("peanuts");
});

test.each([
  [
    ["I'm allergic to peanuts", "Sorry, I meant shellfish, not peanuts"],
    "You are allergic to shellfish.",
  ],
  [["我住在杭州", "说错了，是苏州"], "您住在苏州。"],
  [["I wear size 42 shoes", "What size did I say?"], "You told me: “I wear size 42 shoes”."],
  [["I live in Leeds", "What do you remember about me?"], "- “I live in Leeds”"],
])("%j is answered with %s", async (texts, reply) => {
  expect((await after(texts)).last.reply).toContain(reply);
});
