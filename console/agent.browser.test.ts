import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";

const start = browserSuite();
const FILE = "agents/default.yaml";

test("an admin mends a draft, settles conflicts, publishes past a failed check and rolls back", async () => {
  const { app, openConsole } = await start({ files: { [FILE]: "# Ours\nname: Ann\n" } });
  app.versions.beforePublish(async () => [{ name: "Large refund", detail: "It did not wait." }]);
  const page = await openConsole("/agent?tab=yaml");
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const sees = (text) => page.getByText(text).first().waitFor();
  const editor = page.getByRole("textbox", { name: FILE });

  await editor.fill("# Ours\nname: Bo\nhandoff: { angry: 3 }\n");
  const edits = [{ file: FILE, path: ["name"], value: "Cy" }];
  await app.versions.edit({ revision: 1, edits }, "Mei");
  await press("Save to the draft");
  await page.getByRole("dialog").getByText("Cy").waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Decide later");
  expect(await editor.inputValue()).toContain("name: Bo");
  await press("Save to the draft");
  await press("Use mine");
  await sees("Line 3: handoff.angry is not a setting.");
  expect(await accessibilityProblems(page)).toEqual([]);

  await editor.fill("# Ours\nname: Bo\nhandoff: { angryTurns: 3 }\n");
  await editor.press("Control+s");
  await page.getByText("Line 3:").waitFor({ state: "hidden" });
  await press("Review and publish");
  await press("Publish");
  await sees("It did not wait.");
  expect(app.conversations.agent().name).toBe("Ann");
  await page.getByLabel("I have read the failures").check();
  expect(await accessibilityProblems(page)).toEqual([]);
  await press("Publish anyway");
  await sees("Version 2 is live");

  await page.getByRole("link", { name: "History" }).click();
  await press("Roll back");
  await page.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
  await sees("Rolled back to version 1");
  expect(app.conversations.agent().name).toBe("Ann");

  await app.versions.publish(
    await app.versions.edit({ ...(await app.versions.draft()), edits }, "Mei"),
    "Mei",
  );
  await app.versions.publish({ ...(await app.versions.draft()), override: true }, "Mei");
  writeFileSync(join(app.dir, FILE), "name: Di\n");
  await app.versions.refresh();
  await page.reload();
  await press("Compare and choose");
  await press("Use the files' value");
  await sees("Version 5 is live");
  expect(app.conversations.agent().name).toBe("Di");
});
