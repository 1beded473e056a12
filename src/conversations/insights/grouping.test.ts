import fc from "fast-check";
import { expect, it } from "vitest";
import { groupAlike } from "./grouping.js";

const grouped = async (questions: string[]) =>
  (await groupAlike(questions.map((question) => ({ question })))).map((group) =>
    group.map(({ question }) => question),
  );

it("groups Chinese wordings of one question", async () => {
  expect(await grouped(["酒店有没有直升机停机坪", "早餐几点开始", "酒店有直升机停机坪吗"])).toEqual(
    [["酒店有没有直升机停机坪", "酒店有直升机停机坪吗"], ["早餐几点开始"]],
  );
});

it("finds the groups that comparing every pair would", async () => {
  const question = fc.subarray(["kite", "pool", "sauna", "dog", "taxi", "tea"], { minLength: 1 });
  const dice = (a, b) => (2 * a.filter((word) => b.includes(word)).length) / (a.length + b.length);
  const property = fc.asyncProperty(fc.array(question, { maxLength: 30 }), async (questions) => {
    const expected = [];
    for (const words of questions) {
      const [best] = expected.toSorted((a, b) => dice(words, b[0]) - dice(words, a[0]));
      if (best && dice(words, best[0]) >= 0.6) best.push(words);
      else expected.push([words]);
    }
    const sentences = (group) => group.map((words) => words.join(" "));
    expect(await grouped(sentences(questions))).toEqual(expected.map(sentences));
  });
  await fc.assert(property, { seed: 1 });
});
