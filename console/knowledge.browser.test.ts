import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";

const openStage = browserSuite();

const files = {
  "agents/default.yaml": "name: Mei",
  "knowledge/rooms.md":
    "# Rooms\n\n## Rates\n\n| Room | Price | Notes (internal) |\n|-|-|-|\n| Loft | $90 | haggle |",
};

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "detached" });

test("an article survives Escape, Back and a colleague's edit, and then answers", async () => {
  const { app, openConsole } = await openStage({ files });
  const page = await openConsole("/chat");
  await page.getByRole("link", { name: "Knowledge" }).click();
  const text = page.getByLabel("Text", { exact: true });
  await press(page, "Write an article");
  await page.getByLabel("Title").fill("Sauna");
  await text.fill("The sauna closes at **9 pm**.");
  await page.getByRole("region", { name: "Preview" }).getByText("9 pm", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await press(page, "Keep editing");
  await page.goBack();
  await press(page, "Save");
  await closed(page);

  await page.goForward();
  await press(page, "Edit");
  await text.fill("The sauna closes at 10 pm.");
  const [{ id }] = (await app.knowledge.list({ origin: "article" })).documents;
  const theirs = { title: "Sauna", text: "The sauna closes at 8 pm.", scope: "north" };
  await app.knowledge.edit(id, (await app.knowledge.read(id)).written.revision, theirs);
  await press(page, "Save");
  await page.getByRole("region", { name: "Their version" }).getByText("at 8 pm").waitFor();
  expect(await text.inputValue()).toContain("10 pm");
  expect(await accessibilityProblems(page)).toEqual([]);
  await press(page, "Replace theirs");
  await closed(page);
  expect((await app.knowledge.read(id)).scope).toBe("north");
  expect((await app.say("When does the sauna close?")).reply).toContain("10 pm");

  await press(page, "Rooms");
  await page.getByRole("cell", { name: "$90" }).waitFor();
  await see(page, "edit this file in the workspace");
  await see(page, '"Notes (internal)" is for staff');
  expect(await accessibilityProblems(page)).toEqual([]);
});

test("an operator's reply is drafted as the answer, and saving it clears the question", async () => {
  const { app, openConsole } = await openStage({ files });
  const { conversation } = await app.say("Do you sell helicopters?");
  await app.conversations.desk.reply(conversation, "Wu", "We sell toy helicopters at the desk.");
  const page = await openConsole("/knowledge?tab=fixes");
  await press(page, "Write an answer");
  expect(await page.getByLabel("Answer", { exact: true }).inputValue()).toContain("toy");
  await page.getByText("An article").click();
  await press(page, "Save");
  await see(page, "No question is waiting");
});
