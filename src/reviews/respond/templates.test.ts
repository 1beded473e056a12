import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";

const SORRY = /sorry|expect better|抱歉|做得更好/;
const GLAD = /delighted|pleased|kind words|happy with|高兴|开心|肯定/;

const CASES = [
  ["Stayed bone dry on a wet hill walk.", 5, "celebrate", { not: SORRY }],
  [
    "Lovely jacket, and the delivery was quick.",
    5,
    "celebrate",
    { has: /happy with the delivery/ },
  ],
  [
    "Great coat, but the delivery was terrible.",
    4,
    "celebrate",
    { has: /said about the delivery/, not: GLAD },
  ],
  ["One rinse under the tap and it is like new.", 5, "celebrate", { has: GLAD }],
  ["Waited in all day and the driver came at six.", 5, "celebrate", { not: GLAD }],
  ["Plenty of room in the toe box, very comfortable.", 5, "celebrate", { not: /room/ }],
  ["尺码偏小，穿不下。", 2, "recover", { not: GLAD }],
  ["Awful service, and rude too.", 1, "recover", { has: /sorry.*better of the service/ }],
  ["Nice colour, flimsy zip.", 3, "neutral", { not: SORRY }],
  ["Terrible. It broke and I want a refund.", 5, "neutral", { not: GLAD, flagged: true }],
  ["非常满意，质量很好，强烈推荐！", 1, "neutral", { not: SORRY, flagged: true }],
  ["Wonderful, I love it.", null, "celebrate", { has: GLAD }],
  ["Terrible, never again.", null, "recover", { has: SORRY }],
] as const;

test("the stars choose the strategy, and a template takes a side only where the words do", async () => {
  const { reviews } = await openTestApp();
  for (const [text, given, strategy, wanted] of CASES) {
    const { analysis, brief, message } = await reviews.answer({ text, given, audience: "public" });
    expect
      .soft([brief?.strategy, analysis?.mismatch], text)
      .toEqual([strategy, "flagged" in wanted]);
    expect.soft(message?.problems, text).toEqual([]);
    if ("has" in wanted) expect.soft(message?.text, text).toMatch(wanted.has);
    if ("not" in wanted) expect.soft(message?.text, text).not.toMatch(wanted.not);
  }
});

test("the team's threshold, templates, topics and offers apply", async () => {
  const settings = {
    threshold: 0.99,
    topics: { shuttle: ["airport bus"] },
    offers: [{ text: "Breakfast is on us.", topics: ["breakfast"] }, { text: "Have 10% off." }],
    templates: { celebrate: { public: "Call 020 7946 0958. We are glad you liked {{loved}}." } },
  };
  const { reviews } = await openTestApp({
    files: { "rapport.yaml": JSON.stringify({ reviews: settings }) },
  });
  const answer = (text, more = {}) => reviews.answer({ text, picture: false, ...more });
  expect((await answer("It was good.")).brief?.strategy).toBe("recover");
  expect((await answer("早餐太难吃了。", { given: 1 })).brief?.offer).toBe("Breakfast is on us.");
  expect((await answer("The bed was awful.", { given: 1 })).brief?.offer).toBe("Have 10% off.");
  expect(
    (await answer("The airport bus was excellent.", { given: 5, audience: "public" })).message,
  ).toMatchObject({
    text: "Call 020 7946 0958. We are glad you liked the shuttle.",
    problems: [],
  });
});
