import { afterAll, beforeAll, expect, it } from "vitest";
import { CHANGES, NO_FACTS, valuesAfter } from "../../../testing/fact-cases.js";
import { realModels } from "../../../testing/local-models.js";
import { vectorsOf } from "./reading/scores.js";

let models: Awaited<ReturnType<typeof realModels>>;
beforeAll(async () => {
  models = await realModels({ rerank: false });
});
afterAll(() => models.close());

it("was fitted on the built-in embedder", async () => {
  expect(await vectorsOf(["I live in Leeds"], models.builtInEmbedder())).toHaveLength(1);
});

it.each([...CHANGES, ["I love jazz | I've switched to oat milk", ["jazz", "oat milk"]]])(
  "%s leaves %j",
  async (said, values) => {
    expect(await valuesAfter(said, models.builtInEmbedder())).toEqual(values);
  },
);

it.each(NO_FACTS)("%s stores nothing", async (said) => {
  expect(await valuesAfter(said, models.builtInEmbedder())).toEqual([]);
});
