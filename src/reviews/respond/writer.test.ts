import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { csvFile } from "../../../testing/imports.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../../testing/models.js";

const ANSWER = "Thank you! The Storm Shell is machine washable at 30°C.";
const files = {
  "knowledge/care.md":
    "# Storm Shell care\n\nThe Storm Shell is machine washable at 30°C.\n\nReturns are free within 14 days.",
  "knowledge/margins.md":
    "---\nstaffOnly: true\n---\n# Storm Shell margins\n\nThe washable Storm Shell costs us $11 to make.",
};

test("the writer sees the stars, the product and the public documents, and is held to them", async () => {
  const drafts = [
    [ANSWER, []],
    ["Thank you! Returns are free within 14 days.", []],
    ["Thank you! It is machine washable at 60°C.", ["figure"]],
    ["Thank you! Returns are free within 14 days, and we will send you a hat.", ["promise"]],
    ["Thank you! I have passed this to our team, and a colleague will email you.", ["claim"]],
  ] as const;
  const chat = scriptedByPurpose({
    "reviews.analyze": modelDown(),
    "reviews.theme": modelDown(),
    "reviews.message": ["Thank you! It is machine washable at 60°C.", ANSWER],
  });
  const { reviews } = await openTestApp({ files, chat });
  await reviews.import(
    csvFile(["product,stars,review,reply", "Storm Shell,5,Great. Is it machine washable?,"]),
  );
  await reviews.run();
  const [{ id, message }] = (await reviews.list()).reviews;
  expect(message).toMatchObject({ source: "model", text: ANSWER });
  const prompt = promptOf(chat.requests.at(-1));
  expect(prompt).toMatch(/washable at 30°C.*About: Storm Shell\nStars: 5 of 5.*mend these.*60/s);
  expect(prompt).not.toContain("$11");
  expect((await reviews.approve(id, "Mei")).status).toBe("approved");

  for (const [text, kinds] of drafts) {
    const { findings } = (await reviews.edit(id, { message: text })).message;
    const found = findings.map(({ kind }) => kind);
    expect.soft(found, text).toEqual(kinds.length > 0 ? expect.arrayContaining([...kinds]) : []);
  }
});
