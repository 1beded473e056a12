import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../testing/store.js";
import { cardBackend } from "./card.js";
import { contrast } from "./colours.js";
import { designOf } from "./layouts.js";
import { readLogo } from "./logo.js";
import { assetsSettings } from "./settings.js";
import { CARD_LAYOUTS } from "./types.js";

const size = { width: 400, height: 200 };
const COLOURS = ["#16324f", "#ffffff", "#000000", "#ffe600", "#777777", "#ff0000", "#00b894"];

function logoIn(fill: string) {
  const dir = temporaryFolder();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle cx="20" cy="10" r="10" fill="${fill}"/></svg>`;
  writeFileSync(join(dir, "logo.svg"), svg);
  return readLogo(dir, "logo.svg");
}

test("contrast is WCAG's", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#777777", "#ffffff")).toBeCloseTo(4.48, 2);
});

test.each(CARD_LAYOUTS)("the %s layout's words are legible in any brand's colours", (layout) => {
  for (const colour of COLOURS) {
    for (const accent of COLOURS) {
      const { ink, ground } = designOf(layout, size, { colour, accent });
      expect(contrast(ink, ground), `${colour} ${accent}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test.each([
  ["#ffffff", "#16324f"],
  ["#16324f", "#ffffff"],
])("a %s logo goes on %s, where navy is offered", async (fill, ground) => {
  expect((await logoIn(fill)).groundAmong(["#16324f"])).toBe(ground);
});

test("a logo that cannot be read is named", async () => {
  await expect(readLogo(temporaryFolder(), "gone.png")).rejects.toThrow("The logo gone.png");
});

test("each layout draws its own card with the logo on it, at any size and length", async () => {
  const look = () => ({ ...assetsSettings.parse({}), brandName: "Willow" });
  const cards = cardBackend(look, () => logoIn("#ff00ff"));
  const drawn = new Set();
  for (const layout of CARD_LAYOUTS) {
    const request = { type: "image", prompt: "好好泡杯茶", size, layout };
    const pixels = await sharp((await cards.make(request, {})).bytes)
      .raw()
      .toBuffer();
    expect(pixels.includes(Buffer.from([255, 0, 255, 255])), layout).toBe(true);
    drawn.add(pixels.toString("base64"));
    const cramped = {
      prompt: "W".repeat(80),
      detail: "茶".repeat(20),
      size: { width: 100, height: 400 },
    };
    expect((await cards.make({ ...request, ...cramped }, {})).kind).toBe("card");
  }
  expect(drawn.size).toBe(CARD_LAYOUTS.length);
});
