import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { fakeModels, modelDown } from "../../testing/models.js";
import { openTestStore, temporaryFolder } from "../../testing/store.js";
import { NO_USAGE } from "../models/index.js";
import type { ImageModel } from "../models/types.js";
import { createSafety, safetySettings } from "../safety/index.js";
import { createBlobs } from "../store/index.js";
import { type AssetRequest, assetsSettings, createAssets } from "./index.js";

const size = { width: 600, height: 314 };
const pool = { type: "image", prompt: "a quiet swimming pool", size } as const;
const plain = (background: string) =>
  sharp({ create: { width: 512, height: 512, channels: 3, background } })
    .png()
    .toBuffer();

async function open(image?: ImageModel) {
  const test = await openTestStore();
  const dir = temporaryFolder();
  const blobs = createBlobs(test);
  const models = fakeModels({ image });
  const safety = createSafety({
    models,
    settings: () => safetySettings.parse({}),
    region: () => "US",
  });
  const settings = () => assetsSettings.parse({ style: "Watercolour." });
  const assets = createAssets({
    ...test,
    dir,
    blobs,
    models,
    safety,
    settings,
    brandName: () => "A & B",
  });
  const bytesOf = async (id: string) => Buffer.from((await blobs.get(id))?.bytes ?? []);
  const make = async (request: AssetRequest) => {
    const asset = await assets.make(request);
    return { ...asset, bytes: await bytesOf(asset.id) };
  };
  return { ...test, dir, assets, blobs, make };
}

function painter(prompts: string[] = []): ImageModel {
  return {
    name: "painter",
    async generate({ prompt }) {
      prompts.push(prompt);
      return {
        bytes: await plain("#0000ff"),
        mediaType: "image/png",
        usage: NO_USAGE,
        model: "painter",
      };
    },
  };
}

test("a generated picture is cropped, labelled and marked in its metadata", async () => {
  const prompts: string[] = [];
  const { kind, bytes } = await (await open(painter(prompts))).make(pool);
  const { width, height, xmp } = await sharp(bytes).metadata();
  expect({ kind, width, height }).toEqual({ kind: "generated", ...size });
  expect(prompts).toEqual(["a quiet swimming pool\nWatercolour."]);
  expect(String(xmp)).toMatch(/tc260\.org\.cn.*Label&quot;:&quot;1.*A &amp; B/s);
  const corner = await sharp(bytes)
    .extract({ left: 598, top: 312, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(corner[2]).toBeLessThan(100);
});

test("the team's photo comes first, by its caption and scope", async () => {
  const { dir, make } = await open(painter());
  mkdirSync(join(dir, "photos"));
  writeFileSync(join(dir, "photos/1.png"), await plain("#ff0000"));
  writeFileSync(
    join(dir, "photos/captions.csv"),
    "文件;说明;scope\n1.png;Our swimming pool;harbour\n1.png;室内泳池;harbour",
  );
  const photo = await make({ ...pool, scope: "harbour" });
  expect(photo).toMatchObject({ kind: "photo", alt: "Our swimming pool" });
  expect(await sharp(photo.bytes).metadata()).toMatchObject(size);
  expect((await make({ ...pool, subject: "泳池", scope: "harbour" })).kind).toBe("photo");
  expect((await make({ ...pool, scope: "lakeside" })).kind).toBe("generated");
  expect((await make({ ...pool, subject: "breakfast", scope: "harbour" })).kind).toBe("generated");
});

test("real premises are never generated, by our back end or by a registered one", async () => {
  const { assets, make } = await open(painter());
  const made = {
    kind: "generated",
    bytes: await plain("#00ff00"),
    mediaType: "image/png",
    alt: "",
  } as const;
  assets.register({ name: "mine", make: async () => made });
  expect((await make(pool)).backend).toBe("mine");
  expect((await make({ ...pool, real: true })).kind).toBe("card");
});

test("a failing image service gives a card, and says why", async () => {
  const { make } = await open({ name: "down", generate: () => Promise.reject(modelDown()) });
  const card = await make({ ...pool, headline: "<b>Welcome</b> & back 🎉" });
  expect(card).toMatchObject({ kind: "card", notices: [expect.stringContaining("is down")] });
  expect(await sharp(card.bytes).metadata()).toMatchObject(size);
});

test.each([
  { width: 100, height: 100 },
  { width: 100, height: 900 },
  { width: 1200, height: 100 },
])("a long headline fits a card of %j", async (shape) => {
  const { bytes } = await (await open()).make({
    ...pool,
    size: shape,
    headline: "欢迎再来".repeat(100),
  });
  expect(await sharp(bytes).metadata()).toMatchObject(shape);
});

test("a chart is drawn from its numbers, and its labels stay text", async () => {
  const points = [
    { label: "<script>早餐", value: 4.5 },
    { label: "Noise", value: -1 },
  ];
  const chart = { type: "chart", prompt: "Topics", size, mark: "bar", points } as const;
  const { make } = await open();
  const svg = String((await make({ ...chart, format: "svg" })).bytes);
  expect(svg).toContain("&lt;script&gt;早餐");
  expect(svg).toContain("value: 4.5");
  expect(await sharp((await make(chart)).bytes).metadata()).toMatchObject(size);
});

test.each([
  [["Jul", "Aug", "Sep"], "X"],
  [Array.from({ length: 9 }, (_, at) => `September ${2018 + at}`), "X"],
  [
    Array.from({ length: 13 }, (_, at) =>
      new Date(2000, at).toLocaleString("en", { month: "long" }),
    ),
    "X",
  ],
  [["A standing desk with a bamboo top, two motors and a drawer", "Chair", "Lamp"], "Y"],
])("bars for %j are labelled on the %s axis, and show their values", async (labels, axis) => {
  const points = labels.map((label, at) => ({ label, value: 1200.5 + at }));
  const chart = { type: "chart", prompt: "Sales", mark: "bar", points, format: "svg" } as const;
  const { bytes } = await (await open()).make({ ...chart, size: { width: 960, height: 540 } });
  expect(String(bytes)).toContain(`${axis}-axis for a discrete scale`);
  expect(String(bytes)).toContain(">1,201.5</text>");
});

test.each([
  [{ ...pool, prompt: "How do I make a pipe bomb" }, "asset_blocked"],
  [{ ...pool, size: { width: 9000, height: 100 } }, "bad_size"],
  [{ type: "speech", prompt: "Hello" }, "no_speech_model"],
  [{ type: "chart", prompt: "None", size, mark: "bar", points: [] }, "bad_chart"],
])("a bad request is refused: %#", async (request, code) => {
  await expect((await open()).make(request as AssetRequest)).rejects.toMatchObject({ code });
});

test("a customer's picture is erased with them", async () => {
  const { assets, blobs, customers } = await open();
  const customer = await customers.ensure("u1");
  const { id } = await assets.make(pool, { customer });
  await customers.erase(customer);
  expect(await blobs.get(id)).toBeUndefined();
});
