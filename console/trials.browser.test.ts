import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { editDraft } from "../testing/drafts.js";

const openStage = browserSuite();

const orders = {
  command: "node",
  args: ["order-service/server.mjs"],
  readOnly: ["list_orders", "get_order"],
};

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test("a lower limit is tried in Chat, replayed, and summed up before it is published", async () => {
  const { app, openConsole } = await openStage({
    template: "shop",
    settings: { tools: { mcp: { orders } } },
  });
  for (const text of ["I want a refund of $30 on order K-2003", "yes"])
    await app.say(text, { customer: "lin" });
  await app.say("How much is shipping?", { customer: "ben" });
  await editDraft(app, { "tools.policies.orders__refund_order.approval": "total.amount > 20" });

  const page = await openConsole("/chat");
  await page.getByLabel("Customer", { exact: true }).fill("me");
  await page.getByLabel("Write as the customer").fill("I want a refund of $25 on order K-1003");
  await page.keyboard.press("Enter");
  await press(page, "Yes");
  await see(page, "Would wait for staff to approve");
  await page.reload();
  await see(page, "total.amount > 20");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, "Approve as staff");
  await see(page, "Would really be done now");
  await page.getByText("Live version").click();
  await see(page, "Say something to Robin");
  expect(await app.customers.find("me")).toBeUndefined();

  await page.goto(new URL("/agent?tab=test", page.url()).href);
  await see(page, "2 conversations with 3 messages. No chat model is called");
  await press(page, "Replay");
  await see(page, "Replaying: 0 of 2");
  await app.jobs.drain();
  await see(page, "1 of 2 conversations would change.");
  const sides = await page.locator(".replay-side").allInnerTexts();
  expect(sides).toEqual([
    expect.stringContaining("Carried out"),
    expect.stringContaining("Waits for staff"),
  ]);
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByRole("button", { name: /publish/i }).click();
  await page.getByRole("dialog").getByText("1 of 2 conversations would change.").waitFor();
  await page.getByRole("link", { name: "See the replay" }).click();
  await editDraft(app, { name: "Wren" });
  await see(page, "The settings have changed since this replay");
});
