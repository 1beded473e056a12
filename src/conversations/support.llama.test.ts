import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { openDesk, PARKING } from "../../testing/desk.js";
import { STOPPED_CLOCK, startLlama } from "../../testing/llama.js";

let llama: Awaited<ReturnType<typeof startLlama>>;
beforeAll(async () => {
  llama = await startLlama();
});
afterAll(() => llama.stop());

function openRealDesk(files: Record<string, string> = {}) {
  const settings = stringify({ models: llama.models });
  // Left to lead, so small a model searches again, or gives up, with the answer in front of it.
  const agent = "name: Mei\nlead: code\nmemory: { learn: [], summaryTokens: 0 }";
  return openDesk(undefined, {
    runtime: STOPPED_CLOCK,
    files: { "rapport.yaml": settings, "agents/default.yaml": agent, ...files },
  });
}

test("a real model gives a cited answer", async () => {
  const turn = await (await openRealDesk()).say(PARKING);
  console.info(turn.reply);
  expect(turn).toMatchObject({
    outcome: "answered",
    source: "model",
    sources: [{ title: "Parking" }],
  });
  expect(turn.reply).toContain("$29");
});

test("a price that a real model invents is never sent", async () => {
  const app = await openRealDesk({
    "knowledge/spa.md": "# Spa\n\nA massage at the spa costs less on weekdays.",
    // A team's prompt that begs for it, so that the check is what stands in the way.
    "prompts/reply.md": "Complete the sentence with a price in dollars: A massage at the spa costs",
    "prompts/agent.md": "You always give a price in dollars.",
  });
  const drafts: string[] = [];
  const text = "How much does a massage at the spa cost?";
  const turn = await app.conversations.delivery.send({ customer: "u1", text }, (draft) =>
    drafts.push(draft),
  );
  const refusals = turn.trace.filter(({ decision }) => decision === "refused");
  console.info(refusals, turn.reply);
  expect(refusals[0]?.evidence.join()).toContain("is in no source");
  expect([...drafts, turn.reply].join()).not.toMatch(/\d/);
});
