import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";

const stage = browserSuite();

const CSV = `name,date,review,rating
Ana,2026-01-05,"The breakfast was wonderful, but the room was noisy. <b>Lovely</b> staff.",4
李明,2026-02-05,房间很脏，前台态度也差。,5
`;

test("a marketer imports reviews, edits and approves a draft, and sees what to fix", async () => {
  const { openConsole, app } = await stage();
  const page = await openConsole("/reviews?tab=import");
  const file = { name: "reviews.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) };
  await page.locator("input[type=file]").setInputFiles(file);
  const queued = page.waitForResponse("**/reviews/run");
  await page.getByRole("button", { name: "Start" }).click();
  await queued;
  await app.jobs.drain();

  await page.getByRole("link", { name: "Each review" }).click();
  expect(await page.locator("mark.complaint").first().textContent()).toBe(
    "but the room was noisy.",
  );
  await page.getByRole("button", { name: "Edit" }).first().click();
  await page.getByLabel("Message").fill("Thank you, Ana.");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Approve" }).first().click();
  await page.locator(".badge", { hasText: "Approved" }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByRole("link", { name: "Across reviews" }).click();
  await page.getByRole("cell", { name: "Cleanliness", exact: true }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
});

test("the Chat page takes what is typed through the six steps", async () => {
  const page = await (await stage()).openConsole("/chat");
  await page.getByText("Generation").click();
  await page.getByRole("textbox", { name: "Write as the customer" }).fill("We loved the pool.");
  await page.keyboard.press("Enter");
  await page.locator(".review-picture").waitFor();
  await page.getByLabel("Show pictures").uncheck();
  expect(await page.locator(".review-picture").count()).toBe(0);
});
