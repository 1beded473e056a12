import { expect, it } from "vitest";
import { checkDraft } from "./check-draft.js";
import { checkNotes } from "./check-notes.js";

const text = `# Guide
## Alba
It costs $290. It is not sold in shops.
## Alba Pro
It costs $390.
## Boro
It costs $40.
## Verdict
Alba is $15, and Boro is $25.
Spec: Weight | Alba: 410 g | Boro: 340 g
Model: Alba | Hours dry: 6 hours | Weight (g): 415
Model: Boro | Hours dry: 2 hours | Weight (g): 345
小熊售价 199 元。`;
const page = { id: "p", url: "u", title: "Guide", fetchedAt: 0, text };
const products = ["Alba", "Alba Pro", "Boro"].map((name) => ({
  name,
  calledHere: [],
  isOurs: false,
}));

it.each([
  ["Alba", "It costs $290.", "$290", "It costs $290."],
  ["Alba", "Alba It costs $290.", "$290", "Alba\nIt costs $290."],
  ["Alba", "sold in shops", "In shops", "It is not sold in shops."],
  ["Alba", "It costs $290.", "$29", undefined],
  ["Alba", "It costs $29", "$29", undefined],
  ["Alba", "It costs $390.", "$390", undefined],
  ["Alba", "It costs $40.", "$40", undefined],
  ["Cera", "It costs $40.", "$40", undefined],
  ["Alba", "Alba is $15, and Boro is $25.", "$25", undefined],
  ["Boro", "Boro is $25", "$25", "Alba is $15, and Boro is $25."],
  ["Boro", "Spec: Weight | Boro: 340 g", "340 g", "Spec: Weight | Boro: 340 g"],
  ["Boro", "Spec: Weight | Alba: 410 g | Boro: 340 g", "410 g", undefined],
  ["Boro", "Model: Boro | Weight (g): 345", "345 g", "Model: Boro | Weight (g): 345"],
  ["Boro", "Model: Boro | Hours dry: 6 hours", "6 hours", undefined],
  ["Boro", "Hours dry: 6 hours", "6 hours", undefined],
  ["小熊", "小熊售价 199 元", "¥199", "小熊售价 199 元。"],
])("of %s, the quote “%s” for %s is kept as %s", (product, quote, value, kept) => {
  const facts = [{ product, kind: "feature" as const, topic: "Fact", quote, value }];
  expect(checkNotes({ products, facts }, { page, text }).facts[0]?.quote).toBe(kept);
});

it.each([
  ["Price (410 g model)", 1],
  ["Price (999 g model)", 0],
])("takes a figure in the topic “%s” only from the source", (topic, kept) => {
  const note = { product: "Alba", topic, quote: "It costs $290.", value: "$290" };
  const facts = [{ ...note, kind: "price" as const }];
  expect(checkNotes({ products, facts }, { page, text }).facts).toHaveLength(kept);
});

const facts = [
  ["Fjell Storm Shell", "$249"],
  ["Northpeak Ridge Jacket", "$299"],
  ["Fjell Storm Shell", "340 g"],
  ["Northpeak Ridge Jacket", "410 g"],
  ["Northpeak Ridge Jacket", "The zip snags on the lining every time"],
  ["凯乐石 风翼", "899 元"],
  ["探路者 山行", "599 元"],
].map(([brand, value]) => ({
  kind: "feature" as const,
  brand,
  topic: "",
  value,
  quote: value,
  isOurs: brand.startsWith("Fjell"),
  page,
}));
const empty = { title: "", answer: "", summary: [], products: [], rows: [], advice: [], gaps: [] };
const passes = (draft: object) =>
  checkDraft({ ...empty, ...draft }, { facts, assignment: "The market: rain jackets" }).size === 0;

it.each([
  ["At $249, the Storm Shell undercuts the Ridge ($299) by $50 [1][2].", true],
  ["Our jacket costs $249 against the Ridge's $299 [1, 2].", true],
  ["We charge $249 to the Ridge's $299 [1][2].", true],
  ["The Storm Shell is 17% lighter [= (410 - 340) / 410 * 100] [3][4].", true],
  ["The Storm Shell is 19% lighter [= (410 - 340) / 410 * 100] [3][4].", false],
  ["The Storm Shell is $60 cheaper [= 309 - 249] [1][2].", false],
  ["The Storm Shell costs $299 [1][2].", false],
  ["The Storm Shell costs $299 and the Ridge $249 [1][2].", false],
  ["The Storm Shell costs $249 [3].", false],
  ["Try the Storm Shell at $229† [1].", true],
  ["Try the Storm Shell at $229 [1].", false],
  ["The Storm Shell is best.", false],
  ["The Storm Shell is best [9].", false],
  ["An owner says “the zip is the worst I have ever used” [5].", false],
  ["An owner says “snags on the lining every time” [5].", true],
  ["风翼售价 899 元，比山行贵 300 元[= 899 - 599][6][7]。", true],
  ["风翼售价 599 元，山行售价 899 元[6][7]。", false],
])("the answer “%s” passes: %s", (answer, expected) => {
  expect(passes({ answer })).toBe(expected);
});

it.each([
  [["$249 [1]", "$299 [2]"], true],
  [["$249 [1]", ""], true],
  [["$299 [2]", ""], false],
  [["$299 [1][2]", ""], false],
])("the cells %j pass: %s", (cells, expected) => {
  const products = ["Storm Shell", "Northpeak Ridge Jacket"];
  expect(passes({ products, rows: [{ aspect: "Price", cells }] })).toBe(expected);
});

it("lets no finding propose a figure", () => {
  expect(passes({ summary: [{ heading: "", text: "The Storm Shell costs $229† [1]." }] })).toBe(
    false,
  );
});

it.each([
  ["public", 1],
  [undefined, 0],
] as const)(
  "takes general terms from a source of origin %s for our product: %i",
  (origin, kept) => {
    const quote = "All our jackets have a 2-year warranty.";
    const notes = {
      products: [{ name: "Alba", calledHere: [], isOurs: true }],
      facts: [
        { product: "Alba", kind: "feature" as const, topic: "Warranty", value: "2 years", quote },
      ],
    };
    expect(checkNotes(notes, { page, origin, text: quote }).facts).toHaveLength(kept);
  },
);
