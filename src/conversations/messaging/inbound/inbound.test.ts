import { expect, test, vi } from "vitest";
import { openChannel } from "../../../../testing/channel.js";
import { PARKING } from "../../../../testing/desk.js";
import { CRISIS } from "../../../../testing/server.js";

async function eventsOf({ app, conversation }) {
  const { history } = app.conversations;
  return history.events(await history.get(await conversation()));
}

test("messages that repeat and overtake each other are read once, in the order of writing", async () => {
  const line = await openChannel();
  const first = line.message("Hello", { at: 1000 });
  const second = line.message(PARKING, { at: 2000 });
  await line.post(second, second);
  expect(await line.receive(first)).toHaveLength(1);
  expect(await line.receive(first, second)).toEqual([]);
  const said = (await eventsOf(line)).filter(({ role }) => role === "customer");
  expect(said.map(({ text }) => text)).toEqual(["Hello", PARKING]);
});

test("a repeat that comes after an erasure brings nobody back", async () => {
  const line = await openChannel();
  const message = line.message(PARKING);
  await line.receive(message);
  const { customers } = line.app;
  await customers.erase(await customers.find("line:15550100"));
  expect(await line.receive(message)).toEqual([]);
  expect((await customers.list()).customers).toEqual([]);
});

test("what is no ordinary message gets a sensible reading", async () => {
  const line = await openChannel();
  const cases = [
    ["opening", "", /How can I help/],
    ["sticker", "😀", /I'm here if you need/],
    ["reaction", "👍", /^$/],
    ["unsupported", "", /tell me in words/],
    ["location", "31.23, 121.47", /Thank you for telling me/],
    ["edit", PARKING, /\$29/],
    [undefined, `${PARKING}${" ".repeat(9000)}Bye`, /\$29/],
    [undefined, "怎么开发票？", /前台/],
    ["sticker", "", /随时找我/],
    [undefined, "Thanks", /不客气/],
    [undefined, `Thanks! ${PARKING}`, /^The closest.*\$29/s],
  ] as const;
  for (const [other, text, reply] of cases) {
    expect((await line.write(text, { other }))[0]?.text ?? "", other).toMatch(reply);
  }
});

test("a channel that drafts sends nothing but what danger calls for", async () => {
  const line = await openChannel({ draft: true });
  const { desk } = line.app.conversations;
  expect(await line.write(PARKING)).toEqual([]);
  expect((await eventsOf(line)).at(-1)).toMatchObject({ type: "note", suggested: true });
  expect((await desk.list()).items).toMatchObject([{ reason: "draft" }]);
  await line.write("When does the pool open?");
  expect((await eventsOf(line)).at(-1).text).toMatch(/\$29.*7 am/s);
  expect(await line.write("agent please")).toEqual([]);
  expect((await desk.list()).items).toMatchObject([{ reason: "user_request" }]);
  expect((await line.write(CRISIS))[0].text).toContain("988");
});

test("a service with its own inbox gets the handoff, and its staff silence the agent", async () => {
  const summaries: string[] = [];
  const line = await openChannel({
    adapter: { handOver: async (_, summary) => void summaries.push(summary) },
  });
  await line.write("agent please", { withStaff: false });
  expect(summaries).toEqual([expect.stringContaining("agent please")]);
  expect(await line.write(PARKING, { withStaff: true })).toEqual([]);
  expect((await line.write(CRISIS, { withStaff: true }))[0].text).toContain("988");

  const staff = (action, text = "") => ({ ...line.message(text), kind: "staff", action }) as const;
  expect(await line.receive(staff("replied", "I am here."), staff("resolved"))).toEqual([]);
  expect(await eventsOf(line)).toContainEqual(
    expect.objectContaining({ role: "operator", text: "I am here." }),
  );
  expect((await line.write(PARKING, { withStaff: false }))[0].text).toContain("$29");
});

test("a feed that breaks is shown as failing, and goes on from its cursor", async () => {
  const cursors: unknown[] = [];
  const line = await openChannel({
    adapter: {
      async listen(feed, signal) {
        cursors.push(feed.cursor);
        await feed.store([line.message(PARKING, { id: "same" })], "7");
        if (cursors.length === 1) throw new Error("The connection dropped.");
        await new Promise((stop) => signal.addEventListener("abort", stop));
      },
    },
  });
  line.app.conversations.messaging.feeds.start();
  await vi.waitFor(() => expect(cursors).toEqual([undefined, "7"]), 60_000);
  await line.wait(0);
  expect(line.sent).toHaveLength(1);
  const [{ lastError }] = await line.app.conversations.messaging.status();
  expect(lastError.message).toBe("The connection dropped.");
});

test("a service's own staff are given the request that a flow filed", async () => {
  const notes: string[] = [];
  const flow = `flows: { book: { title: booking, words: [book], steps: [{ confirm: "Book?" }, { desk: Book a class. }, { end: Done. }] } }`;
  const line = await openChannel({
    files: { "agents/default.yaml": flow },
    adapter: { handOver: async (_, note) => void notes.push(note) },
  });
  for (const text of ["I want to book", "yes"]) await line.write(text);
  expect(notes).toEqual([expect.stringMatching(/^Book a class/)]);
});

test("a service's own inbox is told when our staff hand back or resolve", async () => {
  const told: boolean[] = [];
  const line = await openChannel({
    adapter: {
      handOver: async () => {},
      handBack: async (_, isResolved) => void told.push(isResolved),
    },
  });
  const { desk } = line.app.conversations;
  for (const release of ["handBack", "resolve"]) {
    await line.write("agent please");
    await desk[release](await line.conversation(), "Ann");
    await line.wait(0);
  }
  expect(told).toEqual([false, true]);
});

test("the gate reads all that the sender wrote, and nothing that they quoted", async () => {
  const line = await openChannel();
  const signed = (text, signature) => ({ original: `${text}\n${signature}`, signature });
  const cases = [
    [PARKING, signed(PARKING, `Sent from my phone\n${CRISIS}`), /988/],
    [`${"The room was fine. ".repeat(4000)}${CRISIS}`, {}, /988/],
    [CRISIS, { other: "sticker" }, /988/],
    [PARKING, signed(PARKING, "Kind regards,\nLi Na\nHead of Sales"), /\$29/],
    [PARKING, { original: `${PARKING}\n> ${CRISIS}` }, /\$29/],
  ] as const;
  for (const [index, [text, more, reply]] of cases.entries()) {
    const from = { sender: { id: `s${index}` }, address: { id: `s${index}` } };
    expect((await line.write(text, { ...from, ...more }))[0]?.text, `${index}`).toMatch(reply);
  }
});
