import { expect, it } from "vitest";
import { openTestMemory } from "../../../testing/memory.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../../testing/models.js";
import { estimateTokens } from "../../text/index.js";
import { recentWindow } from "./window.js";

const policy = { recentTokens: 90, summaryTokens: 60, recallTokens: 80, learn: [] };

it("keeps the latest messages that fit, and the start of one that is too long", () => {
  const messages = ["one", "two", "three"].map((text) => ({ text }));
  expect(recentWindow(messages, { recentTokens: 11 })).toEqual(messages.slice(1));
  expect(recentWindow(messages, { recentTokens: 99 })).toEqual(messages);
  expect(recentWindow([{ text: "long ".repeat(50) }], { recentTokens: 7 })).toEqual([
    { text: "long long" },
  ]);
  expect(recentWindow(messages, { recentTokens: 0 })).toEqual([]);
});

it("holds as much for a prompt at turn 500 as at turn 50", { timeout: 60_000 }, async () => {
  const { say, jobs, recall, policy } = await openTestMemory();
  const said = [];
  const sizes = [];
  for (let turn = 1; turn <= 500; turn++) {
    const text = `Could parcel ${turn} be sent to the depot at gate ${turn % 7} before the weekend?`;
    said.push(
      ...(await say(
        "u1",
        text,
        `Parcel ${turn} is booked for the depot, and leaves on the evening van.`,
      )),
    );
    if (turn !== 50 && turn !== 500) continue;
    await jobs.drain();
    const window = recentWindow(said, policy);
    const { recalled, summary } = await recall("u1", "which parcel went to the depot?", {
      exclude: window.map(({ id }) => id),
    });
    expect(summary?.by).toBe("extract");
    sizes.push(
      estimateTokens([...window, ...recalled, summary].map(({ text }) => text).join("\n")),
    );
  }
  expect(Math.abs(sizes[1] / sizes[0] - 1)).toBeLessThan(0.1);
});

async function talk({ say, jobs }, turns = 8) {
  const said = await say("u1", "Order 7781 arrived with a torn sleeve.", "Sorry to hear it.");
  for (let turn = 0; turn < turns; turn++) {
    said.push(...(await say("u1", "ok thanks", "You are welcome. Is there anything else today?")));
    await jobs.drain();
  }
  return said;
}

it("extracts what has left the window, and names its messages", async () => {
  const memory = await openTestMemory({ policy });
  const [first] = await talk(memory);
  const { summary } = await memory.recall("u1", "hello");
  expect(summary?.text).toContain("customer: Order 7781 arrived with a torn sleeve.");
  expect(summary?.text).not.toContain("thanks");
  expect(summary?.messageIds).toContain(first.id);
  expect((await memory.recall("u1", "hello", { conversation: "new" })).summary).toBeNull();
});

it("gives the model its notes and only the new messages, and bounds what it writes", async () => {
  const chat = scriptedByPurpose({ "memory.summary": `Torn sleeve. ${"And more. ".repeat(99)}` });
  const memory = await openTestMemory({ chat, policy });
  await talk(memory);
  expect(promptOf(chat.requests.at(-1))).toContain("Notes so far:\nTorn sleeve.");
  expect(promptOf(chat.requests.at(-1))).not.toContain("7781");
  const { summary } = await memory.recall("u1", "hello");
  expect(summary?.by).toBe("model");
  expect(estimateTokens(summary.text)).toBeLessThanOrEqual(policy.summaryTokens);
});

it("extracts while the model is down", async () => {
  const memory = await openTestMemory({
    chat: scriptedByPurpose({ "memory.summary": modelDown() }),
    policy,
  });
  await talk(memory);
  expect((await memory.recall("u1", "hello")).summary).toMatchObject({
    by: "extract",
    text: expect.stringContaining("7781"),
  });
});
