import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { realModels } from "../../../testing/local-models.js";
import { dot } from "../../search/index.js";
import { readEntry } from "./cache.js";
import { createLocalModels } from "./index.js";
import { ModelThread } from "./model-thread.js";
import { entryOf } from "./prepare.js";
import { loadTokenizer } from "./tokenizer.js";

let models: Awaited<ReturnType<typeof realModels>>;
beforeAll(async () => {
  models = await realModels();
});
afterAll(() => models.close());

const texts = ["Where is my parcel?", "我的快递到哪了", "The pool opens at seven."];

test("the embedder finds the same meaning in both languages", async () => {
  const [english, chinese, other] = await models.embedder().embed(texts);
  expect(english).toHaveLength(384);
  expect(dot(english, chinese)).toBeGreaterThan(0.45);
  expect(dot(english, other)).toBeLessThan(0.2);
});

test("the embedder does not take two texts for alike because both are short", async () => {
  const vectors = await models.embedder().embed(["refund", "my cat", "Tuesday", "蓝色", "parking"]);
  const cosines = vectors.flatMap((one, at) =>
    vectors.slice(0, at).map((other) => dot(one, other)),
  );
  expect(cosines.reduce((sum, cosine) => sum + cosine) / cosines.length).toBeLessThan(0.4);
});

test("the reranker prefers the passage that answers, and says when it is busy", async () => {
  const reranker = models.reranker();
  const passages = ["The pool opens at seven.", "游泳池早上七点开放。", "Parking is free."];
  const scoring = reranker.score("When does the pool open?", Array(6).fill(passages).flat());
  expect(reranker.busy).toBe(true);
  const [english, chinese, other] = await scoring;
  expect(reranker.busy).toBe(false);
  expect(Math.min(english, chinese)).toBeGreaterThan(other + 5);
});

test("onnxruntime-web gives the same vectors", async () => {
  const thread = new ModelThread();
  onTestFinished(() => thread.close());
  const model = await readEntry(entryOf("embedding", { provider: "local" }, process.env));
  const load = { job: "embedding", model, threads: 1, runtime: "onnxruntime-web" };
  expect(await thread.call("load", load)).toBe("onnxruntime-web");
  const web = await thread.call("embed", { id: model.id, texts, priority: "bulk" });
  const native = await models.embedder().embed(texts);
  for (const [at, vector] of web.entries()) expect(dot(vector, native[at])).toBeGreaterThan(0.99);
});

test("the lean tokenizer gives the library's own tokens", async () => {
  const { tokenizer } = await readEntry(entryOf("embedding", { provider: "local" }, process.env));
  const lean = loadTokenizer(tokenizer);
  const whole = new Tokenizer(JSON.parse(readFileSync(tokenizer, "utf8")), {});
  const lines = ["README.md", "README.zh.md"].flatMap((file) =>
    readFileSync(file, "utf8").split("\n"),
  );
  const written = fc.oneof(fc.constantFrom(...lines, "<mask> <s>"), fc.string({ unit: "binary" }));
  const agree = (text: string) => expect(lean.encode(text)).toEqual(whole.encode(text));
  fc.assert(
    fc.property(written, (text) => void agree(text)),
    { seed: 1, numRuns: 1000 },
  );
});

test("a model's own ONNX export loads, and the classifiers keep the built-in embedder", async () => {
  const embedding = { provider: "local", model: "Xenova/all-MiniLM-L6-v2" };
  const local = createLocalModels({ embedding, env: process.env });
  onTestFinished(() => local.close());
  await local.ready();
  const [parcel, like, unlike] = await local
    .embedder()
    .embed([texts[0], "Track my package", texts[2]]);
  expect(dot(parcel, like)).toBeGreaterThan(dot(parcel, unlike) + 0.3);
  expect(local.embedder().id).toMatch(/^Xenova\/all-MiniLM-L6-v2@/);
  expect(local.builtInEmbedder().id).toBe(models.embedder().id);
});

test("a process that never closes its models waits for its vector, then ends", () => {
  const script = `const { realModels } = await import("./testing/local-models.ts");
    const models = await realModels({ rerank: false });
    models.embedder().embed(["hello"]).then(([vector]) => console.log(vector.length));`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", timeout: 120_000 });
  expect(output).toContain("384");
});
