import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  brandSettings,
  checkThenRewrite,
  compileRules,
  countLength,
  describeBrand,
  ruleSetSettings,
} from "./index.js";

const rulesOf = (settings) => compileRules(brandSettings.parse(settings));
const hits = (rules, text, options = {}) =>
  rules.check(text, options).violations.map((each) => each.text);
const broken = (rules, text, options = {}) =>
  rules.check(text, options).violations.map((each) => each.rule);

describe("forbidden terms", () => {
  const rules = rulesOf({
    forbidden: ["cheap", "最佳", "100%", "AI", "free", "rival.com", "优惠"],
    allowed: ["最佳食用期"],
  });

  it.each([
    ["100% safe", ["100%"]],
    ["全网最佳选择，最佳食用期", ["最佳"]],
    ["用AI写作", ["AI"]],
    ["so ch**ea**p", ["ch**ea**p"]],
    ["**cheap** and _cheap_", ["cheap", "cheap"]],
    ["😀 ｃｈｅａｐ", ["ｃｈｅａｐ"]],
    ["ch\u200beap 優惠", ["ch\u200beap", "優惠"]],
    ["<p>ch<b>e</b>&#97;p</p><p>rooms</p>", ["ch<b>e</b>&#97;p"]],
    ["[cheap](https://a.com/cheap)", ["cheap"]],
    ['<img alt="cheap room" src="cheap.png">', ["cheap"]],
    ["见https://a.com/x最佳选择", ["最佳"]],
    ["a < cheap > b, <cheap>", ["cheap", "cheap"]],
    ["Try Rival.com or https://rival.com/x", ["Rival.com", "rival.com"]],
    ["gluten-free, said, cheaper", []],
    ["https://a.com/cheap?free=1 www.cheap.com a.com/最佳 cheap@a.com https://a.com/a_cheap_b", []],
    ['<a href="/cheap" class="free">go</a> [go](/cheap) <style>a{width:100%}</style>', []],
    ["[go][cheap]\n\n[cheap]: https://a.com/cheap", []],
  ])("in %j", (text, expected) => expect(hits(rules, text)).toEqual(expected));

  it("finds a term under any disguise, at its place in the original", () => {
    const disguise = fc.constantFrom(
      (c) => c,
      (c) => c.toUpperCase(),
      (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0),
      (c) => `&#${c.charCodeAt(0)};`,
    );
    const gap = fc.constantFrom("", "\u200b", "\u00ad", "**", "<i>", "</b>", "<!-- x -->");
    const around = fc.string({ unit: fc.constantFrom("好", "😀", " ", "ﬁ ", "&amp;", "\n") });
    const letters = fc.array(fc.tuple(gap, disguise), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(around, letters, around, (before, forms, after) => {
        const term = forms
          .map(([mark, form], index) => (index ? mark : "") + form("cheap"[index]))
          .join("");
        expect(rules.check(`${before}${term} ${after}`).violations).toMatchObject([
          { text: term, start: before.length },
        ]);
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

describe("levels, channels and sets", () => {
  const rules = rulesOf({
    forbidden: [
      { term: "maybe", level: "warn" },
      { term: "award-winning", level: "evidence" },
      { term: "sale", channels: ["ads"] },
    ],
  });

  it("passes a warning, at a lower score", () => {
    expect(rules.check("maybe")).toMatchObject({ passed: true, score: 0.9 });
    expect(rules.check("fine")).toEqual({ passed: true, score: 1, violations: [] });
  });

  it("passes a claim only with evidence", () => {
    expect(rules.check("Award-winning tea").passed).toBe(false);
    expect(rules.check("Award-winning tea", { evidence: ["Our award winning tea"] }).passed).toBe(
      true,
    );
  });

  it("applies a channel's rule in it and its parts alone", () => {
    const passed = ["ads", "ads.headline", "adsense", undefined].map(
      (channel) => rules.check("sale", { channel }).passed,
    );
    expect(passed).toEqual([false, false, true, true]);
  });

  it("adds a set that cannot loosen the brand's", () => {
    const brand = rulesOf({ forbidden: ["cheap"] });
    const brief = brand.extend(
      ruleSetSettings.parse({ forbidden: ["deal", "cheap"], allowed: ["cheap eats"] }),
    );
    expect(hits(brief, "cheap eats deal, cheap")).toEqual(["cheap", "deal", "cheap"]);
    expect(hits(brand, "deal")).toEqual([]);
  });
});

describe("preferred wording", () => {
  const rules = rulesOf({
    preferred: [
      { use: "guest", insteadOf: ["customer"] },
      { use: "great value", insteadOf: ["low cost"] },
      { use: "Wi-Fi", insteadOf: ["wifi", "wi-fi"] },
      { use: "Harbour Club", insteadOf: ["club"] },
    ],
    allowed: ["customer number"],
  });

  it.each([
    [
      "Customer, your customer number: a.com/customer",
      "Guest, your customer number: a.com/customer",
    ],
    ["WIFI, wi-fi, Wi-Fi", "Wi-Fi, Wi-Fi, Wi-Fi"],
    ["the club, the Harbour Club", "the Harbour Club, the Harbour Club"],
    ["**very low** cost, cus**tom**er", "**very great value**, guest"],
  ])("mends %j", (text, mended) => {
    expect(rules.applyReplacements(text)).toBe(mended);
    expect(hits(rules, mended)).toEqual([]);
  });
});

describe("patterns", () => {
  it("match through markup, width and script, or by case when asked", () => {
    const rules = rulesOf({
      patterns: [
        { pattern: "\\d+% off" },
        { pattern: "保证.{0,4}收益" },
        { pattern: "[A-Z]{5,}", matchCase: true },
      ],
    });
    expect(hits(rules, "😀５０% **off**, 保證高收益, HURRY, hurry")).toEqual([
      "５０% **off",
      "保證高收益",
      "HURRY",
    ]);
  });

  it.each([
    ["(unclosed", /not a valid/],
    ["(a)\\1", /back-reference/],
    ["a(?=b)", /look-around/],
    ["a*", /empty text/],
  ])("refuse %s on load", (pattern, problem) =>
    expect(() => rulesOf({ patterns: [{ pattern }] })).toThrow(problem),
  );

  it("do not backtrack", () => {
    expect(hits(rulesOf({ patterns: [{ pattern: "(a+)+$" }] }), `${"a".repeat(200)}!`)).toEqual([]);
  });
});

describe("rules on the whole text", () => {
  const rules = rulesOf({
    required: [
      { anyOf: ["Terms apply", "详见条款"], when: ["discount"] },
      { anyOf: ["广告", "AD"], position: "start", channels: ["subject"] },
    ],
    lengths: [{ max: 5, count: "words", per: "sentence" }, { min: 4 }],
    structure: [
      { element: "exclamations", max: 1 },
      { element: "links", min: 1, max: 1, channels: ["email"] },
    ],
  });

  it.each([
    ["A discount.", {}, ["required:Terms apply"]],
    ["A discount. *Terms* apply.", {}, []],
    ["A discount.", { partial: true }, []],
    ["【广告】春茶", { channel: "subject" }, []],
    ["春茶广告", { channel: "subject" }, ["required:广告"]],
    ["<b>Hi</b>", {}, ["length:text"]],
    ["Hi", { partial: true }, []],
    ["This one has too many words.", { partial: true }, ["length:sentence"]],
    ["Wow! 好！", {}, ["structure:exclamations"]],
    ["Book now", { channel: "email" }, ["structure:links"]],
    ["[Book](https://a.com) now", { channel: "email" }, []],
  ])("judge %j with %j", (text, options, expected) =>
    expect(broken(rules, text, options)).toEqual(expected),
  );

  it("add what is required and missing, in the text's language", () => {
    expect(rules.withRequired("有discount", { language: "zh", channel: "subject" })).toBe(
      "广告\n\n有discount\n\n详见条款",
    );
    expect(rules.withRequired("A discount.", { language: "en" })).toBe(
      "A discount.\n\nTerms apply",
    );
    expect(rules.withRequired("Hello.", { language: "en" })).toBe("Hello.");
  });

  it("refuse limits that nothing can meet", () => {
    expect(() => rulesOf({ lengths: [{ min: 5, max: 2 }] })).toThrow(/min no greater/);
  });

  it.each([
    ["春茶 sale！", "cjk-double", 11],
    ["春茶 sale", "xiaohongshu", 5],
    ["春茶 isn't 3.5", "words", 4],
    ["茶 👨‍👩‍👧 https://example.com/a/very/long/address", "x", 29],
    ["😀e\u0301", "characters", 2],
  ])("count %j by %s", (text, method, length) => expect(countLength(text, method)).toBe(length));
});

describe("China's advertising law", () => {
  const rules = rulesOf({ packs: [{ name: "china-advertising" }] });
  const outcome = (text) => rules.check(text).violations[0]?.level ?? "allow";

  it.each(["全网最佳选择", "頂級享受", "国家级品质", "全网最低", "最好的酒店"])(
    "blocks %s",
    (text) => expect(outcome(text)).toBe("block"),
  );

  it.each(["销量第一", "行业领先", "国家级非遗", "据2025年统计全国最大"])(
    "asks for evidence of %s",
    (text) => expect(outcome(text)).toBe("evidence"),
  );

  it.each([
    "最近第一次来，最后第一时间回复",
    "最佳食用期",
    "最好提前预订",
    "致力于提供最好的服务",
    "本店最便宜的房型",
    "全国第一次",
  ])("allows %s", (text) => expect(outcome(text)).toBe("allow"));
});

describe("checkThenRewrite", () => {
  const { check } = rulesOf({ forbidden: ["cheap"] });

  it("hands the violations to the rewrite and returns what passed", async () => {
    const rewrite = async (text, { violations }) => text.replace(violations[0].text, "fair");
    expect(
      await checkThenRewrite({ draft: "cheap", check, rewrite, maxRewrites: 1 }),
    ).toMatchObject({ passed: true, text: "fair" });
  });

  it("gives no text once the rewrites are used up", async () => {
    const result = await checkThenRewrite({
      draft: "cheap",
      check,
      rewrite: async (text) => `${text}!`,
      maxRewrites: 1,
    });
    expect(result).not.toHaveProperty("text");
    expect(result.attempts.map(({ text }) => text)).toEqual(["cheap", "cheap!"]);
  });
});

it("describes the voice and only the channel's rules", () => {
  const settings = brandSettings.parse({
    voice: "Warm.",
    forbidden: ["cheap", { term: "sale", channels: ["ads"] }],
  });
  expect(describeBrand(settings, { channel: "chat" })).toBe('Voice: Warm.\n- Never say "cheap".');
  expect(describeBrand(brandSettings.parse({}))).toBe("");
});

it("takes the safe text from the settings, language by language", () => {
  const rules = rulesOf({ safeText: { en: "One moment." } });
  expect(rules.safeText("en")).toBe("One moment.");
  expect(rules.safeText("zh")).toContain("抱歉");
});
