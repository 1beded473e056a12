import { expect, test } from "vitest";
import { openChannel } from "../../../testing/channel.js";
import { PARKING, UNKNOWN } from "../../../testing/desk.js";
import { FRONT_DESK_FILES, refundTalk } from "../../../testing/front-desk.js";

async function drafting() {
  const line = await openChannel({ draft: true, files: FRONT_DESK_FILES });
  const { history, desk, requests } = line.app.conversations;
  async function sendDraft() {
    const events = await history.events(await history.get(await line.conversation()));
    await line.reply(events.findLast(({ suggested }) => suggested).text);
  }
  async function decide() {
    const [{ id }] = (await requests.list({ state: "open" })).requests;
    await requests.decide(id, { state: "done", by: "Wu" });
  }
  const reasons = async () => (await desk.list()).items.map(({ reason }) => reason);
  return { ...line, sendDraft, decide, reasons };
}

test("a conversation leaves the inbox once its draft is sent and its request decided, in any order", async () => {
  const line = await drafting();
  const orders = [
    ["LH-48213", line.sendDraft, "request", line.decide],
    ["LH-70001", line.decide, "draft", line.sendDraft],
  ] as const;
  for (const [booking, first, left, second] of orders) {
    for (const text of refundTalk(booking)) {
      await line.write(text);
      if (text !== "yes") await line.sendDraft();
    }
    await first();
    expect(await line.reasons()).toEqual([left]);
    await second();
    expect(await line.reasons()).toEqual([]);
  }
});

test("a drafted answer gives the topic, and a drafted 'I don't know' is to be fixed", async () => {
  const line = await drafting();
  await line.write(PARKING);
  await line.write(UNKNOWN[0]);
  const topics = await line.app.store.db.selectFrom("conversations").select("topic").execute();
  expect(topics).toEqual([{ topic: "document:Parking" }]);
  expect((await line.app.insights.unanswered()).groups).toMatchObject([{ question: UNKNOWN[0] }]);
});
