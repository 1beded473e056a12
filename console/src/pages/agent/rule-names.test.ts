import { expect, test } from "vitest";
import { ruleNamesOf } from "./rule-names.js";

const agent = {
  tools: { policies: { shop__cancel: { title: { zh: "取消订单" } }, shop__refund_order: {} } },
  flows: {
    back: {
      title: { en: "refund", zh: "退款" },
      slots: { amount: { label: { en: "sum", zh: "金额" } } },
      steps: [
        { lookup: "shop__get_order" },
        { call: "shop__refund_order" },
        { call: "shop__cancel" },
      ],
    },
  },
};

test.each([
  ["tool", "shop__cancel", "zh", "取消订单"],
  ["tool", "shop__refund_order", "zh", "退款"],
  ["tool", "shop__get_order", "en", "get order"],
  ["flow", "back", "zh", "退款"],
  ["flow", "checkIn", "en", "check in"],
  ["detail", "amount", "zh", "金额"],
  ["detail", "zip_code", "en", "zip code"],
])("the %s %s reads in %s as %s", (kind, name, language, expected) => {
  expect(ruleNamesOf([null, agent], language)[kind](name)).toBe(expected);
});
