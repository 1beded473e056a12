import { expect, test } from "vitest";
import { clausesOf } from "./clauses.js";

test.each([
  [["How much is express shipping", "and do you take Apple Pay?"]],
  [["when do you close", "also can i bring a dog"]],
  [["how much is a kayak", "do u deliver"]],
  [["My ladder arrived bent,", "what should I do?"]],
  [["瑜伽垫多少钱", "能开发票吗"]],
  [["幾點關門？", "另外有停車位嗎"]],
  [["how much are the hammer and the nails"]],
  [["Can you tell me when the cafe opens?"]],
  [["毛巾和浴袍一共多少钱"]],
  [[""]],
])("%j are the clauses of their own text", (clauses) => {
  const joint = /\p{Script=Han}/u.test(clauses[0]) ? "" : " ";
  expect(clausesOf(clauses.join(joint))).toEqual(clauses);
});

test("a space between Chinese clauses parts them", () => {
  expect(clausesOf("押金多少 能开发票吗")).toEqual(["押金多少", "能开发票吗"]);
});
