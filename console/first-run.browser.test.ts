import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { article, linksTo, startHelpCentre } from "../testing/help-centre.js";
import { startSite } from "../testing/web.js";

const openStage = browserSuite();

const REFUNDS = `
flows:
  refund:
    title: refund
    words: [refund]
    slots:
      amount: { type: money, unit: USD, label: amount, ask: How much? }
    steps:
      - collect: [amount]
      - confirm: Refund {amount}?
      - { call: refund, args: { amount: "{amount}" } }
      - end: It is refunded.
tools:
  policies:
    refund:
      require:
        - that: args.amount<1000.0 # An expression that no sentence says.
      approval: total.amount > 50
`;

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const openTab = (page: Page, name: string) =>
  page.locator(".tabs").getByRole("link", { name }).click();

async function say(widget: Page, text: string, reply: string) {
  await widget.getByRole("textbox").fill(text);
  await widget.keyboard.press("Enter");
  await widget.getByRole("log").getByText(reply).first().waitFor();
}

it("goes from a blank workspace to a cited answer, and a policy that is tested, published and rolled back", async () => {
  const help = await startHelpCentre({
    "/help/": article("Help", "Welcome to the kettle shop.", linksTo("returns")),
    "/help/returns": article("Returns", "You can return a kettle within 45 days."),
  });
  const payments = await startSite(() => ({ done: true }));
  const refund = {
    purpose: "Pays money back.",
    method: "POST",
    url: `${payments.url}/refunds`,
    parameters: { amount: { type: "number" } },
  };
  const stage = await openStage({
    settings: {
      region: undefined,
      server: {},
      tools: { web: { allowPrivate: [help.host] }, http: { refund } },
    },
  });
  const { app } = stage;
  const files = () =>
    ["rapport.yaml", "agents/default.yaml"].map((file) =>
      readFileSync(join(app.dir, file), "utf8"),
    );
  const written = files();
  app.startWorking();

  const page = await stage.newPage({ locale: "en-GB", timezoneId: "Europe/London" });
  await page.goto(await stage.signInLink());
  await page.getByLabel("The agent's name").fill("Kit");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, "Continue");

  await page.getByLabel("Web address").fill(payments.url);
  await press(page, "Read this website");
  await see(page, "is on this machine or a private network");
  await see(page, `allowPrivate: ["${new URL(payments.url).host}"]`);
  await page.getByLabel("Web address").fill(`${help.url}/help/`);
  await press(page, "Read this website");
  await see(page, "Pages in use: 2");
  expect(app.settings()).toMatchObject({ region: "GB", timeZone: "Europe/London" });

  await press(page, "Skip for now");
  await page.getByRole("link", { name: "Go on with the guide" }).click();
  await press(page, "Continue");
  await page.getByLabel("Model name").fill("some-model");
  await page.getByLabel("Service").selectOption("openai-compatible");
  await page.getByLabel("The model's address").fill(`${help.url}/v1`);
  await press(page, "Check and use it");
  await see(page, "The service has no model of that name, or the address is wrong.");
  await press(page, "Go on without one");

  await page.getByLabel("Your question").fill("Can I return a kettle?");
  await press(page, "Ask");
  await page.getByRole("link", { name: "Returns" }).waitFor();
  await press(page, "Continue");

  const shop = await stage.openSite();
  await page.getByLabel("Allowed sites").fill(shop.url());
  await press(page, "Allow these sites");
  await see(page, "The widget works on");
  const ownPage = await page.getByRole("link", { name: /talk/ }).getAttribute("href");
  await press(page, "Finish");
  await page.waitForURL("**/chat");

  await press(shop, "Open the chat");
  await say(shop, "Can I return a kettle?", "45 days");
  expect(await shop.getByRole("link", { name: "Returns" }).getAttribute("href")).toBe(
    `${help.url}/help/returns`,
  );

  await page.goto(`${stage.url}/agent?tab=yaml&file=agents/default.yaml`);
  const yaml = page.locator("textarea");
  await yaml.fill((await yaml.inputValue()) + REFUNDS);
  await press(page, "Save to the draft");
  await see(page, "unpublished change");
  await openTab(page, "Widget");
  await press(page, "Add a question");
  await page.getByLabel("Colour").fill("#7a2e4d");
  await press(page, "Save to the draft");
  await see(page, "Fill this in.");
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.getByLabel("Question 1 (English)").fill("Refund me $30");
  await press(page, "Save to the draft");
  await see(page, "Saved to the draft.");
  await publish(page);

  const talk = await stage.newPage();
  await talk.goto(ownPage ?? "");
  await press(talk, "Refund me $30");
  await see(talk, "Refund $30?");
  await say(talk, "yes", "It is refunded.");
  const send = talk.getByRole("button", { name: "Send" });
  expect(await send.evaluate((button) => getComputedStyle(button).backgroundColor)).toBe(
    "rgb(122, 46, 77)",
  );

  await openTab(page, "Policies");
  await page.getByText("when the customer's total amount in 30 days is over 50").click();
  await page.getByLabel("Value").fill("20");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, "Save to the draft");
  await see(page, "1 unpublished change");

  await press(page, "Test");
  await press(page, "Replay");
  await see(page, "1 of 2 conversations would change.");
  await see(page, "Waits for staff");

  const policy = () => app.settings().agents.get("default")?.tools.policies.refund;
  await publish(page);
  expect(policy()?.approval).toBe("total.amount > 20");
  const live = await app.versions.live();
  expect(live.files.get("agents/default.yaml")).toContain(REFUNDS.replace("> 50", "> 20"));

  await openTab(page, "History");
  await page.getByRole("button", { name: "Roll back" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
  await see(page, "Rolled back to version");
  expect(policy()?.approval).toBe("total.amount > 50");
  expect(payments.requests).toHaveLength(1);
  expect(files()).toEqual(written);

  const { id } = await app.access.people.add({
    name: "Bo",
    email: "bo@example.com",
    role: "operator",
  });
  const operator = await stage.newPage();
  await operator.goto((await app.access.sessions.link(id, stage.url)).url);
  await operator.getByRole("link", { name: "Agent" }).click();
  expect(await operator.getByLabel("Name", { exact: true }).isDisabled()).toBe(true);
});

async function publish(page: Page) {
  await press(page, "Review and publish");
  await press(page, "Publish");
  await see(page, "Everything is published.");
}
