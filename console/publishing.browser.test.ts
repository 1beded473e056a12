import sharp from "sharp";
import { expect, test } from "vitest";
import { addLogo } from "../src/widget/index.js";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { editDraft } from "../testing/drafts.js";

const openStage = browserSuite();

const orders = {
  command: "node",
  args: ["order-service/server.mjs"],
  readOnly: ["list_orders", "get_order"],
};

test("a support lead reviews a change in plain words, on a phone and in Chinese too", async () => {
  const { app, url, openConsole } = await openStage({
    template: "shop",
    settings: { tools: { mcp: { orders } } },
  });
  await app.knowledge.sync();
  const picture = sharp({ create: { width: 64, height: 64, channels: 3, background: "teal" } });
  await editDraft(app, {
    "tools.policies.orders__refund_order.approval": "total.amount > 20",
    "widget.logo": await addLogo(app.store, await picture.png().toBuffer()),
  });
  const page = await openConsole("/agent?tab=policies");
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const see = (text) => page.getByText(text).first().waitFor();
  const dialog = page.getByRole("dialog");

  await press("Review and publish");
  await dialog.getByText("the customer's total amount in 30 days is over 20").waitFor();
  await dialog.getByText("come to more than $50").waitFor();
  await dialog.getByRole("img", { name: "Logo" }).waitFor();
  expect(await dialog.innerText()).not.toMatch(/orders__|total\.amount|logo_/);
  expect(await accessibilityProblems(page)).toEqual([]);
  await dialog.getByRole("button", { name: /How long a refund takes/ }).click();
  await see("edit this file in the workspace");

  await page.goto(`${url}/chat`);
  await press("Add a chat model");
  await page.waitForURL("**/start");
  await page.goto(`${url}/agent?tab=history`);
  await page
    .getByRole("status")
    .filter({ hasText: "No chat model" })
    .getByRole("button", { name: "Dismiss" })
    .click();
  await page.reload();
  await see("set a password");
  await see("Version 1");
  expect(await page.getByText("No chat model").count()).toBe(0);

  for (const colour of ["red", "blue"])
    await app.say(`Do you hire out large ${colour} rescue helicopters?`, { customer: colour });
  await page.goto(`${url}/knowledge?tab=fixes`);
  await press("See the wordings");
  await press("Split off");
  await expect.poll(async () => (await app.insights.unanswered()).groups.length).toBe(2);

  await page.goto(`${url}/agent?tab=policies`);
  await press("中文");
  await page.setViewportSize({ width: 390, height: 844 });
  await see("累计的“金额”超过 20");
  expect((await page.locator("summary").allInnerTexts()).join()).not.toMatch(/[a-z]/i);
  const hidden = await page
    .locator(".tabs")
    .evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth);
  expect(hidden).toBe(0);
});
