import { expect, test } from "vitest";
import { testWorkspace } from "../../testing/app.js";
import { openDesk, PARKING } from "../../testing/desk.js";
import { openRapport } from "../index.js";
import { conversationsOf } from "./conversations.js";

async function followedDesk() {
  const app = await openDesk();
  const { conversation } = await app.say(PARKING);
  const { follow } = conversationsOf(app, new AbortController().signal);
  /** The updates up to the first that has this text. */
  async function until(last: string, options = {}) {
    const seen = [];
    for await (const update of follow(conversation, options)) {
      seen.push(update);
      if (update.text === last) break;
    }
    return seen;
  }
  return { app, conversation, follow, until };
}

test("it gives what has happened and then what happens, and resumes from an offset", async () => {
  const { app, until } = await followedDesk();
  const [asked] = await until(PARKING);
  expect(asked).toMatchObject({ type: "message", role: "customer", text: PARKING });

  const following = until("Thanks", { after: asked.offset });
  await app.say("Thanks");
  const messages = (await following).filter(({ type }) => type === "message");
  expect(messages.map(({ role }) => role)).toEqual(["agent", "customer"]);
  expect((await app.access.audit.list()).entries).toMatchObject([{ action: "conversation.read" }]);
});

test("notes and the reason for a handoff are given only with `staff`", async () => {
  const { app, conversation, until } = await followedDesk();
  await app.say("I want to talk to a human");
  await app.conversations.desk.note(conversation, "Lin", "A regular");
  await app.conversations.desk.reply(conversation, "Lin", "Lin here");
  const [plain, staff] = [await until("Lin here"), await until("Lin here", { staff: true })];
  for (const forStaff of ["A regular", "user_request"]) {
    expect(JSON.stringify(staff)).toContain(forStaff);
    expect(JSON.stringify(plain)).not.toContain(forStaff);
  }
});

test("an unknown conversation or a bad offset is refused", async () => {
  const { follow, until } = await followedDesk();
  await expect(follow("nothing").next()).rejects.toMatchObject({ code: "unknown_conversation" });
  for (const after of [-1, 1.5, Number.NaN, "3"]) {
    await expect(until(PARKING, { after })).rejects.toThrow("`after`");
  }
});

test("a loop ends with its signal, with the customer's erasure, and with close", async () => {
  const rapport = await openRapport({ dir: await testWorkspace() });
  async function waiting(customer: string, signal?: AbortSignal) {
    const { conversation } = await rapport.chat({ customer, text: "Hello" });
    const updates = rapport.conversations.follow(conversation, { signal });
    while ((await updates.next()).value.role !== "agent");
    return { next: updates.next(), updates };
  }
  const stop = new AbortController();
  const stopped = await waiting("u1", stop.signal);
  const [erased, closed] = [await waiting("u2"), await waiting("u3")];

  stop.abort();
  expect((await stopped.next).done).toBe(true);
  await rapport.memory.erase("u2");
  expect((await erased.next).value.type).toBe("erased");
  expect((await erased.updates.next()).done).toBe(true);
  await rapport.close();
  expect((await closed.next).done).toBe(true);
});
