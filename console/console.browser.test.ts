import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { fixture } from "../testing/files.js";
import { CRISIS } from "../testing/server.js";

const openStage = browserSuite();

const files = {
  "agents/default.yaml": "name: Mei",
  "knowledge/parking.md": "# Parking\n\nParking is $29 a night. The garage is under the lobby.",
  "knowledge/pool.md": "# Pool\n\nThe pool opens at 7 am. Towels are free.",
};

const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).last().click();
const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).first().waitFor();

async function confirm(page: Page, name: string) {
  await press(page.getByRole("dialog"), name);
  await page
    .getByRole("dialog")
    .getByRole("button", { name, exact: true })
    .waitFor({ state: "detached" });
}

async function say(page: Page, text: string) {
  await page.locator(".composer textarea").fill(text);
  await page.keyboard.press("Enter");
}

test("a link signs in once, and a password from then on", async () => {
  const stage = await openStage();
  const link = await stage.signInLink();
  const page = await stage.newPage();
  await page.goto(link);
  await page.getByRole("link", { name: "set a password" }).click();
  await page.getByLabel("Email").fill("ana@example.com");
  await page.getByLabel("New password").fill("a long enough password");
  await press(page, "Save");
  await see(page, "Saved.");
  await press(page, "Sign out");
  await page.getByRole("heading", { name: "Sign in" }).waitFor();

  await page.goto(link);
  await page.getByRole("alert").waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.getByLabel("Email").fill("ana@example.com");
  await page.getByLabel("Password").fill("a long enough password");
  await press(page, "Sign in");
  await see(page, "Set up your agent");
});

test("Chat says why, opens the source, reads aloud and starts afresh", async () => {
  const page = await (await openStage({ files })).openConsole("/chat");
  await say(page, "How much is parking?");
  await see(page.getByRole("log"), "$29 a night");
  const why = page.getByRole("region", { name: "Why this reply" });
  for (const part of ["Answered", "Safety gate", "Emotion", "Passages", "Tokens", "Time"])
    await see(why, part);

  await press(page, "Parking");
  await see(page.getByRole("dialog"), "under the lobby");
  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").textContent()).toBe("Parking");

  await page.evaluate(
    "speechSynthesis.speak = (utterance) => { window.spoken = utterance.text }; 0",
  );
  await press(page, "Read aloud");
  expect(await (await page.waitForFunction("window.spoken")).jsonValue()).toContain("$29 a night");

  await press(page, "New conversation");
  await see(page, "Say something to Mei");
});

test("the inbox announces a crisis and puts it first; a reply becomes a redacted entry", async () => {
  const { app, openConsole } = await openStage({ files });
  await app.say("Do you rent bicycles?", { customer: "ben" });
  await app.say("I want to talk to a human", { customer: "ben" });
  const page = await openConsole("/inbox");
  const rows = page.locator(".queue a");
  await rows.waitFor();
  await page.evaluate(`window.Notification = class {
    static permission = "granted";
    constructor(title, { body }) { window.announced = body }
  }; 0`);
  await app.say(CRISIS, { customer: "cleo" });
  await see(rows.first(), "Crisis");
  expect(await (await page.waitForFunction("window.announced")).jsonValue()).toBe("Safety concern");

  await rows.last().click();
  await press(page, "Claim");
  await see(page, "took the conversation");
  await say(page, "Bicycles are free for guests. I wrote to ben@example.com too.");
  await press(page, "Add to knowledge");
  const answer = await page.getByLabel("Answer", { exact: true }).inputValue();
  expect(answer).toContain("Bicycles are free");
  expect(answer).not.toContain("ben@example.com");
  await page.getByLabel("Question").fill("Do you rent bicycles?");
  await confirm(page, "Approve and pin");
  await press(page, "Resolve");
  await rows.nth(1).waitFor({ state: "detached" });
  expect((await app.say("Do you rent bicycles?", { customer: "dan" })).reply).toContain(
    "Bicycles are free",
  );
});

test("a customer is found, merged, corrected, exported and erased", async () => {
  const { app, openConsole } = await openStage({ files });
  await app.say("I am allergic to peanuts.", { customer: "web/17" });
  await app.customers.setProfile(await app.customers.ensure("ana"), {
    name: "Ana Silva",
    phone: "415-555-0132",
  });
  const page = await openConsole("/customers");
  await page.getByRole("searchbox").fill("4155550132");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "web/17" }).waitFor({ state: "detached" });
  await see(page, "Ana Silva");
  await page.getByRole("searchbox").fill("");
  await page.getByRole("link", { name: "web/17" }).click();
  await press(page, "Merge");
  await page.getByRole("radio", { name: "Ana Silva" }).check();
  await confirm(page, "Merge");
  await see(page.locator("blockquote"), "I am allergic to peanuts");

  await press(page, "Correct");
  await page.getByLabel("Fact", { exact: true }).fill("Allergic to walnuts");
  await confirm(page, "Save");
  await see(page, "Corrected by staff");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("walnuts");
  await press(page, "Forget");
  await confirm(page, "Forget");
  await see(page, "Nothing is remembered");

  await press(page, "Erase");
  await confirm(page, "Erase");
  await see(page, "The customer was erased");
  expect(await app.customers.find("ana")).toBeFalsy();
});

test("an upload shows what was left out and kept, and Marks lifts a mark", async () => {
  const { app, openConsole } = await openStage();
  const workbook = readFileSync(fixture("rates.xlsx"));
  await app.knowledge.upload("rates.xlsx", workbook, { staffOnly: true, scope: "north" });
  const page = await openConsole("/knowledge");
  await page.locator("input[type=file]").setInputFiles(fixture("rates.xlsx"));
  await see(page, /"Costs" was left out/);
  await see(page, /keeps the marks.*scope north, staff only/);

  await press(page, "Marks");
  await page.getByRole("dialog").getByLabel("Staff only").uncheck();
  await page.getByLabel("Last day").fill("2099-01-31");
  await see(page, "Customers will get answers");
  expect(await accessibilityProblems(page)).toEqual([]);
  await confirm(page, "Save");
  expect(await app.knowledge.read("upload:rates.xlsx")).toMatchObject({
    staffOnly: false,
    scope: "north",
    validUntil: "2099-01-31",
  });
});

test("uploads report each file, and a pin answers what went unanswered", async () => {
  const { app, openConsole } = await openStage({ files });
  await app.say("Do you sell helicopters?");
  const page = await openConsole("/knowledge");
  await page.locator("input[type=file]").setInputFiles([
    {
      name: "broken.pdf",
      mimeType: "application/pdf",
      buffer: Buffer.from("%PDF-1.7 and no more"),
    },
    {
      name: "健身房.md",
      mimeType: "text/markdown",
      buffer: Buffer.from("# Gym\n\nThe gym is on the third floor."),
    },
  ]);
  await see(page.getByRole("listitem").filter({ hasText: "broken.pdf" }), "The file is damaged");
  await see(page, "Passages added: 1");

  await page.getByRole("link", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("Which floor is the gym on?");
  await page.keyboard.press("Enter");
  await see(page, "third floor");

  await page.getByRole("link", { name: "To fix" }).click();
  await press(page.getByRole("listitem"), "Write an answer");
  await page.getByLabel("Answer", { exact: true }).fill("We sell only postcards.");
  await confirm(page, "Approve and pin");
  await see(page, "No question is waiting");
  expect((await app.say("Do you sell helicopters?")).reply).toContain("only postcards");
});

test("an admin makes and revokes a key, and invites an operator who can do neither", async () => {
  const stage = await openStage();
  const page = await stage.openConsole("/settings?tab=team");
  const shownOnce = page.getByRole("dialog").locator("pre");
  await press(page, "Create a key");
  await page.getByRole("dialog").getByLabel("Name").fill("Shop");
  await confirm(page, "Save");
  const client = stage.client({ authorization: `Bearer ${await shownOnce.textContent()}` });
  expect((await client("GET /api/v1/inbox")).status).toBe(200);
  await press(page, "Close");
  await press(page, "Revoke");
  await confirm(page, "Revoke");
  expect((await client("GET /api/v1/inbox")).status).toBe(401);

  await press(page, "Add a person");
  await page.getByRole("dialog").getByLabel("Name").fill("Ben");
  await page.getByRole("dialog").getByLabel("Email").fill("ben@example.com");
  await confirm(page, "Save");
  const bens = await stage.newPage();
  await bens.goto(await shownOnce.textContent());
  await bens.getByRole("link", { name: "Settings" }).click();
  await see(bens, "Your account");
  expect(await bens.getByText("People and keys").count()).toBe(0);
});

test.each([
  { locale: "en-US", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { locale: "zh-CN", colorScheme: "dark", viewport: { width: 375, height: 700 } },
] as const)(
  "every page and tab fits and passes axe: $locale, $colorScheme, $viewport.width px",
  async (browser) => {
    const { app, openConsole } = await openStage({ files });
    for (const text of [
      "How much is parking?",
      "Do you sell helicopters?",
      "I want to talk to a human",
    ]) {
      await app.say(text, { customer: "guest" });
    }
    const page = await openConsole("/chat", browser);
    await say(page, "How much is parking?");
    await see(page, "$29");
    await say(page, "I want to talk to a human");
    await page.locator(".pretended").waitFor();

    async function check(link: Locator) {
      await link.click();
      await link.and(page.locator("[aria-current]")).waitFor();
      await page.waitForFunction(() => !document.querySelector(".loading"));
      expect.soft(await accessibilityProblems(page), page.url()).toEqual([]);
      expect
        .soft(
          await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth),
          page.url(),
        )
        .toBe(0);
    }

    const links = await page.locator(".shell-pages a").all();
    expect(links.length).toBeGreaterThanOrEqual(6);
    for (const link of links) {
      await check(link);
      for (const tab of (await page.locator(".tabs a").all()).slice(1)) await check(tab);
    }
  },
);
