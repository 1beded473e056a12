import { expect, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { openChannel } from "../../testing/channel.js";
import { csvFile } from "../../testing/imports.js";

const CHANGED = { code: "review_changed" };

async function drafted(lines = ["review,reply", "The zip is awful.,"], given = undefined) {
  const { reviews } = given ?? (await openTestApp());
  const file = csvFile(lines);
  await reviews.import(file);
  await reviews.run();
  const { reviews: all } = await reviews.list();
  return { reviews, file, all, ...all[0] };
}

test("a person's own words are approved after a warning, and an edit needs approval again", async () => {
  const { reviews, id } = await drafted();
  expect((await reviews.approve(id, "Mei")).status).toBe("approved");
  const edited = await reviews.edit(id, { message: "Call 020 7946 0958 for a voucher." }, "Mei");
  expect(edited.status).toBe("draft");
  await expect(reviews.approve(id, "Mei")).rejects.toThrow(/voucher.*7946.*anyway/);
  expect((await reviews.approve(id, "Mei", { anyway: true })).status).toBe("approved");

  await reviews.edit(id, { message: " " }, "Mei");
  await expect(reviews.approve(id, "Mei", { anyway: true })).rejects.toMatchObject({
    code: "message_refused",
  });
});

test("an edit or an approval from an older reading is a conflict", async () => {
  const { reviews, id, revision } = await drafted();
  const edited = await reviews.edit(id, { message: "We are sorry.", revision });
  await expect(reviews.edit(id, { message: "Sorry.", revision })).rejects.toMatchObject(CHANGED);
  await expect(reviews.approve(id, "Mei", { revision })).rejects.toMatchObject(CHANGED);
  const approved = await reviews.approve(id, "Mei", { revision: edited.revision });
  expect(approved.message?.text).toBe("We are sorry.");

  const both = ["Sorry.", "So sorry."].map((message) =>
    reviews.edit(id, { message, revision: approved.revision }),
  );
  const outcomes = await Promise.allSettled(both);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("with no revision, a caller approves only words that they have read or written", async () => {
  const { reviews, id, file } = await drafted();
  await reviews.get(id, "Mei");
  await reviews.import(file, { scope: "Jacket" });
  await reviews.run();
  await expect(reviews.approve(id, "Mei")).rejects.toMatchObject(CHANGED);

  for (const read of [
    () => reviews.get(id, "Mei"),
    () => reviews.list({}, "Mei"),
    async () => {
      for await (const _ of reviews.export("csv", {}, "Mei"));
    },
    () => reviews.edit(id, { message: "We are sorry, from Mei." }, "Mei"),
  ]) {
    await reviews.edit(id, { message: "We are sorry, from Bo." }, "Bo");
    await expect(reviews.approve(id, "Mei")).rejects.toMatchObject(CHANGED);
    await read();
    expect((await reviews.approve(id, "Mei")).status).toBe("approved");
  }
});

test("an approved note goes once to its customer's channel, and the agent goes on answering", async () => {
  const line = await openChannel();
  await line.write("Hello");
  const { customer_id } = await line.app.store.db
    .selectFrom("conversations")
    .select("customer_id")
    .executeTakeFirstOrThrow();
  const { externalId } = await line.app.customers.require(customer_id);
  await line.app.customers.ensure("web-only");
  const rows = [externalId, "web-only", "stranger"].map((customer) => `${customer},5,Lovely pool.`);
  const { reviews, all, id } = await drafted(["customer id,stars,review", ...rows], line.app);

  await expect(reviews.send(id, "Mei")).rejects.toMatchObject({ code: "note_not_ready" });
  for (const review of all) await reviews.approve(review.id, "Mei");
  for (const other of all.slice(1)) {
    await expect(reviews.send(other.id, "Mei")).rejects.toMatchObject({
      code: "customer_unreachable",
    });
  }
  expect((await reviews.send(id, "Mei")).sent).toBeDefined();
  await expect(reviews.send(id, "Mei")).rejects.toMatchObject({ code: "note_sent" });
  await expect(reviews.edit(id, { message: "Hi." })).rejects.toMatchObject({ code: "note_sent" });
  expect(await line.wait(0)).toMatchObject([
    { text: expect.stringContaining("Thank you for taking") },
  ]);
  expect(await line.write("When does the pool open?")).toMatchObject([
    { text: expect.stringContaining("7 am") },
  ]);
});
