import { expect, test } from "vitest";
import { readActs } from "../acts/index.js";
import { mayBeYes } from "./may-be-yes.js";

const question = "Cancel order K-3009, and refund $54?";

test.each([
  ["Yeah that's fine, go ahead with that one. When would I see the money?", true],
  ["Yes that order is right. And it's the teapot going back", true],
  ["Yes, I confirm. Please go ahead and refund the $54.00 to my original payment method.", true],
  ["对，就是这个，取消吧，钱什么时候到账？", true],
  ["对，就这一个", true],
  ["my cat is called Tom", false],
  ["네", true],
  ["Да, отменяйте", true],
  ["Sí, adelante por favor", true],
  ["yes, but only if it is free", false],
  ["Yes. Only the teapot, though.", false],
  ["ok, make it $40", false],
  ["可以，不过先别退款", false],
  ["Sí, pero solo la mitad", false],
  ["no", false],
  ["Start a recall of K-3009", false],
  ["cant do tuesdays", false],
  ["no, that one is for Иван", false],
  ["👎", false],
  ["hold on", false],
  ["how long does it take?", false],
  ["K-3010", false],
  ["K-3009", false],
  ["我要退货", false],
])("a model may take %j for a yes: %s", async (text, may) => {
  const acts = await readActs({ text, asked: "confirmation", question }, undefined);
  expect(mayBeYes(text, question, acts)).toBe(may);
});
