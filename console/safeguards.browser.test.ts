import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";

const openStage = browserSuite();

const files = {
  "agents/default.yaml": "name: Mei",
  "knowledge/parking.md": "# 停车\n\n停车每晚 29 元。车库在大堂下面。",
};

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).last();
const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).first().waitFor();
const gone = (page: Page, text: string) =>
  expect.poll(() => page.getByText(text).count(), { timeout: 10_000 }).toBe(0);

test("signing in, saving an account, changing a role and signing out do only what was meant", async () => {
  const stage = await openStage();
  const { people } = stage.app.access;
  const page = await stage.newPage();
  await page.goto(`${stage.url}/sign-in#spent`);
  await see(page, "This link has expired");
  await page.goto(await stage.signInLink());

  await page.getByRole("link", { name: "set a password" }).click();
  await page.getByLabel("Email").fill("ana@example.com");
  await page.getByLabel("New password").fill("a long enough password");
  await button(page, "Save").click();
  await page.getByLabel("Current password").waitFor();
  await page.getByLabel("Name", { exact: true }).fill("Ana");
  await button(page, "Save").click();
  await see(page.locator(".shell-account"), "Ana");

  await people.add({ name: "Ben", email: "ben@example.com", role: "admin" });
  await page.getByRole("link", { name: "People and keys" }).click();
  await page.getByRole("row", { name: /Ana/ }).getByLabel("Role").press("ArrowUp");
  await see(page.getByRole("dialog"), "This is you");
  await button(page, "Cancel").click();
  expect((await people.list({})).people.map(({ role }) => role)).toEqual(["admin", "admin"]);

  await page.context().setOffline(true);
  await button(page, "Sign out").click();
  await see(page.getByRole("alert"), "cannot be reached");
});

test("a double-click decides one call, and a form undoes no colleague's edit", async () => {
  const { app, openConsole } = await openStage({ files });
  for (const order of ["K-10", "K-900"]) {
    const call = { run: order, name: "refund", action: "refund", args: { order } };
    await app.store.write((tx) => app.runs.approvals.request(tx, call));
  }
  const page = await openConsole("/inbox");
  await button(page, "Approvals (2)").click();
  await page.getByRole("button", { name: "Approve", exact: true }).first().click();
  await gone(page, "K-10");
  // The second half arrives once the next call has slid under the pointer.
  await button(page, "Approve").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  const customer = await app.customers.ensure("ana");
  await page.goto(`${new URL(page.url()).origin}/customers?id=ana`);
  await button(page, "Edit").click();
  await app.customers.setProfile(customer, { phone: "415-555-0132" });
  await page.getByLabel("Name").fill("Ana");
  await button(page, "Save").click();
  await see(page, "415-555-0132");
  expect(await app.runs.approvals.list({ status: "pending" })).toMatchObject([
    { args: { order: "K-900" } },
  ]);
});

test("the widget and the console follow new facts, forgetting and erasure", async () => {
  const { app, openConsole, openSite } = await openStage({ files });
  const everyone = async () => (await app.customers.list()).customers;
  const site = await openSite();
  async function say(text: string) {
    await site.locator("textarea").fill(text);
    await site.keyboard.press("Enter");
    await see(site.getByRole("log"), text);
  }
  await button(site, /^Open the chat/).click();
  await see(site, "Mei");
  expect(await everyone()).toEqual([]);

  await say("I want to talk to a human");
  const customer = await app.customers.require((await everyone())[0].id);
  const [{ id }] = await app.conversations.history.of(customer);
  const inbox = await openConsole(`/inbox?conversation=${id}`);
  const profile = await openConsole(`/customers?id=${customer.externalId}`);
  await see(profile, "Nothing is remembered");
  await say("I am allergic to peanuts.");
  await see(profile.locator(".fact"), "peanuts");
  await see(inbox.getByRole("log"), "peanuts");

  await app.memory.forgetAll(customer);
  for (const page of [site, inbox, profile]) await gone(page, "peanuts");

  await say("I live in Leeds.");
  await see(inbox.getByRole("log"), "Leeds");
  await app.customers.erase(customer);
  for (const page of [site, inbox, profile]) await gone(page, "Leeds");
  await site.reload();
  await site.waitForLoadState("networkidle");
  expect(await everyone()).toEqual([]);
});

test("the Chinese console has no English in a trace, an error, a customer or the audit log", async () => {
  const { app, openConsole } = await openStage({
    files: { ...files, "agents/default.yaml": "name: 小梅" },
  });
  for (const text of ["我叫王小明", "停车多少钱？"]) await app.say(text, { customer: "guest" });
  const page = await openConsole("/chat", { locale: "zh-CN" });
  await page.getByLabel("以客户身份输入").fill("停车多少钱？");
  await page.keyboard.press("Enter");
  async function expectChinese(part: Locator, text: string) {
    await see(part, text);
    expect((await part.innerText()).replace(/Token|Admin|guest/g, "")).not.toMatch(
      /[A-Za-z]{3}|[{}]/,
    );
    expect(await accessibilityProblems(page)).toEqual([]);
  }
  await expectChinese(page.getByRole("region", { name: "回复依据" }), "文档里有答案");

  await page.getByRole("link", { name: "客户", exact: true }).click();
  await page.getByRole("searchbox").fill("小明");
  await page.keyboard.press("Enter");
  await expectChinese(page.getByRole("table"), "未验证");
  await page.getByRole("link", { name: "王小明" }).click();
  await button(page, "删除").click();
  await button(page.getByRole("dialog"), "删除").click();
  await expectChinese(page.getByRole("dialog"), "客户已删除");

  await page.goto(`${new URL(page.url()).origin}/settings?tab=activity`);
  await expectChinese(page.getByRole("table"), "删除了客户");
  await page.getByRole("link", { name: "成员与密钥" }).click();
  await page.getByLabel("角色").selectOption("operator");
  await button(page, "更改角色").click();
  await expectChinese(page.getByRole("alert"), "唯一的管理员");
});
