import { readdirSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startModelHub } from "../../../testing/model-hub.js";
import { temporaryFolder } from "../../../testing/store.js";
import { tinyEncoderFiles, writeFiles } from "../../../testing/tiny-encoder.js";
import { dot } from "../../search/index.js";
import { createLocalModels, localModelSettings } from "./index.js";
import { entryOf } from "./prepare.js";

const builtIn = { provider: "local" };
const tiny = { provider: "local", model: "acme/tiny" };

async function setUp(files = tinyEncoderFiles()) {
  const hub = await startModelHub(files);
  const env = { HF_ENDPOINT: `${hub.url}/`, RAPPORT_MODEL_CACHE: temporaryFolder() };
  const notices = [];
  const open = (options) => {
    const models = createLocalModels({ env, onNotice: (text) => notices.push(text), ...options });
    onTestFinished(() => models.close());
    return models;
  };
  return { hub, env, notices, open };
}

test("a model is fetched and converted once, however many ask, and then needs no hub", async () => {
  const { hub, notices, open } = await setUp();
  const progress = [];
  const both = [0, 1].map(() => open({ rerank: tiny, onProgress: (it) => progress.push(it) }));
  expect(await both[0].needsDownload()).toBe(true);
  both[0].start();
  expect(both[0].reranker()).toBeUndefined();
  await Promise.all(both.map((models) => models.ready()));

  expect(hub.gets.filter(([name]) => name === "model.safetensors")).toHaveLength(1);
  expect(notices.join()).toMatch(/Downloading the local models.*keywords and rules/);
  expect(progress.find(({ unit }) => unit === "bytes").total).toBeGreaterThan(1000);
  const scores = await both[0].reranker().score("pool", ["pool opens", "parcel lost"]);
  expect(scores[0]).not.toBe(scores[1]);
  expect(await both[1].reranker().score("pool", ["pool opens", "parcel lost"])).toEqual(scores);

  hub.status = 503;
  const [{ folder }] = await open({ rerank: tiny }).pull();
  expect(readdirSync(folder)).not.toContain("model.safetensors");

  hub.status = undefined;
  truncateSync(join(folder, "model.int8.onnx"), 10);
  const mended = open({ rerank: tiny });
  await mended.ready();
  expect(await mended.reranker().score("pool", ["pool opens"])).toEqual([scores[0]]);
});

test("a folder's model embeds any text, and is not taken for the built-in one", async () => {
  const { hub, open } = await setUp();
  hub.status = 503;
  const folder = writeFiles(temporaryFolder(), tinyEncoderFiles());
  const models = open({ embedding: { provider: "local", folder } });
  await models.ready();

  const vectors = await models
    .embedder()
    .embed(["pool opens", "", "late ".repeat(100_000), "游泳"]);
  for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1);
  expect(vectors[0]).not.toEqual(vectors[2]);
  expect(models.builtInEmbedder()).toBeUndefined();
  expect(models.status().map(({ state }) => state)).toEqual(["ready", "failed"]);
});

test("BF16 weights give the vectors of their 32-bit original", async () => {
  const { hub, open } = await setUp();
  hub.status = 503;
  const vectorOf = async (files) => {
    const folder = writeFiles(temporaryFolder(), files);
    const models = open({ embedding: { provider: "local", folder } });
    await models.ready();
    return (await models.embedder().embed(["pool opens late"]))[0];
  };
  const original = await vectorOf(tinyEncoderFiles(1));
  expect(dot(await vectorOf(tinyEncoderFiles(1, "BF16")), original)).toBeGreaterThan(0.99);
  expect(dot(await vectorOf(tinyEncoderFiles(2, "BF16")), original)).toBeLessThan(0.9);
});

test("the first download is under 750 MB", async () => {
  const { notices, open } = await setUp();
  await open({ embedding: builtIn, rerank: builtIn }).ready();
  expect(Number(/\((\d+) MB\)/.exec(notices.join())[1])).toBeLessThan(750);
});

test("naming the embedder of 0.1.0 finds the cache entry that 0.1.0 made", () => {
  const model = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
  expect(basename(entryOf("embedding", { provider: "local", model }, {}))).toBe(
    `${model.replace("/", "--")}--e8f8c211226b894fcb81acc59f3b34ba3efd5f42`,
  );
});

test("a hub that is down is told of once, and tried again later", async () => {
  const { hub, notices, open } = await setUp();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  hub.status = 503;
  const models = open({ embedding: builtIn, rerank: tiny });
  await models.ready();
  expect(notices).toEqual([expect.stringMatching(/could not be reached.*keywords and rules/)]);
  expect([models.embedder(), models.reranker()]).toEqual([undefined, undefined]);
  await expect(models.pull()).rejects.toMatchObject({ code: "hub_unreachable" });

  hub.status = undefined;
  vi.advanceTimersByTime(5 * 60_000);
  await models.ready();
  const [embedding, rerank] = models.status();
  expect(rerank.state).toBe("ready");
  // This mirror serves another model under the built-in one's name.
  expect(embedding.problem).toMatch(/does not have the expected checksum/);
});

test.each([
  ["no weights", { "model.safetensors": undefined }, /has no weights.*models\.rerank/],
  ["no tokenizer", { "tokenizer.json": undefined }, /has no tokenizer\.json/],
  ["a pointer for weights", { "model.safetensors": Buffer.from("version 1") }, /not a safetensors/],
  ["another kind", { "config.json": Buffer.from('{"model_type":"t5"}') }, /need an ONNX export/],
])("a model with %s is named with the cause", async (_, change, problem) => {
  const { open } = await setUp({ ...tinyEncoderFiles(), ...change });
  await expect(open({ rerank: tiny }).pull()).rejects.toThrow(problem);
});

test.each([{ model: "../../etc" }, { revision: "v1" }, { model: "a/b", folder: "here" }])(
  "the settings %j are refused",
  (settings) => {
    expect(localModelSettings.safeParse({ provider: "local", ...settings }).success).toBe(false);
  },
);
