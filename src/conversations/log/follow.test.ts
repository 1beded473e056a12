import { expect, test } from "vitest";
import { openDesk, PARKING } from "../../../testing/desk.js";

test("a stream that is open during a merge of customers goes on", async () => {
  const { say, customers, conversations } = await openDesk();
  const { history, desk } = conversations;
  const { conversation } = await say(PARKING);
  const leaving = new AbortController();
  const stream = history.follow(await history.get(conversation), 0, leaving.signal);
  await stream.next();
  await customers.merge(await customers.ensure("u1"), await customers.ensure("u2"));
  await desk.reply(conversation, "Wu", "Hello again.");
  const texts: string[] = [];
  for await (const { role, text } of stream) {
    texts.push(text);
    if (role === "operator") leaving.abort();
  }
  expect(texts.at(-1)).toBe("Hello again.");
});
