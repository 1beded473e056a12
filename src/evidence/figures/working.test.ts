import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkGrounding } from "../index.js";

const SHOP = [
  "Item: Teapot; Price: $48\nItem: Cups; Price: $32\nItem: Tin; Price: $24",
  "Postage is $13.95. Members get 15% off. Wrapping is $4.40, a card $2.75 and a box $6.15.",
  "A strainer is $7.30, a tray $19.80 and a spoon $3.35.",
];
const refused = (text, grounds) =>
  checkGrounding(text, { sources: SHOP, ...grounds }).map((figure) => figure.text);

describe("the model's working", () => {
  it.each([
    ["$189.10", "7 * 24 + 13.95 + 4.40 + 2.75", true],
    ["$189.10", "7 × $24 + $13.95 + 4.40 + 2.75 = 189.10", true],
    ["$189.20", "7 * 24 + 13.95 + 4.40 + 2.75 = 189.20", false],
    ["$156.75", "7 * 24 * 0.85 + 13.95", true],
    ["$156.75", "7 * 24 * (1 - 15%) + 13.95", true],
    ["$148.35", "7 * 24 * 0.8 + 13.95", false],
    ["$8.57", "(19.80 + 7.30 + 3.35 + 13.95 + 6.15 + 4.40 + 2.75 + 2.30) / 7", false],
    ["$8.24", "(19.80 + 7.30 + 3.35 + 13.95 + 6.15 + 4.40 + 2.75) / 7", true],
    ["$177", "7 * 24 + 9", false],
    ["$99", "11 * 9", false],
    ["$99", "99", false],
    ["$99", "24 / 0", false],
    ["$99", "(24 + ", false],
    ["$99", "process.exit(99)", false],
  ])("%s by %j is supported: %s", (figure, working, isSupported) => {
    expect(refused(`That makes ${figure}.`, { working: [working] })).toEqual(
      isSupported ? [] : [figure],
    );
  });

  it("may build on an earlier result", () => {
    const working = ["7 * 24 + 4.40", "172.40 + 13.95 + 2.75"];
    expect(refused("That makes $189.10.", { working })).toEqual([]);
    expect(refused("That makes $189.10.", { working: working.slice(1) })).toEqual(["$189.10"]);
  });

  it("takes a quantity from the customer, but not a price", () => {
    const customerSaid = ["I want 37 of them, at the $21 that I was promised"];
    expect(refused("That makes $901.95.", { customerSaid, working: ["37 * 24 + 13.95"] })).toEqual(
      [],
    );
    expect(refused("That makes $790.95.", { customerSaid, working: ["37 * 21 + 13.95"] })).toEqual([
      "$790.95",
    ]);
  });

  it("does not multiply another row's price", () => {
    expect(refused("Seven teapots cost $224.", { working: ["7 * 32"] })).toEqual(["$224"]);
    expect(refused("Seven teapots cost $336.", { working: ["7 * 48"] })).toEqual([]);
  });

  it("never throws, whatever it is given", () => {
    const piece = fc.constantFrom(..."()+-*/%=. ", "24", "0", "1e9", "13.95");
    const working = fc.array(piece, { maxLength: 500 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(working, (each) => {
        expect(refused("It is $7,654.32.", { working: [each] })).toEqual(["$7,654.32"]);
      }),
      { seed: 3 },
    );
  });
});

describe("earlier replies", () => {
  it("support a total that they worked out", () => {
    expect(refused("I will charge $189.10.", { agentSaid: ["That makes $189.10."] })).toEqual([]);
    expect(refused("I will charge $189.10.", {})).toEqual(["$189.10"]);
  });

  it("lend their figures to a sum", () => {
    const agentSaid = ["Your basket holds $172.40 of goods, and extras of $16.70."];
    expect(refused("The total is $189.10.", { agentSaid })).toEqual([]);
  });

  it("do not move a price to another row", () => {
    expect(refused("The teapot is $32.", { agentSaid: ["The cups are $32."] })).toEqual(["$32"]);
  });

  it("do not make the customer's price ours", () => {
    const grounds = { customerSaid: ["It was $37"], agentSaid: ["You mentioned $37."] };
    expect(refused("It is $37.", grounds)).toEqual(["$37"]);
  });
});

it("lets few wrong totals through by chance", () => {
  const totals = Array.from({ length: 80 }, (_, index) => `$${(22 + index).toFixed(0)}.95`);
  const passed = totals.filter(
    (total) => refused(`Two tins with postage come to ${total}.`, {}).length === 0,
  );
  expect(passed).toContain("$61.95");
  expect(passed.length).toBeLessThanOrEqual(5);
});
