import { describe, expect, test } from "vitest";
import { type Responder, refusal } from "../../testing/model-server.js";
import { openTestModels, testServer } from "../../testing/model-service.js";
import { hashEmbedder } from "../../testing/models.js";
import { rememberingRecent } from "./recent-vectors.js";

const numbers = Array.from({ length: 40 }, (_, index) => `${index + 1}`);

/** Answers out of order, with vectors that are not of unit length, and takes ten texts at most. */
const tenAtOnce: Responder = ({ body }) => {
  if (body.input.length > 10) return refusal(400, "batch size should not be larger than 10");
  if (body.input.includes("")) return refusal(400, "input cannot be empty");
  const data = body.input.map((text: string, index: number) => ({
    index,
    embedding: [Number(text), 1],
  }));
  return { status: 200, body: { data: data.reverse(), usage: { total_tokens: 1000 } } };
};

async function remote(responder: Responder, settings = {}) {
  const { at, requests } = await testServer(responder);
  const { models } = await openTestModels(
    { embedding: { ...at, ...settings } },
    { env: { DASHSCOPE_API_KEY: "q" } },
  );
  const embed = async (texts: string[]) => (await models.embedder()?.embed(texts, "bulk")) ?? [];
  return { models, embed, sizes: () => requests.map(({ body }) => body.input.length) };
}

describe("a remote embedder", () => {
  test("finds a batch limit once, and gives unit vectors in order", async () => {
    const { embed, sizes } = await remote(tenAtOnce);
    const vectors = await embed(numbers);
    expect(vectors.map(([x = 0, y = 0]) => `${Math.round(x / y)}`)).toEqual(numbers);
    for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1);
    expect(sizes()).toEqual([32, 16, 8, 8, 8, 8, 8]);
  });

  test("knows Qwen's limit, takes an empty text, and is priced", async () => {
    const { embed, sizes, models } = await remote(tenAtOnce, { provider: "qwen", price: 0.5 });
    await embed([...numbers, ""]);
    expect(sizes()).toEqual([10, 10, 10, 10, 1]);
    expect((await models.usage.totals()).cost).toBeCloseTo(0.0025);
  });

  test("keeps its batch size when one text is at fault", async () => {
    const { embed, sizes } = await remote((request) =>
      request.body.input.includes("bad") ? refusal(400, "no") : tenAtOnce(request),
    );
    await expect(embed(["bad", "1"])).rejects.toMatchObject({ code: "model_rejected" });
    await embed(numbers.slice(0, 5));
    expect(sizes()).toEqual([2, 1, 5]);
  });

  test("refuses too few vectors", async () => {
    const one = () => ({ status: 200, body: { data: [{ embedding: [1] }] } });
    const { embed } = await remote(one, { retries: 0 });
    await expect(embed(["a", "b"])).rejects.toMatchObject({ code: "model_unreadable" });
  });
});

describe("recent vectors", () => {
  test("are computed once for stages that ask together or later, but not for bulk work", async () => {
    const inner = hashEmbedder();
    const embedder = rememberingRecent(inner);
    const [first, second] = await Promise.all([
      embedder.embed(["tea"]),
      embedder.embed(["milk", "tea", "milk"]),
    ]);
    await embedder.embed(["tea"]);
    await embedder.embed(["page"], "bulk");
    await embedder.embed(["page"]);
    expect(inner.texts).toEqual(["tea", "milk", "page", "page"]);
    expect([second[1], second[2]]).toEqual([first[0], second[0]]);
    expect(second[0]).not.toEqual(first[0]);
  });

  test("do not include a failure", async () => {
    let up = false;
    const embed = async () => (up ? [Float32Array.of(1)] : Promise.reject(new Error("down")));
    const embedder = rememberingRecent({ id: "flaky", embed });
    await expect(embedder.embed(["tea"])).rejects.toThrow("down");
    up = true;
    expect(await embedder.embed(["tea"])).toEqual([Float32Array.of(1)]);
  });
});
