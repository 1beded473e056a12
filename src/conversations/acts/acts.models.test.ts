import { afterAll, expect, test } from "vitest";
import { actCases } from "../../../testing/act-cases.js";
import { realModels } from "../../../testing/local-models.js";
import { readActs } from "./index.js";

const models = await realModels({ rerank: false });
afterAll(() => models.close());

test("the shipped weights were fitted on the built-in embedder", async () => {
  const { by } = await readActs({ text: "hello", asked: "nothing" }, models.builtInEmbedder());
  expect(by).toBe("embedding");
});

actCases(() => models.builtInEmbedder());
