import { expect, test } from "vitest";
import { openDesk, PARKING, UNKNOWN } from "../../../../testing/desk.js";
import {
  hashEmbedder,
  modelDown,
  promptOf,
  scriptedByPurpose,
} from "../../../../testing/models.js";

const [HELICOPTERS] = UNKNOWN;
const CODE_LEADS = { "agents/default.yaml": "name: Mei\nlead: code\nmemory: { summaryTokens: 0 }" };

async function open(chat?, options?) {
  const app = await openDesk(chat, options);
  const { insights, conversations, jobs } = app;
  /** A list, once the job has done what the first reading left to it. */
  async function settled(list) {
    await list();
    await jobs.drain();
    const { pending, groups, replies } = await list();
    expect(pending).toBe(0);
    return groups ?? replies;
  }
  async function replied(customer: string, ...replies: string[]) {
    const { conversation } = await app.say(HELICOPTERS, { customer });
    for (const reply of replies) await conversations.desk.reply(conversation, "Wu", reply);
  }
  return {
    ...app,
    replied,
    groups: () => settled(insights.unanswered),
    votedDown: () => settled(insights.votedDown),
    vote: ({ conversation, id }) =>
      app.store.write((tx) =>
        tx
          .updateTable("turns")
          .set({ vote: -1 })
          .where((eb) => eb.and({ id, conversation_id: conversation }))
          .execute(),
      ),
  };
}

test("a question clears however it got its answer, and never by what customers cannot read", async () => {
  const { knowledge, say, groups } = await open();
  const ways = {
    helicopters: (title, text, marks) => knowledge.pin(title, text, marks),
    submarines: (title, text, marks) => knowledge.write("article", { title, text, ...marks }),
    balloons: (title, text, marks) =>
      knowledge.upload("new.md", Buffer.from(`# ${title}\n\n${text}`), marks),
  };
  async function removeAdded() {
    const { documents } = await knowledge.list();
    for (const { id, origin } of documents) if (origin !== "folder") await knowledge.remove(id);
  }
  for (const [thing, add] of Object.entries(ways)) {
    const [question, answer] = [`Do you sell ${thing}?`, `We sell ${thing} at the desk.`];
    await say(question, { customer: thing, scope: "north" });
    for (const marks of [{ scope: "south" }, { validFrom: "2099-01-01" }, { staffOnly: true }]) {
      await add(question, answer, marks);
      expect(await groups(), JSON.stringify(marks)).toMatchObject([{ question, scope: "north" }]);
      await removeAdded();
    }
    await add(question, answer, { scope: "north", staffOnly: false });
    expect(await groups(), thing).toEqual([]);
    await removeAdded();
  }
});

test("groups are of one scope, the largest first, and one is dismissed whole", async () => {
  const { say, groups, insights } = await open(undefined, { models: { embedder: hashEmbedder() } });
  const scopes = ["south", "north", "north", "north", "south", undefined];
  for (const [at, scope] of scopes.entries()) await say(HELICOPTERS, { customer: `u${at}`, scope });
  const counts = async () => (await groups()).map(({ scope, count }) => `${scope} ${count}`);
  expect(await counts()).toEqual(["north 3", "south 2", "null 1"]);
  await insights.dismiss([], (await groups())[0].id);
  expect(await counts()).toEqual(["south 2", "null 1"]);
});

test("one wording of a group is split off or dismissed, and the others stay", async () => {
  const { say, groups, insights } = await open();
  const [red, blue] = ["red", "blue"].map(
    (colour) => `Do you sell large ${colour} toy helicopters?`,
  );
  for (const [at, text] of [red, red, blue].entries()) await say(text, { customer: `u${at}` });
  const listed = async () => (await groups()).map(({ wordings, count }) => [wordings, count]);
  const [{ id }] = await groups();
  const wordings = await insights.wordings(id);
  expect(wordings.map(({ text, turns }) => [text, turns.length])).toEqual([
    [red, 2],
    [blue, 1],
  ]);

  await insights.splitOff(wordings[1].turns);
  expect(await listed()).toEqual([
    [[red], 2],
    [[blue], 1],
  ]);
  await insights.dismiss(wordings[0].turns);
  expect(await listed()).toEqual([[[blue], 1]]);
});

test("what did not help the customer clears nothing, and a new answer does", async () => {
  const { knowledge, say, vote, votedDown, groups } = await open();
  const title = "Sauna hours";
  const sauna = await knowledge.write("article", { title, text: "The sauna closes at 9 pm." });
  const question = "When does the sauna close?";
  await vote(await say(question));
  await say(PARKING, { customer: "u2" });
  await say("That's not what I asked", { customer: "u2" });

  const text = "The sauna closes at 9 pm. Bring a towel.";
  await knowledge.edit(sauna.id, sauna.written.revision, { title, text });
  expect(await votedDown()).toMatchObject([{ question }]);
  expect(await groups()).toMatchObject([{ question: PARKING }]);
  await knowledge.pin(question, "At 10 pm.");
  await knowledge.pin(PARKING, "It is free for guests.");
  expect([await votedDown(), await groups()]).toEqual([[], []]);
});

test("questions are sealed and exported, follow a merge, and go with forgetting and erasure", async () => {
  const { say, groups, customers, memory, store } = await open();
  for (const customer of ["a", "b", "c", "d"]) await say(HELICOPTERS, { customer });
  const count = async () => (await groups())[0]?.count;
  expect(await count()).toBe(4);
  const rows = await store.db.selectFrom("fix_questions").select("body").execute();
  expect(rows.filter(({ body }) => Buffer.from(body).includes("helicopters"))).toEqual([]);
  const [a, b, c, d] = await Promise.all(["a", "b", "c", "d"].map((id) => customers.find(id)));
  expect((await customers.export(a)).unansweredQuestions).toMatchObject([{ text: HELICOPTERS }]);
  const merged = await customers.merge(c, d);
  expect(await count()).toBe(4);
  await memory.forgetAll(a);
  await customers.erase(b);
  expect(await count()).toBe(2);
  await customers.erase(merged);
  expect(await groups()).toEqual([]);
});

test("with no chat model, the draft is the best reply, without the customer's details", async () => {
  const files = { "knowledge/contact.md": "# Contact\n\nWrite to desk@hotel.example any day." };
  const { replied, groups, insights, customers } = await open(undefined, { files });
  const draft = async () => insights.draftAnswer((await groups())[0].turns);
  await replied("silent");
  expect(await draft()).toMatchObject({ question: HELICOPTERS, answer: "", replies: [] });

  await customers.setProfile(await customers.ensure("u1"), { name: "Ada Byron" });
  await replied(
    "u1",
    "One moment, I will ask a colleague who knows more about that than I do.",
    "Ada, we sell helicopters for $40. Order A-10442 and 20261231007 go to ada@example.com; ask desk@hotel.example.",
  );
  expect(await draft()).toMatchObject({
    source: "local",
    answer:
      "[name], we sell helicopters for $40. Order [code] and [code] go to [email]; ask desk@hotel.example.",
  });
});

test("a chat model words the draft, unless it fails or gives a figure that no operator did", async () => {
  const reply = "We sell toy helicopters for $40.";
  const cases = [
    [{ object: { answer: "Toy ones cost $40." } }, "Toy ones cost $40.", "model"],
    [{ object: { answer: "Toy ones cost $45." } }, reply, "local"],
    [modelDown(), reply, "local"],
  ] as const;
  const script = { "fixes.draft": cases.map(([step]) => step) };
  const chat = scriptedByPurpose(script);
  const { replied, groups, insights } = await open(chat, { files: CODE_LEADS });
  await replied("u1", "Write to me at wu@example.com.", reply);
  const [{ turns }] = await groups();
  for (const [, answer, source] of cases) {
    expect(await insights.draftAnswer(turns)).toMatchObject({ answer, source });
  }
  expect(promptOf(chat.requests.at(-1))).toContain("Write to me at [email].");
});
