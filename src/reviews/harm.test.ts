import { text as textOf } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { csvFile } from "../../testing/imports.js";
import { scriptedByPurpose } from "../../testing/models.js";

const WRIST = "I fell when the strap tore and fractured my wrist.";

test("with no model and no embedder, harm goes to a person and heads the report", async () => {
  const { reviews } = await openTestApp();
  const rows = [WRIST, "用了以后过敏去医院了。", "Lovely colour.", "The zip broke in a week."];
  await reviews.import(csvFile(["review,reply", ...rows.map((text) => `${text},`)]));
  expect(await reviews.run()).toEqual({ needs_person: 2, draft: 2 });
  const [wrist, rash] = (await reviews.list()).reviews;
  expect([wrist.concern, wrist.message]).toEqual(["harm", undefined]);
  expect(await textOf(reviews.export("html"))).toMatch(
    /2 reviews may report harm.*fractured.*What to do/s,
  );
  expect(await textOf(reviews.export("html", { language: "zh" }))).toMatch(
    /2 条评价可能涉及伤害.*行动建议/s,
  );
  expect(await reviews.quotes({ about: "strap wrist" })).toEqual([]);

  await reviews.edit(wrist.id, { message: "We are so sorry. Please write to us." }, "Mei");
  expect((await reviews.approve(wrist.id, "Mei")).status).toBe("handled");
  await reviews.dismissHarm(rash.id);
  expect(await reviews.run()).toEqual({ draft: 1 });
  expect((await reviews.insights()).harm).toMatchObject({ reviews: 1, open: 0 });
});

test.each([
  ["the model alone", "Let us say that Rex had a rough night.", "Rex had a rough night", "model"],
  ["the classifier alone", WRIST, null, "local"],
])("%s is enough to flag it, even where the segments are refused", async (_, text, harm, by) => {
  const chat = scriptedByPurpose({ "reviews.analyze": { object: { harm, segments: [] } } });
  const { reviews } = await openTestApp({ chat });
  expect(await reviews.answer({ text })).toMatchObject({
    concern: "harm",
    analysis: { harm: { by } },
  });
});

test("what an older release stored is read for harm by the next run", async () => {
  const { reviews, store } = await openTestApp();
  await reviews.import(csvFile(["review,reply", `${WRIST},`]));
  await reviews.run();
  const { content } = await store.db
    .selectFrom("reviews")
    .select("content")
    .executeTakeFirstOrThrow();
  const { particulars, concern, analysis, ...rest } = JSON.parse(Buffer.from(content).toString());
  const message = { text: "Thank you.", source: "template", problems: [] };
  const older = JSON.stringify({ ...rest, message, analysis: { ...analysis, harm: undefined } });
  await store.write((tx) =>
    tx
      .updateTable("reviews")
      .set({ status: "draft", content: Buffer.from(older) })
      .execute(),
  );
  await reviews.run();
  expect((await reviews.overview()).counts).toEqual({ needs_person: 1 });
});
