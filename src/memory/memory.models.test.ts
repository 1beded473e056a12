import { afterAll, beforeAll, expect, it } from "vitest";
import { realModels } from "../../testing/local-models.js";
import { openTestMemory } from "../../testing/memory.js";

let models: Awaited<ReturnType<typeof realModels>>;
beforeAll(async () => {
  models = await realModels({ rerank: false });
});
afterAll(() => models.close());

async function remembered() {
  const opened = await openTestMemory({ embedder: models.embedder() });
  const said = `The air conditioning rattled all night|I have a chemistry exam on Friday|我去年离婚了|
    My parcel arrived with a torn sleeve|I have a cat|My wife loves the spa`;
  for (const [index, text] of said.split(/\|\s*/).entries())
    await opened.say("u1", text, "Noted.", `c${index}`);
  await opened.jobs.drain();
  return opened;
}

it("recalls by meaning and across languages, and leaves the rest out", async () => {
  const { recall } = await remembered();
  const texts = async (text: string) => (await recall("u1", text)).recalled.map((hit) => hit.text);
  expect(await texts("空调晚上还会响吗")).toEqual(["The air conditioning rattled all night"]);
  expect(await texts("I finally got my test results")).toContain(
    "I have a chemistry exam on Friday",
  );
  expect(await texts("What time is breakfast served?")).toEqual([]);
});

it("forgets a subject that was told in the other language, and only that", async () => {
  const { memory, customers, everything } = await remembered();
  const { messageIds } = await memory.forgetAbout(await customers.ensure("u1"), "my divorce");
  expect(await everything("u1")).not.toContain("离婚");
  expect(messageIds).toHaveLength(2);
});

it("forgets a later reply that put the subject in other words", async () => {
  const { say, memory, customers, everything } = await remembered();
  await say(
    "u1",
    "Hello again",
    "How have you been since the separation from your husband?",
    "later",
  );
  await memory.forgetAbout(await customers.ensure("u1"), "my divorce");
  const left = await everything("u1");
  expect(left).not.toContain("separation");
  expect(left).toContain("Hello again");
});
