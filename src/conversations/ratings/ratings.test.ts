import { expect, test } from "vitest";
import { openChannel } from "../../../testing/channel.js";
import { PARKING } from "../../../testing/desk.js";
import { DAY, HOUR, MINUTE, openFrontDesk } from "../../../testing/front-desk.js";
import { CRISIS } from "../../../testing/server.js";
import { NotSentError } from "../../messaging/index.js";
import { typedRating } from "./answers.js";

test.each([
  ["5", { score: 5 }],
  [" ４ ", { score: 4 }],
  ["3.", { score: 3 }],
  ["4/5", { score: 4 }],
  ["5分", { score: 5 }],
  ["2, too slow", { score: 2, comment: "too slow" }],
  ["5，很快，谢谢", { score: 5, comment: "很快，谢谢" }],
  ["1\nNobody came.", { score: 1, comment: "Nobody came." }],
  ["6", undefined],
  ["12", undefined],
  ["2 more questions", undefined],
  ["2,000", undefined],
  ["3:30", undefined],
  ["1. Where is my refund?", undefined],
])("%j after a survey is the rating %j", (text, rating) => {
  expect(typedRating(text)).toEqual(rating);
});

test("a customer is asked once, and never after danger, of a companion or about a greeting", async () => {
  const companion = "name: Lin\npersona: { profile: companion }";
  const app = await openFrontDesk({ files: { "agents/friend.yaml": companion } });
  const { desk } = app.conversations;
  const ids = {
    answered: (await app.talk("a", PARKING)).conversation,
    resolvedTwice: (await app.talk("b", "agent please")).conversation,
    crisis: (await app.talk("c", CRISIS)).conversation,
    emergency: (await app.talk("d", "There is a fire in my room")).conversation,
    greeting: (await app.talk("e", "hello")).conversation,
    companion: (await app.say("I had a long day", { agent: "friend" })).conversation,
  };
  for (const id of [ids.resolvedTwice, ids.crisis, ids.emergency]) await desk.resolve(id, "Wu");
  await app.talk("b", "agent please");
  await desk.resolve(ids.resolvedTwice, "Wu");
  for (const pause of [HOUR, 23 * HOUR]) await app.wait(pause);

  const surveys: Record<string, number> = {};
  for (const [name, id] of Object.entries(ids)) {
    expect((await app.conversations.history.get(id)).outcome, name).not.toBeNull();
    surveys[name] = (await app.eventsIn(id)).filter(({ type }) => type === "survey").length;
  }
  expect(surveys).toEqual({
    answered: 1,
    resolvedTwice: 1,
    crisis: 0,
    emergency: 0,
    greeting: 0,
    companion: 0,
  });
});

async function ended(options: Parameters<typeof openChannel>[0] = {}, text = PARKING) {
  const line = await openChannel(options);
  await line.write(text);
  const id = await line.conversation();
  const { history } = line.app.conversations;
  const count = async (table: "turns" | "conversations") =>
    (await line.app.store.db.selectFrom(table).select("id").execute()).length;
  return {
    ...line,
    async goQuiet(ms = 2 * HOUR + MINUTE) {
      await line.wait(ms);
      await history.endIdle();
      return line.wait(0);
    },
    rated: () => history.get(id),
    counts: async () => [await count("conversations"), await count("turns")],
  };
}

test("a typed number rates it, with a sealed comment, and starts no conversation or turn", async () => {
  const line = await ended({}, "可以开发票吗？");
  expect((await line.goQuiet())[0].text).toMatch(/满意吗.*1\. 很不满意.*5\. 很满意/s);
  await line.wait(2 * DAY);
  expect(await line.write("5，回答很快")).toMatchObject([
    { text: expect.stringContaining("感谢") },
  ]);
  const { rating, outcome, customer } = await line.rated();
  expect([rating, outcome, await line.counts()]).toEqual([5, "resolved_by_agent", [1, 1]]);

  const { customers, memory, store } = line.app;
  const exported = async () => JSON.stringify(await customers.export(customer));
  expect(await exported()).toContain("回答很快");
  const bodies = await store.db.selectFrom("events").select("body").execute();
  expect(bodies.some(({ body }) => Buffer.from(body ?? "").includes("回答很快"))).toBe(false);
  await customers.forget(customer, (await memory.planForgetting(customer, "all")).messageIds);
  expect(await exported()).not.toContain("回答很快");
});

test("a button rates its own conversation, whenever it is pressed, and nobody else's", async () => {
  const line = await ended({ limits: { buttons: { most: 8, labelLength: 40 } } });
  const [{ buttons }] = await line.goQuiet();
  await line.write("When does the pool open?");
  await line.write("", { choice: buttons[4].id, sender: { id: "another" } });
  expect((await line.rated()).rating).toBeNull();
  expect(await line.write("", { choice: buttons[0].id })).toEqual([]);
  expect(await line.rated()).toMatchObject({ rating: 1, outcome: "unconfirmed" });
  expect((await line.counts())[1]).toBe(2);
});

test.each([
  { why: "a closed window", window: { ms: HOUR }, sent: 0 },
  { why: "an allowance that is nearly spent", window: { ms: DAY, pieces: 3 }, sent: 0 },
  { why: "an allowance with room", window: { ms: DAY, pieces: 5 }, sent: 1 },
])("with $why, $sent surveys go out and no template", async ({ window, sent }) => {
  const templates: unknown[] = [];
  const sendTemplate = async (to: unknown) => void templates.push(to);
  const line = await ended({ limits: { window }, adapter: { sendTemplate } });
  expect([(await line.goQuiet()).length, templates]).toEqual([sent, []]);
});

test.each([{ windowClosed: true }, { retryable: false }])(
  "a survey that the service refuses with %j is dropped, and calls for nobody",
  async (refusal) => {
    const templates: unknown[] = [];
    const sendTemplate = async (to: unknown) => void templates.push(to);
    const line = await ended({ limits: { window: { ms: DAY } }, adapter: { sendTemplate } });
    line.faults.push(new NotSentError("Refused.", refusal));
    await line.goQuiet();
    expect([await line.wait(HOUR), templates]).toEqual([[], []]);
    expect((await line.app.conversations.desk.list()).items).toEqual([]);
    await line.write("4");
    expect((await line.rated()).rating).toBeNull();
  },
);

test("a comment that tells of danger meets the gate", async () => {
  const app = await openFrontDesk();
  const { conversation } = await app.say(PARKING);
  await app.wait(HOUR);
  await app.conversations.ratings.rate(conversation, { score: 1, comment: CRISIS });
  await app.wait(0);
  expect((await app.conversations.desk.list()).items).toMatchObject([{ inCrisis: true }]);
});

test("a score above a signature that tells of danger meets the gate", async () => {
  const line = await ended();
  expect(await line.goQuiet()).toHaveLength(1);
  const signed = { original: `1\n-- \n${CRISIS}`, signature: CRISIS };
  expect((await line.write("1", signed))[0].text).toContain("988");
});
