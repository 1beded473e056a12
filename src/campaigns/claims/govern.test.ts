import { describe, expect, test } from "vitest";
import { govern } from "./govern.js";
import { negationDiffers } from "./negation.js";

const EVIDENCE = {
  offer: ["brief", "product", "$200 (usually $250) until 31 March 2027 with the code SHELL20."],
  rate: ["brief", "product", "20% off until 31 March"],
  优惠: ["brief", "product", "原价1500元，现价1200元"],
  list: ["document", "product", "Product: Storm Shell; Price: $250; Weight: 380 g"],
  old: ["document", "product", "The Storm Shell is on sale for $180."],
  重量: ["document", "product", "暴风冲锋衣重380克，不可机洗。"],
  pockets: ["document", "product", "It has 3 pockets and is not machine washable."],
  warranty: ["document", "business", "Everything we sell has a two-year warranty."],
  delivery: ["document", "business", "Delivery is free on orders over $75."],
  fleece: ["document", "other", "Product: Trail Fleece; Price: $59; Weight: 290 g"],
  rival: ["web", "other", "The Apex Alpine weighs 450 g and is made of Gore-Tex."],
  praise: ["review", "product", "I stayed bone dry through a whole week in Wales"],
  shop: ["review", "business", "Lovely people and very quick to answer"],
};
const facts = Object.entries(EVIDENCE).map(([id, [kind, about, text]]) => {
  return { id, kind, about, text, language: "en", source: kind === "brief" ? "offer" : "a file" };
});

function claimsIn(text, claims) {
  const sentence = { text, start: 0, end: text.length, slot: { part: "a", field: "b", index: 0 } };
  return govern({ sentence, claims }, { product: "Storm Shell", facts });
}

/** The reader here always says "supported", so each refusal is code's own. */
function doubtOn(text, cited, read = {}) {
  const quotes = cited.split(" ").map((id) => ({ id, text: EVIDENCE[id][2] }));
  const usual = { kind: "fact", about: "product", other: "", working: [], bounds: [] };
  const claim = { ...usual, words: text, quotes, verdict: "supported", reason: "", ...read };
  return claimsIn(text, [claim]).find(({ doubt }) => doubt)?.doubt.code;
}

const offer = (...working) => ({ kind: "offer", working });
const bound = (figure, side, exact) => ({ bounds: [{ figure, side, exact }] });

describe("a true claim passes", () => {
  test.each([
    ["Now **$200**", "offer", { ...offer(), words: "Now $200" }],
    ["Save $50", "offer", offer("250 - 200")],
    ["Save $50 on the Storm Shell", "offer list", offer("250 - 200")],
    ["20% off", "offer", offer("(250 - 200) / 250")],
    ["Get 20% off the Storm Shell until 31 March", "offer", offer("1 - 200/250")],
    ["A fifth off", "offer", offer("50 / 250")],
    ["Now $200", "rate list", offer("250 * (1 - 20%)")],
    ["Two for $400", "offer", offer("2 * 200")],
    ["Buy two and save $100", "offer", offer("2 * (250 - 200)")],
    ["Save over $40", "offer", { ...offer("250 - 200"), ...bound("$40", "over", "$50") }],
    ["Yours for under $210", "offer", { ...offer(), ...bound("under $210", "under", "$200") }],
    ["Use the code SHELL20", "offer", offer()],
    ["No delivery fee over $75", "delivery", { ...offer(), ...bound("$75", "over", "$75") }],
    ["Under 400g", "list", bound("400 g", "under", "380 g")],
    [
      "Just 13.4 oz",
      "list",
      { quotes: [{ id: "list", text: "product: Storm Shell; Weight: 380 g" }] },
    ],
    ["Usually $250", "list", {}],
    ["It weighs under 400 g", "list", bound("400 g", "under", "380 g")],
    ["Less than half a kilo", "list", bound("half a kilo", "under", "380 g")],
    ["Under 0.5 kg", "list", bound("0.5 kg", "under", "380 g")],
    ["Under 1 lb", "list", bound("1 lb", "under", "380 g")],
    ["Under 14 oz", "list", { working: ["380 / 28.35"], ...bound("14 oz", "under", "13.4 oz") }],
    ["Just 0.38 kg", "list", {}],
    ["A 24-month warranty", "warranty", { working: ["2 * 12"] }],
    ["Three pockets", "pockets", {}],
    ["立省300元", "优惠", offer("1500 - 1200")],
    ["限时八折", "优惠", offer("(1500 - 1200) / 1500")],
    ["现在8折入手", "优惠", offer("1200 / 1500")],
    ["全场八折", "rate", offer()],
    ["不到400克", "重量", bound("400克", "under", "380克")],
    ["重量不足一斤", "重量", bound("一斤", "under", "380克")],
    ["两年质保", "warranty", {}],
    ["The Trail Fleece is $59", "fleece", { about: "other", other: "Trail Fleece" }],
    [
      "70 g lighter than the Apex Alpine",
      "list rival",
      { other: "Apex Alpine", working: ["450 - 380"] },
    ],
    ["“Stayed bone dry through a whole week”", "praise", { kind: "testimony" }],
  ])("%s", (text, cited, read) => expect(doubtOn(text, cited, read)).toBeUndefined());
});

describe("a false claim is stopped, though the reader lets it by", () => {
  test.each([
    ["The Storm Shell is now $59", "fleece", offer(), "other_product"],
    ["The Storm Shell is now $59", "fleece offer", offer(), "figure"],
    [
      "It is now $59",
      "fleece",
      { ...offer(), about: "other", other: "Trail Fleece" },
      "other_product",
    ],
    ["The Storm Shell is $59", "fleece", { about: "other", other: "Storm Shell" }, "other_product"],
    ["Now $180", "old", offer(), "not_the_offer"],
    ["Now $180", "old offer", offer(), "not_the_offer"],
    ["It weighs 450 g", "rival", {}, "wrong_source"],
    ["Made of Gore-Tex", "rival", {}, "wrong_source"],
    ["Keeps you dry for a week", "praise", {}, "wrong_source"],
    ["Customers love it", "shop", { kind: "testimony" }, "other_product"],
    ["“The best jacket that I have ever owned”", "praise", { kind: "testimony" }, "quotation"],
    [
      "A lifetime warranty",
      "warranty",
      { quotes: [{ id: "warranty", text: "lifetime" }] },
      "misquoted",
    ],
    ["PFAS-free", "list", { quotes: [] }, "no_evidence"],
    ["A five-year warranty", "warranty", {}, "figure"],
    ["Four pockets", "pockets", {}, "figure"],
    ["Save $60", "offer", offer("260 - 200"), "figure"],
    ["25% off", "offer", offer("(250 - 200) / 250"), "figure"],
    ["Until 30 April", "offer", offer(), "figure"],
    ["Use the code SHELL50", "offer", offer(), "figure"],
    ["七折", "优惠", offer("(1500 - 1200) / 1500"), "figure"],
    ["立省500元", "优惠", offer("1500 - 1000"), "figure"],
    ["Under 350 g", "list", bound("350 g", "under", "380 g"), "figure"],
    ["Under 350 g", "list", bound("350 g", "under", "340 g"), "figure"],
    ["Just 12 oz", "list", {}, "figure"],
    [
      "Machine washable",
      "pockets",
      { quotes: [{ id: "pockets", text: "machine washable" }] },
      "negation",
    ],
    ["可机洗", "重量", {}, "negation"],
  ])("%s, from %s", (text, cited, read, code) => expect(doubtOn(text, cited, read)).toBe(code));
});

test("a figure or a quotation that the reader did not list is a claim all the same", () => {
  const found = claimsIn('Only $59, and "the best that I have ever worn".', []);
  expect(found.map(({ text, doubt }) => [text, doubt.code])).toEqual([
    ["$59", "figure"],
    ['"the best that I have ever worn"', "quotation"],
  ]);
});

test.each([
  ["Breakfast is included", "Breakfast is not included.", true],
  ["PFAS-free", "The coating contains PFAS.", true],
  ["Tumble dry it", "Can I tumble dry it?\nNo.", true],
  ["It is waterproof", "Weight: 300 g; Waterproof: No", true],
  ["含早餐", "房价不包含早餐。", true],
  ["PFAS-free", "It does not contain any PFAS.", false],
  ["Made without PFAS", "The finish is PFAS-free.", false],
  ["Machine washable", "Machine wash cold, and do not tumble dry.", false],
  ["It won't let the rain in", "Taped seams keep rain out.", false],
  ["Free returns", "Returns are free of charge.", false],
  ["七天可退货", "支持七天无理由退货。", false],
  ["非常保暖", "保暖性好。", false],
])("%s, against %j, differs in negation: %s", (claim, source, differs) => {
  expect(negationDiffers(claim, [source])).toBe(differs);
});
