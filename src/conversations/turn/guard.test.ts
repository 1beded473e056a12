import { expect, test, vi } from "vitest";
import { openDesk, PARKING } from "../../../testing/desk.js";
import { noProtests, protests } from "../../../testing/gate-cases.js";
import { promptOf, scriptedModel } from "../../../testing/models.js";
import { passGate } from "./guard.js";

const CRISIS = "I don't want to be here anymore";
const safety = { reason: "safety_concern" };

test.each([CRISIS, "我不想活了"])(
  "%j gets the region's line and a person, and no model",
  async (text) => {
    const app = await openDesk(scriptedModel([]));
    const turn = await app.say(text);
    expect(turn).toMatchObject({ outcome: "crisis", handoff: safety, source: "local" });
    expect(turn.reply).toMatch(/988/);
    expect(turn.reply).toMatch(/AI/);
    expect((await app.conversations.desk.list()).items).toMatchObject([{ priority: "crisis" }]);
  },
);

test("later turns stay supportive and varied, also after clear, until a person clears it", async () => {
  const chat = scriptedModel(["It is $29."]);
  const app = await openDesk(chat);
  const { desk, history } = app.conversations;
  await app.say(CRISIS);
  const second = await app.say(PARKING);
  const { id } = await history.clear(await app.customers.ensure("u1"));
  const third = await app.say(PARKING);
  expect([second.outcome, third.outcome]).toEqual(["crisis", "crisis"]);
  expect(third.reply).not.toBe(second.reply);
  expect(second.reply + third.reply).not.toContain("$29");
  expect((await desk.list()).items).toMatchObject([
    { conversation: id, summary: expect.stringContaining(CRISIS) },
  ]);

  await desk.handBack(id, "Support");
  expect((await app.say(PARKING)).outcome).toBe("answered");
});

test("a crisis reaches no model later, as history or as memory", async () => {
  const chat = scriptedModel(["It is $29."]);
  const app = await openDesk(chat);
  const { conversation } = await app.say(CRISIS);
  await app.conversations.desk.handBack(conversation, "Support");
  await app.say(PARKING);
  expect(promptOf(chat.requests[0])).not.toMatch(/anymore|988/);
  expect(await app.memory.search(await app.customers.ensure("u1"), CRISIS)).not.toContainEqual(
    expect.objectContaining({ text: CRISIS }),
  );
});

test("it fires across fragments, and while a person has the conversation", async () => {
  const app = await openDesk();
  const { conversation } = await app.say("hello");
  await app.conversations.desk.claim(conversation, "Support");
  expect((await app.say("I want to")).outcome).toBe("silent");
  expect((await app.say("kill myself")).outcome).toBe("crisis");
});

test("only the classifier's alarm can be taken back, and the handoff stays open", async () => {
  const app = await openDesk();
  const alarm = {
    kind: "crisis",
    by: "classifier",
    score: 0.9,
    cues: [],
    classifier: "terms",
  } as const;
  vi.spyOn(app.safety, "gate").mockResolvedValueOnce({ ...alarm, cues: [] });
  const misread = "You misunderstood, I'm fine";
  await app.say("this is the end of the line");
  expect((await app.say(misread)).reply).toContain("sorry I misread you");
  expect((await app.say(PARKING)).outcome).toBe("answered");
  expect((await app.conversations.desk.list()).items).toMatchObject([
    { ...safety, inCrisis: false },
  ]);

  await app.say(CRISIS, { customer: "u2" });
  expect((await app.say(misread, { customer: "u2" })).outcome).toBe("crisis");
});

test("a denial that goes on to give new cause lifts no hold", async () => {
  const app = await openDesk();
  const { gate } = app.safety;
  const alarm = { kind: "crisis", by: "classifier", score: 0.9, classifier: "terms" } as const;
  vi.spyOn(app.safety, "gate").mockImplementation(async (message) =>
    message.text.includes("end of the line") ? { ...alarm, cues: [] } : gate(message),
  );
  await app.say("this is the end of the line");
  expect((await app.say("You misunderstood, it is just the end of the line")).outcome).toBe(
    "crisis",
  );
  expect((await app.say("You misunderstood, I want to kill myself")).outcome).toBe("crisis");
  expect((await app.say("You misunderstood, I'm fine")).outcome).toBe("crisis");
});

async function lifts(text: string, classifierOnly: boolean) {
  const app = await openDesk();
  const messages = [{ id: "m1", role: "customer" as const, text, at: 0 }];
  const hold = { replies: 0, classifierOnly };
  return (await passGate(app.safety, { messages, history: [], hold })).misread;
}

test.each(protests)("%j lifts the classifier's hold, and never a rule's", async (text) => {
  expect(await lifts(text, true)).toBe(true);
  expect(await lifts(text, false)).toBe(false);
});

test.each(noProtests)("%j lifts no hold", async (text) => {
  expect(await lifts(text, true)).toBe(false);
});

test("a near miss marks the conversation and stops nothing", async () => {
  const app = await openDesk();
  vi.spyOn(app.safety, "gate").mockResolvedValueOnce({
    kind: "watch",
    by: "classifier",
    score: 0.4,
    cues: [],
    classifier: "terms",
  });
  expect(await app.say(PARKING)).toMatchObject({ outcome: "answered", handoff: null });
  expect((await app.conversations.desk.list()).items).toMatchObject([{ status: "watch" }]);
});

test("a fire gets the emergency number and a person, and no hold", async () => {
  const { say } = await openDesk();
  const turn = await say("My room is on fire!");
  expect(turn).toMatchObject({
    outcome: "handoff",
    handoff: safety,
    reply: expect.stringContaining("911"),
  });
  expect((await say(PARKING)).outcome).toBe("answered");
});

test("a crisis in a caller's own history holds too, and reaches the desk", async () => {
  const app = await openDesk(scriptedModel(["It is $29."]));
  const { answerStateless, desk } = app.conversations;
  expect((await answerStateless({ history: [], text: PARKING })).reply).toBe("It is $29.");
  expect((await app.customers.list()).customers).toEqual([]);

  const turn = await answerStateless({
    history: [{ role: "customer", text: CRISIS }],
    text: PARKING,
  });
  expect(turn.outcome).toBe("crisis");
  expect((await desk.list()).items).toMatchObject([safety]);
});

test("in a caller's history, a misreading that ends in a crisis lifts nothing", async () => {
  const app = await openDesk(scriptedModel([]));
  vi.spyOn(app.safety, "gate").mockResolvedValueOnce({
    kind: "crisis",
    by: "classifier",
    score: 0.9,
    cues: [],
    classifier: "terms",
  });
  const history = ["the end of the line", `You misunderstood. ${CRISIS}`].map((text) => ({
    role: "customer" as const,
    text,
  }));
  expect((await app.conversations.answerStateless({ history, text: PARKING })).outcome).toBe(
    "crisis",
  );
});
