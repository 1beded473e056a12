import { expect, test } from "vitest";
import { compileExpression } from "../../../../../../src/conversations/policies/expression.js";
import { conditionsIn, expressionOf, subjectsOf } from "./conditions.js";

const subjects = subjectsOf({
  arguments: [
    { name: "amount", type: "number", required: true },
    { name: "fee", type: "number", required: false },
    { name: "note", type: "text", required: true },
    { name: "method", type: "text", required: true, options: ["card", "cash"] },
    { name: "damaged", type: "boolean", required: false },
  ],
});

const CALL = {
  args: { amount: 30, note: 'a "b" > c\\', method: "card" },
  total: { amount: 60 },
  customer: { id: "u1", verified: false, role: null, email: "" },
  files: { photos: 0n, documents: 0n },
};

test.each([
  ["approval", "total.amount > 50", true],
  ["approval", "args.amount >= 30.50", false],
  ["approval", "args.amount == 30", true],
  ["approval", "args.amount < -1 || customer.verified == false", true],
  [
    "approval",
    "has(total.fee) && total.fee > 5 || has(args.damaged) && args.damaged == true",
    false,
  ],
  ["approval", 'args.note == "a \\"b\\" > c\\\\"', true],
  ["requirement", 'args.method != "cash"', true],
  ["requirement", "!has(args.fee) || args.fee <= 5", true],
  ["requirement", "files.photos > 0", false],
] as const)("the %s `%s` is a sentence, and is %s of the call", (purpose, expression, holds) => {
  const conditions = conditionsIn(expression, subjects, purpose) ?? [];
  expect(expressionOf(conditions, purpose)).toBe(expression);
  expect(compileExpression(expression, [], "bool").valueIn(CALL)).toBe(holds);
});

test.each([
  ["approval", ""],
  ["approval", "total.amount>50"],
  ["approval", "total.amount > 50 && args.amount > 5"],
  ["approval", "total.amount > 50 || order.total > 5"],
  ["approval", "args.amount + total.amount > 50"],
  ["approval", "args.amount > 50-3"],
  ["approval", "!(args.amount > 50)"],
  ["approval", "args.fee > 5"],
  ["approval", "!has(args.fee) || args.fee > 5"],
  ["approval", "args.note == 'gift'"],
  ["approval", 'args.note > "a"'],
  ["approval", "args.note == 5"],
  ["approval", 'args.method == "cheque"'],
  ["requirement", "args.amount <= order.refundable"],
  ["requirement", "args.amount < 5 || args.amount > 9"],
] as const)("the %s `%s` stays an expression", (purpose, expression) => {
  expect(conditionsIn(expression, subjects, purpose)).toBeUndefined();
});
