import { expect, test } from "vitest";
import { accessibilityProblems, browserSuite } from "../testing/browser.js";
import { csvFile, csvUpload } from "../testing/imports.js";

const stage = browserSuite();

const CSV = `name,date,review,rating
Ana,2026-01-05,"The breakfast was wonderful, but the room was noisy. <b>Lovely</b> staff.",4
李明,2026-02-05,房间很脏，前台态度也差。,5
Bo,2026-02-06,The lift is broken.,2
Cy,2026-02-07,An awful slow lift.,2
Di,2026-02-08,The lift was dirty.,2
`;

test("a marketer imports reviews, edits and approves a draft, and sees what to fix", async () => {
  const { openConsole, app } = await stage();
  const page = await openConsole("/reviews?tab=import");
  const file = { name: "reviews.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  const queued = page.waitForResponse("**/reviews/run");
  await page.getByRole("button", { name: "Start" }).click();
  await queued;
  await app.jobs.drain();

  await page.getByRole("link", { name: "Each review" }).click();
  expect(await page.locator("mark.complaint").first().textContent()).toBe(
    "but the room was noisy.",
  );
  await page.getByRole("button", { name: "Edit" }).first().click();
  await page.getByLabel("Message").fill("Thank you, Ana. Call 020 7946 0958.");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Approve" }).first().click();
  await page.getByRole("dialog").getByText("No document or offer gives").waitFor();
  await page.getByRole("button", { name: "Approve anyway" }).click();
  await page.locator(".badge", { hasText: "Approved" }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByRole("link", { name: "Across reviews" }).click();
  await page.getByRole("button", { name: /Rename or merge .*lift/i }).click();
  await page.getByLabel("Name in English").fill("Lifts");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("cell", { name: "Lifts", exact: true }).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
});

test("an import is previewed, can be declined, and can be undone", async () => {
  const { openConsole, app } = await stage();
  const page = await openConsole("/reviews?tab=import");
  const dialog = page.getByRole("dialog");
  const file = csvUpload([
    "review,stars,date",
    "Lovely pool.,5,1/14/2027",
    ",,2027-01-01",
    "Total,5,",
  ]);
  await page.locator("input[type=file]").setInputFiles(file);
  await dialog.getByRole("cell", { name: "2027-01-14" }).waitFor();
  expect(await dialog.textContent()).toMatch(/Line 4: it sums up.*Line 3: it has neither/);
  expect(await accessibilityProblems(page)).toEqual([]);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  expect((await app.reviews.list()).reviews).toEqual([]);

  await page.locator("input[type=file]").setInputFiles(file);
  await dialog.getByRole("button", { name: "Import" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await dialog.getByRole("button", { name: "Undo" }).click();
  await page.getByText("Undone: 1 removed").waitFor();
  expect((await app.reviews.list()).reviews).toEqual([]);
});

test("another's edit is neither approved unseen nor overwritten, and a review can be deleted", async () => {
  const { openConsole, app } = await stage();
  await app.reviews.import(csvFile(["review,reply", "Lovely pool.,"]));
  await app.reviews.run();
  const [{ id }] = (await app.reviews.list()).reviews;
  const page = await openConsole("/reviews");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  await page.route("**/approve?*", async (request) => {
    await app.reviews.edit(id, { message: "Thank you, from Mei." });
    await request.continue();
  });
  await press("Approve");
  await page.getByText("Someone has just changed this").waitFor();
  await page.getByText("Thank you, from Mei.").waitFor();

  await press("Edit");
  await page.getByLabel("Message").fill("Thank you, from me.");
  await app.reviews.edit(id, { message: "Thank you, from Bo." });
  await press("Save");
  await page.getByRole("dialog").getByText("Thank you, from Bo.").waitFor();
  await press("Go on with mine");
  await press("Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await app.reviews.get(id)).message?.text).toBe("Thank you, from me.");

  await press("Delete");
  await press("Delete");
  await page.getByText("No reviews here").waitFor();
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
