import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkGrounding, containsQuote, figuresMissingFrom } from "../index.js";

const unsupported = (text, source, customerSaid = []) =>
  checkGrounding(text, { sources: [source], customerSaid }).map((figure) => figure.text);
const TABLE = "| Room | Floor | Price (CNY) |\n|---|---|---|\n| Deluxe | 19 | 880 |";

describe("checkGrounding", () => {
  it.each([
    ["It costs $1,200.", "1200 dollars"],
    ["价格是1,200美元。", "USD 1200.00"],
    ["**¥300** a night", "每晚三百元"],
    ["下午3点入住", "Check-in is at 3 pm."],
    ["from 3 p.m.", "15:00起"],
    ["7 am to 10:30 am", "Breakfast: 7:00–10:30"],
    ["until 5 pm", "下午2点到5点"],
    ["by 12:00", "Check out by noon."],
    ["3月5日", "March 5, 2026"],
    ["March 7", "2026年3月5日至7日"],
    ["within two days", "48小时内"],
    ["3到5个工作日", "3-5 business days"],
    ["20% off", "会员八折"],
    ["半小时", "30 minutes"],
    ["open 24 hours", "The desk is staffed 24/7."],
    ["Call (212) 555-0100.", "+1 212-555-0100"],
    ["Call +86 21 5555 0100.", "电话：021-55550100"],
    ["See [this](https://www.example.com/faq/).", "example.com/faq"],
    ["Write to Help@example.com.", "help@example.com"],
    ["880元，在19楼", TABLE],
    ["The total is $42.50.", '{"total":42.5,"currency":"USD"}'],
    ["120到150美元", "$120-$150"],
    ["在2楼", "on the second floor"],
    ["32平方米", "Size: 32 m²"],
    ["¥980", "Rates (CNY)\n\nRoom: King; Weekend: 980"],
    ["980元", "房型：大床房；每晚价格（周五、周六）：980"],
    ["up to 4 guests", "Sleeps 4."],
    ["11. First\n12) Second [13]\nOne moment, there are 2 options.", ""],
    ["我有一个建议，稍等一下，十分抱歉，有三点建议，第2个更好一点。", ""],
  ])("accepts %j given %j", (text, source) => expect(unsupported(text, source)).toEqual([]));

  it.each([
    ["$19", "$29"],
    ["$19", "$190 or $19.99"],
    ["$19", "We have 19 rooms, for $29."],
    ["$19", "Floor: 19\nPrice: $29"],
    ["$300", "三百元"],
    ["19元", TABLE],
    ["$880", TABLE],
    ["9.99", "$19.99"],
    ["¥101", "Rates (CNY)\n\nCode: 101; Weekend: 980"],
    ["fifty dollars", "$15"],
    ["3 pm", "3 am"],
    ["7 pm", "Breakfast starts at 7:00."],
    ["3月6日", "March 5"],
    ["March 5, 2027", "March 5, 2026"],
    ["15%", "15 minutes"],
    ["30 days", "30 minutes"],
    ["两小时", "3 hours"],
    ["212-555-0199", "212-555-0100"],
    ["https://example.com/refunds", "https://example.com/faq"],
    ["https://example.com/faq?coupon=1", "https://example.com/faq"],
    ["sales@example.com", "help@example.com"],
  ])("refuses %j given %j", (figure, source) => {
    expect(unsupported(`It is ${figure} then.`, source)).toEqual([figure]);
  });

  it.each([
    "You mentioned $50, but our rate is $80.",
    "The $50 you mentioned is not on our list.",
    "I can't confirm the $50 rate.",
    "您提到的50美元我无法确认。",
    "I am looking for order 88231.",
  ])("lets %j repeat the customer", (text) => {
    expect(unsupported(text, "$80", ["Order 88231 was $50, right?"])).toEqual([]);
  });

  it.each([
    "The room is $50.",
    "Yes, the $50 you mentioned is right.",
    "As you said, it is $50.",
    "You mentioned $50. That is correct.",
    "You mentioned breakfast, and it costs $50.",
    "We will refund the $50 you mentioned.",
    "您提到的50美元没错。",
  ])("does not let %j confirm the customer", (text) => {
    const found = checkGrounding(text, { sources: ["$80"], customerSaid: ["It is $50, right?"] });
    expect(found).toMatchObject([{ type: "money", fromCustomer: true }]);
  });

  it("does not let a figure be put in the customer's mouth", () => {
    expect(unsupported("You mentioned $60.", "", ["It is $50"])).toEqual(["$60"]);
  });

  it("accepts a price in any format exactly when the amounts are equal", () => {
    const amount = fc.integer({ min: 1, max: 2_000_000 });
    const format = fc.constantFrom(
      (n) => `$${n.toLocaleString("en-US")}`,
      (n) => `${n} dollars`,
      (n) => `USD ${n.toFixed(2)}`,
      (n) => `共${n}美元`,
    );
    fc.assert(
      fc.property(amount, fc.constantFrom(0, 1, 10), format, format, (n, gap, claim, source) => {
        expect(unsupported(claim(n), source(n + gap))).toHaveLength(gap === 0 ? 0 : 1);
      }),
      { seed: 7 },
    );
  });
});

describe("quotes", () => {
  const page = "Our “Pro” plan\n  costs $190 a year. 价格：３００元，含 Wi-Fi。 You can't cancel.";

  it.each(['Our "Pro" plan costs $190', "价格:300元, 含Wi-Fi", "“a year.”"])(
    "finds %j",
    (quote) => {
      expect(containsQuote(page, quote)).toBe(true);
    },
  );

  it.each(["costs $19", "our “Pro” plan", "plan … a year", "價格", "You can", "", " . "])(
    "does not find %j",
    (quote) => {
      expect(containsQuote(page, quote)).toBe(false);
    },
  );

  it("names the figures of a claim that its quote lacks", () => {
    const missing = figuresMissingFrom("Pro is $29 for 12 months", "Pro costs $19 for one year");
    expect(missing).toEqual([{ type: "money", text: "$19", start: 10, end: 13 }]);
  });
});

it.each([
  ["It arrives next Friday.", ["next Friday"]],
  ["明天就能到。", ["明天"]],
  ["Your interview is next Wednesday.", []],
  ["For your trip the day after tomorrow, we open on Monday as we do today.", []],
])("needs a source for a day ahead in %j", (text, invented) => {
  const grounds = {
    sources: ["interview 2025-03-12"],
    customerSaid: ["我后天出发"],
    moment: { now: Date.UTC(2025, 2, 3), timeZone: "UTC" },
  };
  expect(checkGrounding(text, grounds).map((figure) => figure.text)).toEqual(invented);
});
