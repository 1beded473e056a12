import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";

const start = browserSuite();
const FILE = "agents/default.yaml";

const ORDERS = {
  mcp: {
    orders: {
      command: "node",
      args: ["order-service/server.mjs"],
      readOnly: ["list_orders", "get_order"],
    },
  },
};

test("a conversation is saved as a scenario, which then holds back the draft that breaks it", async () => {
  const { app, url, openConsole } = await start({ template: "shop", settings: { tools: ORDERS } });
  for (const file of ["orders", "questions"]) rmSync(join(app.dir, `scenarios/${file}.yaml`));
  await app.customers.setProfile(await app.customers.ensure("lin"), { name: "Lin Qiao" });
  await app.say("Qiao here. Refund $70 on K-2003", { customer: "lin" });
  const { conversation } = await app.say("yes", { customer: "lin" });
  const page = await openConsole(`/inbox?conversation=${conversation}`);
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const sees = (text) => page.getByText(text).first().waitFor();

  await press("Save as a scenario");
  await sees("Qiao Morgan");
  await page.getByLabel("Name", { exact: true }).fill("A large refund waits");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Save");
  await page.getByRole("link", { name: "See the scenarios" }).click();

  await press("Edit “A large refund waits”");
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  const [{ id, file, version, updatedBy, updatedAt, ...saved }] =
    await app.scenarios.library.saved();
  await app.scenarios.library.update(id, version, { ...saved, name: "Refunds over 50" }, "Mei");
  await press("Save");
  await sees("Mei changed this scenario");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Mine");
  await press("Show their version");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Refunds over 50");
  await press("Cancel");

  const path = ["tools", "policies", "orders__refund_order", "approval"];
  const edits = [{ file: FILE, path, value: "total.amount > 500" }];
  await app.versions.edit({ revision: (await app.versions.draft()).revision, edits }, "Mei");
  await page.goto(`${url}/agent?tab=scenarios`);
  app.jobs.start();
  await press("Run all");
  await page.getByRole("button", { name: /Refunds over 50.*Broken by the draft/ }).click();
  await sees("“Refund an order” should wait for staff. It was done.");
  await sees("10 scenarios were not run. A simulated customer needs a chat model");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Review and publish");
  await press("Publish");
  await page.locator(".check-failures").getByText("“Refund an order” should wait").waitFor();
  await page.getByRole("dialog").getByText("Broken by the draft: 1").waitFor();
  expect((await app.versions.live()).number).toBe(1);
});
