import { expect, it, onTestFinished, vi } from "vitest";
import { openApp } from "../../src/app.js";
import { builtIn } from "../../src/models/local/built-in.js";
import { openTestApp, testWorkspace } from "../app.js";
import { hashEmbedder } from "../models.js";

const OLD = "paraphrase-multilingual-MiniLM-L12-v2@e8f8c21";
const TOLD = "The shower on the third floor was cold";

/** A workspace with the vectors of 0.1.0, opened with an embedder that indexes only once let go. */
async function upgraded() {
  const files = { "knowledge/pets.md": "# Pets\n\nDogs are welcome in every room." };
  const dir = await testWorkspace({ files });
  const before = await openTestApp({ dir, models: { embedder: hashEmbedder({ id: OLD }) } });
  await before.say(TOLD);
  await before.jobs.drain();

  const real = hashEmbedder({ id: builtIn.embedding.id });
  let letGo = () => {};
  const held = new Promise((resolve) => {
    letGo = resolve;
  });
  async function embed(texts, priority) {
    if (priority === "bulk") await held;
    return real.embed(texts);
  }
  const app = await openApp({ dir, models: { embedder: { id: real.id, embed } } });
  onTestFinished(() => {
    letGo();
    return app.close();
  });
  const customer = await app.customers.ensure("u1");
  const modelsIn = async (table) =>
    (await app.store.db.selectFrom(table).select("model").execute()).map(({ model }) => model);
  return { app, customer, letGo, modelsIn };
}

it("searches by words while a worker makes the vectors of 0.1.0 again", async () => {
  const { app, customer, letGo, modelsIn } = await upgraded();
  app.jobs.start();
  const ask = () => app.knowledge.search("are dogs welcome?");
  expect(await ask()).toMatchObject({ answerable: true, method: "keywords" });
  expect((await app.memory.search(customer, "cold shower"))[0].text).toBe(TOLD);
  expect(await modelsIn("knowledge_vectors")).toEqual([OLD]);
  expect(await modelsIn("memories")).toContain(OLD);

  letGo();
  const isDone = async () => {
    expect(await modelsIn("knowledge_vectors")).toEqual([builtIn.embedding.id]);
    expect(await modelsIn("memories")).not.toContain(OLD);
  };
  await vi.waitFor(isDone, { timeout: 120_000 });
  expect(await ask()).toMatchObject({ answerable: true, method: "hybrid" });
});

it("with no worker, a search of a customer's memory has their vectors made again", async () => {
  const { app, customer, letGo, modelsIn } = await upgraded();
  letGo();
  await app.jobs.drain();
  expect(await modelsIn("memories")).toContain(OLD);
  await app.memory.search(customer, "cold shower");
  await app.jobs.drain();
  expect(await modelsIn("memories")).not.toContain(OLD);
});
