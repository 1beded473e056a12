import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { runCampaign, SHOP, scriptedWriter, writing } from "../testing/campaigns.js";

const openStage = browserSuite();

test("from a brief, through approval and a blocked piece mended by hand, to the export", async () => {
  const stubborn = writing({ headline: "A cheap kettle" });
  const chat = scriptedWriter({ "campaign.write": stubborn, "campaign.revise": stubborn });
  const { app, openConsole } = await openStage({ chat, files: SHOP });
  app.startWorking();
  const page = await openConsole("/campaigns");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  await press("New campaign");
  const brief = {
    Product: "Cheap kettle",
    Audience: "Tea drinkers",
    "Why they should care": "Steady heat",
    "Launch date": "2027-03-01",
    "Landing page": "https://example.com/kettle",
  };
  for (const [label, text] of Object.entries(brief)) await page.getByLabel(label).fill(text);
  for (const box of await page.locator('[name^="channels."]').all()) await box.uncheck();
  await page.getByLabel("Meta ad").check();
  await press("Start");
  await page.getByText('product: Do not say "cheap".').waitFor();
  await page.getByLabel("Product").fill("Willow kettle");
  await press("Start");
  await press("Approve");

  await page.getByRole("link", { name: /Meta ad.*Blocked/ }).click();
  expect(await page.locator("mark").textContent()).toBe("cheap");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Edit");
  await page.getByLabel("A: headline").fill("A calm kettle");
  await press("Save and check");
  await page.getByRole("img", { name: "A calm kettle" }).waitFor();

  await page.getByRole("link", { name: "Calendar" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toContain("meta-1-en/a.txt");
});

test("imported results are shown with their intervals", async () => {
  const { app, openConsole } = await openStage({ chat: scriptedWriter(), files: SHOP });
  await runCampaign(app, { channels: ["meta"] });
  const page = await openConsole("/campaigns?id=kettle&tab=results");
  const csv =
    "Ad name,Day,Impressions,Clicks\nkettle-meta-1-en-a,2027-03-03,2000,100\nkettle-meta-1-en-b,2027-03-03,2000,40\n";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "meta.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  expect(await page.getByRole("row", { name: /Leads/ }).textContent()).toMatch(
    /en-a.*5% \(4\.1% – 6%\)/,
  );
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.getByText("No results yet").waitFor();
});

test("another's edit is not approved unseen, overwritten, or written again unasked", async () => {
  const { app, openConsole } = await openStage({ chat: scriptedWriter(), files: SHOP });
  await runCampaign(app, { channels: ["meta"], checkpoints: ["export"] });
  const editAsMei = (headline: string) =>
    app.campaigns.edit("kettle", "meta-1-en", { copy: { a: { headline } }, by: "Mei" });
  const page = await openConsole("/campaigns?id=kettle");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  await page.getByRole("button", { name: "Approve" }).waitFor();
  await editAsMei("A calm kettle");
  await page.getByText("Read before you approve").waitFor();
  await press("Approve");
  await page.getByText("Someone has just changed this").waitFor();

  await page.getByRole("link", { name: /Meta ad · English/ }).click();
  await press("Edit");
  await page.getByLabel("A: headline").fill("My cheap kettle");
  await editAsMei("A quiet kettle");
  await press("Save and check");
  await press("Go on with mine");
  await press("Save and check");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await page.getByRole("link", { name: "Calendar" }).click();
  await press("Write again");
  await page
    .getByRole("dialog")
    .getByLabel(/Meta ad/)
    .waitFor();
  await press("Write again");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press("Approve");
  await page.getByRole("button", { name: "Export" }).waitFor();
  const [piece] = (await app.campaigns.get("kettle")).pieces;
  expect(piece.revisions[piece.current].copy.a.headline).toBe("My cheap kettle");
});

test("a claim is accepted by name, a piece revised by instruction, and a voice drafted", async () => {
  const bold = writing({ primaryText: "It is $49, with a lifetime warranty." });
  const chat = scriptedWriter({
    "campaign.write": bold,
    "campaign.revise": bold,
    "campaign.voice": {
      object: { voice: "Be brief.", traits: [{ trait: "Short", quote: "Feet up." }] },
    },
    "campaign.instruct": { object: { variants: [{ text: "Tea for $49" }], shared: {} } },
  });
  const { app, openConsole } = await openStage({ chat, files: SHOP });
  await runCampaign(app, { channels: ["meta", "note"] });
  const page = await openConsole("/campaigns?id=kettle&piece=meta-1-en");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  expect(await page.locator("blockquote").textContent()).toBe("$49Brief");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Accept");
  await page.getByRole("dialog").getByRole("button", { name: "Accept" }).click();
  await page.getByText("Accepted by").waitFor();
  await page.getByText("Ready", { exact: true }).waitFor();

  await page.goto(page.url().replace("meta", "note"));
  await press("Ask for a change");
  await page.getByLabel("What should change?").fill("Give the price");
  await press("Rewrite");
  await page.getByText("Tea for $49").waitFor();

  await page.getByRole("link", { name: "Campaigns" }).click();
  await press("Draft the voice");
  await page.getByLabel("Texts that sound").fill("Kettle on. Feet up. ".repeat(6));
  await press("Draft it");
  await press("Put in the settings draft");
  await page.getByText("It is in the settings draft").waitFor();
  expect((await app.versions.draft()).settings.brand.settings.voice).toBe("Be brief.");
});
