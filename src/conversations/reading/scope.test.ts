import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { withoutPicks } from "./scope.js";

test("a pick answers the earlier question, and a new question is no pick", async () => {
  const app = await openTestApp({ template: "hotel" });
  const cases = [
    ["What time is check-in?", "the latter", /2 pm/],
    ["What time is check-in?", "Hangzhou", /2 pm/],
    ["What time is check-in?", "First of all, how much is the deposit?", /500/],
    ["早餐几点开始？", "西湖那家", /7:00/],
    ["早餐几点开始？", "两家都要", /6:30[\s\S]*7:00/],
  ] as const;
  for (const [question, pick, answer] of cases) {
    expect.soft((await app.say(question, { customer: pick })).outcome, question).toBe("asked");
    expect.soft((await app.say(pick, { customer: pick })).reply, pick).toMatch(answer);
  }
});

test.each([
  ["Which hotel?", "Lakeside", false],
  ["Which hotel?", "the second", false],
  ["Which hotel?", "Is Lakeside quiet?", true],
  ["It is at 3 pm.", "Lakeside", true],
])("after %j, %j stays in the history: %s", (said, text, stays) => {
  const history = [
    { role: "agent", text: said },
    { role: "customer", text },
  ];
  const knowledge = { scopeIn: (words) => (words.includes("Lakeside") ? "lakeside" : undefined) };
  const kept = withoutPicks(history, knowledge);
  expect(kept.includes(history[1])).toBe(stays);
});
