import { expect, test, vi } from "vitest";
import type { TestApp } from "../../../testing/app.js";
import { heldStep, openDesk, PARKING } from "../../../testing/desk.js";
import { scriptedModel } from "../../../testing/models.js";

async function messages({ conversations: { history } }: TestApp, conversation: string) {
  const events = await history.events(await history.get(conversation));
  return events
    .filter(({ type }) => type === "message")
    .map(({ role, text }) => `${role}: ${text}`);
}

test("fragments that arrive while a reply is written share one reply", async () => {
  const [first, second] = [heldStep("unused"), heldStep("unused")];
  const chat = scriptedModel([first.step, second.step, "It is $29."]);
  const app = await openDesk(chat);
  const sent = [app.say("hello")];
  await first.started;
  sent.push(app.say(PARKING));
  await second.started;
  sent.push(app.say("in the garage"));
  const turns = await Promise.all(sent);
  expect(new Set(turns.map(({ id }) => id)).size).toBe(1);
  expect(chat.requests[2]?.messages.at(-1)?.text).toContain(`hello\n${PARKING}\nin the garage`);
  expect((await messages(app, turns[0].conversation)).slice(3)).toEqual(["agent: It is $29."]);
});

test("the same id gets the same answer, and is stored once", async () => {
  const app = await openDesk(scriptedModel(["It is $29."]));
  const turns = await Promise.all([1, 2, 3].map(() => app.say(PARKING, { id: "m1" })));
  expect(await app.say(PARKING, { id: "m1" })).toEqual(turns[0]);
  expect(turns[1]).toEqual(turns[2]);
  expect(await messages(app, turns[0].conversation)).toHaveLength(2);
});

test("an operator's reply from another process drops the draft", async () => {
  const draft = heldStep("never sent");
  const app = await openDesk(scriptedModel([draft.step]));
  const other = await openDesk(undefined, { dir: app.dir });
  const { id } = await app.conversations.history.open(await app.customers.ensure("u1"));
  const turn = app.say(PARKING);
  await draft.started;
  await other.conversations.desk.reply(id, "Front desk", "It is on us.");
  expect((await turn).outcome).toBe("silent");
  expect(await messages(app, id)).toEqual([`customer: ${PARKING}`, "operator: It is on us."]);
});

test("a turn whose lease ran out is taken over, and answered once", async () => {
  const stalled = heldStep("too late");
  const app = await openDesk(scriptedModel([stalled.step]));
  const turn = app.say(PARKING);
  await stalled.started;
  const later = { now: () => Date.now() + 60_000 };
  const other = await openDesk(scriptedModel(["It is $29."]), { dir: app.dir, runtime: later });
  await other.conversations.delivery.recover();
  stalled.release();
  const { reply, conversation } = await turn;
  expect(reply).toBe("It is $29.");
  expect(await messages(app, conversation)).toHaveLength(2);
});

test("a shutdown requeues the turn that it cannot finish", async () => {
  const slow = heldStep("unused");
  const app = await openDesk(scriptedModel([slow.step]));
  const { conversation } = await app.conversations.delivery.accept({
    customer: "u1",
    text: PARKING,
  });
  await slow.started;
  await app.conversations.delivery.stop(0);
  const restarted = await openDesk(scriptedModel(["It is $29."]), { dir: app.dir });
  await restarted.conversations.delivery.recover();
  expect(await messages(restarted, conversation)).toContain("agent: It is $29.");
});

test("typing holds a finished turn for the next fragment", async () => {
  const first = heldStep("Hello!");
  const app = await openDesk(scriptedModel([first.step, "It is $29."]));
  const { conversation } = await app.conversations.delivery.accept({
    customer: "u1",
    text: "hello",
  });
  await first.started;
  await app.conversations.delivery.typing(conversation);
  const writes = vi.spyOn(app.store, "write");
  first.release();
  await vi.waitFor(() => expect(writes).toHaveResolved());
  await app.say(PARKING);
  expect((await messages(app, conversation)).filter((line) => line.startsWith("agent"))).toEqual([
    "agent: It is $29.",
  ]);
});

test("a follower resumes from an offset, and sees drafts before the message", async () => {
  const last = heldStep("unused");
  const chat = scriptedModel([
    "Hello.",
    (request) => {
      request.onText?.("It is $29. The");
      return last.step(request).then(() => " garage is under the lobby.");
    },
  ]);
  const app = await openDesk(chat);
  const { history } = app.conversations;
  const conversation = await history.get((await app.say("hello")).conversation);
  const stream = history.follow(conversation, 2, new AbortController().signal);
  expect((await stream.next()).value).toMatchObject({ offset: 3, text: "Hello." });
  const turn = app.say(PARKING);
  expect((await stream.next()).value).toMatchObject({ offset: 4, role: "customer" });
  expect((await stream.next()).value).toEqual({ type: "draft", text: "It is $29." });
  last.release();
  await turn;
  expect((await stream.next()).value).toMatchObject({ offset: 5, role: "agent" });
  await stream.return(undefined);
});

test("a fault of ours brings a person, not silence", async () => {
  const app = await openDesk();
  vi.spyOn(app.knowledge, "search").mockRejectedValueOnce(new TypeError("a bug"));
  expect(await app.say(PARKING)).toMatchObject({
    outcome: "handoff",
    reply: expect.stringContaining("went wrong"),
  });
});

test.each([
  [{ text: " " }, "empty_message"],
  [{ text: "a".repeat(8001) }, "message_too_long"],
  [{ agent: "nobody" }, "unknown_agent"],
])("a bad message is refused before it is stored: %#", async (change, code) => {
  const app = await openDesk();
  await expect(app.say(PARKING, change)).rejects.toMatchObject({ code });
  expect((await app.customers.list()).customers).toEqual([]);
});
