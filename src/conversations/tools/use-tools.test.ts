import { expect, test } from "vitest";
import { openShop } from "../../../testing/flows.js";
import { scriptedModel } from "../../../testing/models.js";
import { startSite } from "../../../testing/web.js";

const QUESTION = "What do I owe on A-4471?";
const calls = (name) => ({ toolCalls: [{ name, input: { order: "A-4471" } }] });

async function open(steps) {
  const site = await startSite(() => ({ total: "$73" }));
  const agent =
    "memory: { learn: [], summaryTokens: 0 }\ntools: { use: [find_order, hold], steps: 2 }";
  const files = { "agents/default.yaml": agent };
  return { site, app: await openShop(site.url, scriptedModel(steps), { files }) };
}

test("a tool's result is a source, and a figure that it lacks is rewritten", async () => {
  const { app } = await open([calls("find_order"), "You owe $37.", "You owe $73."]);
  expect(await app.say(QUESTION)).toMatchObject({ reply: "You owe $73.", source: "model" });
});

test("a turn that uses up its steps abstains", async () => {
  const { app, site } = await open([calls("find_order"), calls("find_order")]);
  expect((await app.say(QUESTION)).outcome).toBe("abstained");
  expect(site.requests).toHaveLength(1);
});

test.each([
  [true, /has been done/, 1],
  [false, /not carried out/, 0],
])("a risky call waits for a person: %s", async (approve, told, made) => {
  const { app, site } = await open([calls("hold")]);
  const { reply, conversation } = await app.say("Can you hold A-4471?");
  expect(reply).toContain("member of staff");
  expect(site.requests).toEqual([]);
  const [{ id }] = await app.runs.approvals.list();
  await app.runs.approvals.decide(id, { approve, by: "Ana" });
  await app.jobs.drain();
  const { history } = app.conversations;
  expect((await history.events(await history.get(conversation))).at(-1).text).toMatch(told);
  expect(site.requests).toHaveLength(made);
});
