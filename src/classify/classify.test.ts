import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../testing/store.js";
import { crossValidate, FewShot, fitClassifier, loadClassifier, saveClassifier } from "./index.js";

const texts = {
  billing: ["send the invoice", "my invoice is wrong", "invoice copy please", "开发票", "发票抬头"],
  parking: ["where is parking", "parking costs", "is parking covered", "停车场在哪", "停车收费"],
};
const vectors = { billing: Float32Array.of(1, 0), parking: Float32Array.of(0, 1) };
const examples = Object.entries(texts).flatMap(([label, list]) =>
  list.map((text) => ({ text, label, vector: vectors[label] })),
);

test("terms alone read typing mistakes and traditional characters", async () => {
  const classifier = await fitClassifier(examples);
  expect(classifier.predict({ text: "INVOYCE" }).label).toBe("billing");
  expect(classifier.predict({ text: "有停車位嗎" }).label).toBe("parking");
});

test("the embedding is read only from the embedder of the fit", async () => {
  const classifier = await fitClassifier(examples, { embedder: "ours" });
  const classify = (id) =>
    classifier.classify({ text: "qqq" }, { id, embed: async () => [vectors.parking] });
  expect(await classify("ours")).toMatchObject({ head: "embedding", label: "parking" });
  expect((await classify("ours")).confidence).toBeGreaterThan(0.8);
  expect((await classify("another")).head).toBe("terms");
});

test("the fit finds the true shares of a text with mixed labels", async () => {
  const mixed = [..."aaab"].map((label) => ({ text: "same", label }));
  const { probabilities } = (await fitClassifier(mixed, { cost: 5 })).predict({ text: "same" });
  expect(probabilities.a).toBeCloseTo(0.74, 1);
});

test("saved weights hold no word, and predict as before", async () => {
  const classifier = await fitClassifier(examples, { embedder: "ours" });
  const file = join(temporaryFolder(), "test.weights.json");
  saveClassifier(file, classifier, "Test rows.");
  expect(readFileSync(file, "utf8")).not.toMatch(/invoice|发票/);
  for (const input of [{ text: "an invoice" }, { text: "停车", vector: vectors.billing }]) {
    const { billing } = classifier.predict(input).probabilities;
    expect(loadClassifier(file).predict(input).probabilities.billing).toBeCloseTo(billing, 1);
  }
});

test("cross-validation judges a row with a fit that never saw it", async () => {
  const odd = { text: "parking parking", label: "odd" };
  const results = await crossValidate([odd, ...examples]);
  expect(results.map(({ example }) => example)).toEqual([odd, ...examples]);
  expect(results[0].terms.probabilities).not.toHaveProperty("odd");
});

test("a few-shot match is confident only near its examples", async () => {
  const fewShot = await FewShot.fit(examples);
  expect(fewShot.match({ text: "I need an invoice" }).confidence).toBeGreaterThan(0.8);
  for (const text of ["where is the sauna", "", "？"]) {
    expect(fewShot.match({ text }).confidence).toBeLessThan(0.3);
  }
});
