import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { dataUrlOf, pngOf } from "../testing/pictures.js";

const openStage = browserSuite();

test("a cited passage's picture is shown, in the widget and the console, until it is withdrawn", async () => {
  const stage = await openStage();
  const map = dataUrlOf(await pngOf(1200, 600, "red"));
  const text = `# Parking\n\nParking is $29 a night.\n\n![Garage map](${map})`;
  await stage.app.knowledge.upload("parking.md", Buffer.from(text));

  // The site's content security policy allows no image from the server.
  const site = await stage.openSite();
  await site.getByRole("button", { name: "Open the chat" }).click();
  const desk = await stage.openConsole("/chat");
  for (const page of [site, desk]) {
    await page.locator("textarea").fill("How much is parking?");
    await page.locator("textarea").press("Enter");
  }
  const canvas = site.getByRole("img", { name: "Garage map" });
  const image = desk.getByRole("img", { name: "Garage map" });
  const red = () =>
    canvas.evaluate((node) => node.getContext("2d").getImageData(9, 9, 1, 1).data[0]);
  await expect.poll(red, { timeout: 20_000 }).toBeGreaterThan(240);
  await expect
    .poll(() => image.evaluate((node) => node.naturalWidth), { timeout: 20_000 })
    .toBe(1200);
  const { width, height } = await canvas.boundingBox();
  expect(width / height).toBeCloseTo(2, 1);
  expect(await accessibilityProblems(site, "rapport-chat")).toEqual([]);

  await stage.app.knowledge.remove("upload:parking.md");
  await site.reload();
  await site.getByRole("log").getByText("$29 a night").waitFor();
  await canvas.waitFor({ state: "detached" });
});
