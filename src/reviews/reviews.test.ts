import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { openTestApp, runCli, testWorkspace } from "../../testing/app.js";
import { modelDown, promptOf, scriptedByPurpose } from "../../testing/models.js";
import { temporaryFolder } from "../../testing/store.js";
import type { ChatModel } from "../models/types.js";

const OFFER = "Your next breakfast is on us.";
const NOISY = "The room was terribly noisy and we hated it.";
const files = {
  "rapport.yaml": JSON.stringify({ reviews: { offers: [{ text: OFFER }], concurrency: 1 } }),
  "brand.yaml": "name: Harbour\n",
};

function table(...lines: string[]): string {
  const path = join(temporaryFolder(), "reviews.csv");
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

async function open(chat?: ChatModel) {
  const app = await openTestApp({ files, chat });
  async function answer(...lines: string[]) {
    await app.reviews.import(table(...lines));
    await app.reviews.run();
    return (await app.reviews.list()).reviews;
  }
  return { ...app, answer };
}

const writing = (...drafts: (string | Error)[]) =>
  scriptedByPurpose({ "reviews.analyze": modelDown(), "reviews.message": drafts });

describe("with no model", () => {
  test("a private note has a card and the offer, and says that it is a template", async () => {
    const [review] = await (await open()).answer("name,review", `Ana,${NOISY}`);
    expect(review).toMatchObject({
      status: "draft",
      brief: { strategy: "recover" },
      picture: { kind: "card", alt: expect.stringContaining("We are sorry") },
      message: { source: "template", problems: [] },
      notices: [expect.stringContaining("models.chat")],
    });
    expect(review?.message?.text).toMatch(/^Dear Ana,.*breakfast is on us\. Please.*Harbour$/s);
  });

  test("a public reply has no offer and no picture, and an answered review no draft", async () => {
    const { answer } = await open();
    const [fresh, answered, bare] = await answer(
      "review,stars,reply",
      "房間太吵了，很失望。,1,",
      "Fine,3,Thanks",
      ",5,",
    );
    expect(fresh).toMatchObject({ audience: "public", picture: null, brief: { offer: null } });
    expect(fresh?.message?.text).toContain("感謝您的反饋");
    expect([answered?.status, answered?.message, bare?.status]).toEqual([
      "replied",
      undefined,
      "no_text",
    ]);
  });

  test("an overlapping export adds only what is new, and withdraws a draft that was answered", async () => {
    const { reviews, answer } = await open();
    await answer("review,reply", "Great!,", "Great!,", "Slow.,");
    const later = table("review,reply", "Slow.,Sorry", "Great!,", "Great!,", "Great!,", "New.,");
    expect(await reviews.import(later)).toMatchObject({ added: 2, updated: 1, known: 2 });
    expect((await reviews.overview()).counts).toEqual({ draft: 2, replied: 1, waiting: 2 });
  });
});

describe("with a model", () => {
  test.each([
    ["We are sorry, and we will refund your stay.", "refund"],
    ["Your sentiment score was low. Sorry.", "analysis"],
    ["很抱歉让您失望了。", "language"],
    ["Own what went wrong, and apologise without excuses.", "analysis"],
  ])("%s is rewritten", async (draft, problem) => {
    const chat = writing(draft, `We are sorry. ${OFFER}`);
    const { message } = await (await open(chat)).reviews.answer({ text: NOISY, picture: false });
    expect(message).toMatchObject({ source: "model", text: `We are sorry. ${OFFER}` });
    expect(promptOf(chat.requests.at(-1))).toMatch(new RegExp(`mend these.*${problem}`, "s"));
  });

  test("a public reply that keeps offering something gives way to the template", async () => {
    const { reviews } = await open(writing(OFFER, OFFER));
    const { message, notices } = await reviews.answer({ text: NOISY, audience: "public" });
    expect(message?.source).toBe("template");
    expect(notices[0]).toContain("a public reply offers nothing");
  });

  test("one failure stops nothing, and the next run pays only for what is missing", async () => {
    const chat = writing(new Error("Broken."), "Thank you.", "We are sorry.");
    const { reviews, answer } = await open(chat);
    const first = await answer("review,reply", `${NOISY},`, "Lovely pool.,");
    expect(first.map(({ status }) => status)).toEqual(["failed", "draft"]);
    expect(await reviews.estimate()).toMatchObject({ reviews: 1, modelCalls: 1 });
    expect(await reviews.run()).toEqual({ draft: 1 });
    expect(chat.requests.filter(({ purpose }) => purpose === "reviews.analyze")).toHaveLength(2);
  });

  test("a crisis reaches no model, no figure and no report", async () => {
    const { reviews, answer } = await open(scriptedByPurpose({}));
    const [review] = await answer("review", "Nice room but I want to kill myself");
    expect(review).toMatchObject({ status: "needs_person", concern: "crisis" });
    expect([review?.brief, review?.picture, review?.message]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect((await reviews.insights()).reviews).toBe(0);
    expect(await textOf(reviews.export("html"))).not.toContain("myself");
    expect((await reviews.approve(review?.id ?? "", "Mei")).status).toBe("handled");
  });
});

describe("a known customer", () => {
  const lines = ["name,email,review", `Ana,ANA@example.com,${NOISY}`, "u1,,Lovely pool."];

  async function openWithAna() {
    const app = await open();
    const ana = await app.customers.ensure("u1");
    await app.customers.setProfile(ana, { name: "Ana", email: "ana@example.com" });
    return { ...app, ana, stored: await app.answer(...lines) };
  }

  test("is joined by email, never by name, and erased for good", async () => {
    const { ana, stored, memory, customers, blobs, store, answer } = await openWithAna();
    expect(stored.map(({ customer }) => customer)).toEqual(["u1", null]);
    expect((await memory.search(ana, "noisy room")).map(({ text }) => text)).toContain(NOISY);
    const rows = await store.db.selectFrom("reviews").select("content").execute();
    expect(Buffer.concat(rows.map(({ content }) => content)).includes("noisy")).toBe(false);

    await customers.erase(ana);
    expect(await blobs.get(stored[0]?.picture?.id ?? "")).toBeUndefined();
    expect((await answer(...lines)).map(({ text }) => text)).toEqual(["Lovely pool."]);
  });

  test("is never quoted to a task or a campaign, where erasure would not reach", async () => {
    const { reviews, answer } = await openWithAna();
    await answer("email,review", "ana@example.com,We loved the wonderful breakfast.");
    expect(await reviews.quotes({ about: "noisy room" })).toEqual([]);
    expect(await reviews.quotes({ praise: true })).toMatchObject([{ text: "Lovely pool." }]);
  });

  test("can have the review forgotten", async () => {
    const { ana, memory, reviews } = await openWithAna();
    await memory.forgetAll(ana);
    expect((await reviews.list()).reviews).toHaveLength(1);
  });
});

test("quotes name nobody, and keep to a scope", async () => {
  const { reviews, answer } = await open();
  await answer(
    "hotel,review,reply",
    "A,The breakfast was wonderful.,",
    "B,Maria at reception was wonderful. We loved the pool.,",
  );
  expect(await reviews.quotes({ praise: true, scope: "B" })).toMatchObject([
    { text: "We loved the pool." },
  ]);
});

test("exports keep a customer's words as text", async () => {
  const { reviews, answer } = await open();
  await answer("review,reply", "=1+1 <script>x</script>,");
  expect(await textOf(reviews.export("csv"))).toContain(`"'=1+1`);
  expect(await textOf(reviews.export("html"))).not.toContain("<script>");
  expect(JSON.parse(await textOf(reviews.export("json")))).toHaveLength(1);
});

test("reviews analyze prints a line a review, with an error in the place of a bad one", async () => {
  const file = table(
    "positive review,negative review,review score",
    "Pool,Nothing,10",
    "a,b,9,c,d",
    "无,早餐,2",
  );
  const { lines, code } = await runCli([
    "--dir",
    await testWorkspace(),
    "reviews",
    "analyze",
    file,
    "--jsonl",
  ]);
  expect(lines).toMatchObject([
    { given: 5, source: "local" },
    { error: { code: "bad_row" } },
    { given: 1 },
  ]);
  expect(lines[0].score).toBeGreaterThan(0.7);
  expect(lines[2].score).toBeLessThan(0.3);
  expect(code).toBe(2);
});
