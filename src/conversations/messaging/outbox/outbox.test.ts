import { describe, expect, test } from "vitest";
import { openTestApp } from "../../../../testing/app.js";
import { openChannel } from "../../../../testing/channel.js";
import { PARKING } from "../../../../testing/desk.js";
import { NotSentError } from "../../../messaging/index.js";

const POOL = "When does the pool open?";
const HOUR = 3_600_000;
const textsOf = (pieces) => pieces.map(({ text }) => text);
const statesOf = async (line) => (await line.deliveries()).deliveries.map(({ state }) => state);
const reasonsOf = async ({ app }) =>
  (await app.conversations.desk.list()).items.map(({ reason }) => reason);

test("a reply goes out with the notice, formatted and split, and staff see how far it got", async () => {
  const line = await openChannel({
    limits: { format: "whatsapp", length: { most: 140, unit: "characters" } },
  });
  const [notice, answer] = await line.write(PARKING);
  expect([notice.text, answer.text]).toEqual([
    expect.stringContaining("an AI assistant"),
    expect.stringContaining("$29"),
  ]);
  expect(textsOf(await line.reply("**Level 2**"))).toEqual(["*Level 2*"]);

  await line.receive(
    { kind: "status", key: notice.key, state: "read" },
    { kind: "status", id: "sent-2", state: "delivered" },
    { kind: "status", id: "sent-3", state: "read" },
    { kind: "status", id: "sent-3", state: "delivered" },
    { kind: "status", id: "somebody else's", state: "failed" },
  );
  expect(await statesOf(line)).toEqual(["delivered", "read"]);
});

test("a throttled reply waits as long as it was told, and nothing overtakes it", async () => {
  const line = await openChannel();
  line.faults.push(new NotSentError("Too many.", { retryAfterMs: HOUR }));
  expect(await line.write(PARKING)).toEqual([]);
  expect(await line.write(POOL)).toEqual([]);
  expect(await line.wait(HOUR / 2)).toEqual([]);
  expect((await line.deliveries()).deliveries[0]).toMatchObject({ cause: "Too many." });
  expect(textsOf(await line.wait(HOUR / 2))).toEqual([
    expect.stringContaining("$29"),
    expect.stringContaining("7 am"),
  ]);
});

test("a refused reply holds up no other, reaches the inbox, and can be sent again", async () => {
  const line = await openChannel();
  line.faults.push(new NotSentError("15550100 has blocked you."));
  await line.write(PARKING);
  await line.write("👍", { other: "reaction" });
  const [{ lastError, state }] = await line.app.conversations.messaging.status();
  expect([state, lastError.message]).toEqual(["failing", "… has blocked you."]);
  expect(await line.write(POOL)).toHaveLength(1);
  const [failed] = (await line.deliveries()).deliveries;
  expect(failed).toMatchObject({ state: "failed", cause: "15550100 has blocked you." });
  expect(await reasonsOf(line)).toEqual(["undelivered"]);

  await line.app.conversations.messaging.sendAgain(await line.conversation(), failed.offset);
  expect(textsOf(await line.wait(0))).toEqual([expect.stringContaining("$29")]);
  expect(await reasonsOf(line)).toEqual([]);
});

test("a failure that is reported later counts once, however often it is reported", async () => {
  const line = await openChannel();
  const [first] = await line.write(PARKING);
  const bounce = {
    kind: "status",
    key: first.key,
    state: "failed",
    cause: "Mailbox full",
  } as const;
  await line.receive(bounce);
  const [{ offset, cause }] = (await line.deliveries()).deliveries;
  expect(cause).toBe("Mailbox full");
  await line.app.conversations.messaging.sendAgain(await line.conversation(), offset);
  const [second] = await line.wait(0);
  expect(second.key).not.toBe(first.key);
  await line.receive(bounce);
  expect(await statesOf(line)).toEqual(["sent"]);
});

describe("a send whose outcome is unknown", () => {
  test("is not repeated once the service has reported it", async () => {
    const line = await openChannel({ limits: { repeats: "reports" } });
    line.faults.push("lost");
    const [{ key }] = await line.write(PARKING);
    expect(await line.wait(30_000)).toEqual([]);
    await line.receive({ kind: "status", key, state: "delivered" });
    expect(await line.wait(HOUR)).toEqual([]);
    expect(await statesOf(line)).toEqual(["delivered"]);
  });

  test("waits for the report afresh after a restart, since none could arrive meanwhile", async () => {
    const limits = { repeats: "reports" } as const;
    const before = await openChannel({ limits });
    before.faults.push("lost");
    await before.write(PARKING);
    await before.app.store.write(async (tx) => {
      for (const table of ["outbox", "jobs"])
        await tx.updateTable(table).set({ due_at: 0 }).execute();
    });
    const after = await openChannel({ limits, dir: before.app.dir });
    expect(await after.wait(0)).toEqual([]);
    expect(await after.wait(61_000)).toHaveLength(1);
  });

  test.each([
    ["lost", true],
    [new Error("Timed out"), false],
  ] as const)("is asked about where the service can say: %s", async (fault, wasSent) => {
    const line = await openChannel({ adapter: { wasSent: async () => wasSent } });
    line.faults.push(fault);
    await line.write(PARKING);
    await line.wait(HOUR);
    expect(line.sent).toHaveLength(1);
    expect((await line.deliveries()).deliveries).toMatchObject([
      { state: "sent", mayBeDoubled: false },
    ]);
  });

  test("is not given up because the process keeps dying over it", async () => {
    const line = await openChannel();
    line.faults.push(...Array(4).fill(new NotSentError("Down.", { retryAfterMs: HOUR })));
    await line.write(PARKING);
    for (let crash = 0; crash < 4; crash++) {
      await line.app.store.write((tx) =>
        tx.updateTable("outbox").set({ state: "sending" }).execute(),
      );
      await line.wait(HOUR);
      await line.wait(HOUR / 2);
    }
    expect((await line.deliveries()).deliveries).toMatchObject([
      { state: "sent", mayBeDoubled: true },
    ]);
  });

  test("outlasts a run of timeouts where the service reports none of them as delivered", async () => {
    const line = await openChannel({ limits: { repeats: "reports" } });
    line.faults.push(...Array(5).fill(new Error("Timed out")));
    await line.write(PARKING);
    for (let hours = 0; hours < 7; hours++) await line.wait(HOUR);
    expect(line.sent).toHaveLength(1);
    expect(await statesOf(line)).toEqual(["sent"]);
  });

  test("goes again twice where nothing can tell, under one key, and is then left to staff", async () => {
    const line = await openChannel();
    line.faults.push("lost", "lost", "lost");
    await line.write(PARKING);
    for (let hours = 0; hours < 5; hours++) await line.wait(HOUR);
    expect(line.sent.map(({ key }) => key)).toEqual(Array(3).fill(line.sent[0].key));
    expect((await line.deliveries()).deliveries).toMatchObject([
      { state: "unknown", mayBeDoubled: true },
    ]);
    expect(await reasonsOf(line)).toEqual(["undelivered"]);
  });
});

describe("the reply window", () => {
  test("once closed, holds replies until the customer writes, and sends the template once", async () => {
    let templates = 0;
    const line = await openChannel({
      limits: { window: { ms: 24 * HOUR } },
      adapter: { sendTemplate: async () => void templates++ },
    });
    await line.write(PARKING);
    await line.wait(25 * HOUR);
    expect((await line.deliveries()).window).toMatchObject({ isOpen: false, hasTemplate: true });
    expect([...(await line.reply("One")), ...(await line.reply("Two"))]).toEqual([]);
    expect([templates, await statesOf(line)]).toEqual([1, ["sent", "waiting", "waiting"]]);
    expect(textsOf(await line.write("Yes?"))).toEqual(["One", "Two"]);
  });

  test("counts the pieces that a service allows", async () => {
    const line = await openChannel({ limits: { window: { ms: HOUR, pieces: 2 } } });
    await line.write(PARKING);
    expect(textsOf([...(await line.reply("One")), ...(await line.reply("Two"))])).toEqual(["One"]);
    expect(textsOf(await line.write("And?"))).toEqual(["Two"]);
  });

  test("is closed when the service says so afterwards", async () => {
    const line = await openChannel({ limits: { window: { ms: HOUR } } });
    await line.write(PARKING);
    const [{ key }] = await line.reply("One");
    const closed = { kind: "status", key, state: "window_closed" } as const;
    expect(await line.receive(closed)).toEqual([]);
    expect(textsOf(await line.write("Hello?"))).toEqual(["One"]);
    expect(await line.receive(closed)).toEqual([]);
  });
});

test("a reply that is forgotten before it leaves is never sent", async () => {
  const line = await openChannel();
  line.faults.push(new NotSentError("Down.", { retryAfterMs: HOUR }));
  await line.write(PARKING);
  const { customers } = line.app;
  const customer = await customers.find("line:15550100");
  await customers.forget(
    customer,
    (await customers.messages(customer)).map(({ id }) => id),
  );
  expect(await line.wait(HOUR)).toEqual([]);
  expect(await statesOf(line)).toEqual(["withdrawn"]);
});

test("a reply that staff write on a server goes out by the program that has the adapter", async () => {
  const line = await openChannel();
  await line.write(PARKING);
  const server = await openTestApp({ dir: line.app.dir });
  await server.conversations.desk.reply(await line.conversation(), "Ann", "Level 2");
  await server.jobs.drain({ all: true });
  expect(textsOf(await line.wait(0))).toEqual(["Level 2"]);
});
