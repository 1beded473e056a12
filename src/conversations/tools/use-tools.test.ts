import { expect, test } from "vitest";
import { openShop } from "../../../testing/flows.js";
import { modelDown, scriptedModel } from "../../../testing/models.js";
import { startSite } from "../../../testing/web.js";

const QUESTION = "What do I owe on A-4471?";
const calls = (name) => ({ toolCalls: [{ name, input: { order: "A-4471" } }] });

async function open(steps, most = 2) {
  const site = await startSite(() => ({ total: "$73" }));
  const agent = `memory: { learn: [], summaryTokens: 0 }\ntools: { use: [find_order, hold], steps: ${most} }`;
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

async function askToHold(steps) {
  const { app, site } = await open(steps, 4);
  const { reply, conversation } = await app.say("Can you hold A-4471?");
  expect(reply).toContain("member of staff");
  expect(site.requests).toEqual([]);
  const { history } = app.conversations;
  const events = async () => history.events(await history.get(conversation));
  /** Gives what the customer is told of it. */
  async function decide(approve) {
    const before = (await events()).length;
    const [{ id }] = await app.runs.approvals.list({ status: "pending" });
    await app.runs.approvals.decide(id, { approve, by: "Ana" });
    await app.jobs.drain();
    return (await events()).slice(before).map(({ text }) => text);
  }
  return { app, site, decide };
}

test.each([
  ["what came of it", ["The deposit is $73."], /has been done.\nThe deposit is \$73.$/],
  ["no figure that the tool did not give", ["It is $37.", "It is $38."], /has been done.$/],
  ["that it was done, though the model asks for it again", [calls("hold")], /has been done.$/],
  ["that it was done, though the model is down", [modelDown()], /has been done.$/],
])("after an approval, the customer is told %s", async (_, after, told) => {
  const { app, site, decide } = await askToHold([calls("hold"), ...after]);
  expect(await decide(true)).toEqual([expect.stringMatching(told)]);
  expect(await app.runs.approvals.list({ status: "pending" })).toEqual([]);
  expect(site.requests).toHaveLength(1);
});

test("a refused call is not made, and no model words the refusal", async () => {
  const { site, decide } = await askToHold([calls("hold")]);
  expect(await decide(false)).toEqual([expect.stringContaining("not carried out")]);
  expect(site.requests).toEqual([]);
});

test("the outcome arrives though the customer has written since", async () => {
  const { app, decide } = await askToHold([calls("hold"), "You're welcome.", "It is $73."]);
  await app.say("Thanks!");
  expect(await decide(true)).toEqual([expect.stringContaining("It is $73.")]);
});

test.each([
  [true, "Both are held.", /has been done.\nBoth are held.$/, 2],
  [false, "Only the first is held.", /^Only the first is held.$/, 1],
])("a second risky call gets a decision of its own: %s", async (approve, written, told, made) => {
  const toolCalls = ["A-4471", "B-2210"].map((order) => ({ name: "hold", input: { order } }));
  const { site, decide } = await askToHold([{ toolCalls }, written]);
  expect(await decide(true)).toEqual([]);
  expect(site.requests).toHaveLength(1);
  expect(await decide(approve)).toEqual([expect.stringMatching(told)]);
  expect(site.requests).toHaveLength(made);
});
