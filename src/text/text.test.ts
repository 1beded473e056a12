import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  detectLanguage,
  estimateTokens,
  findEntities,
  findSecrets,
  fold,
  foldMapped,
  isStopTerm,
  isTraditional,
  phraseMatcher,
  sentences,
  terms,
  toSimplified,
  toTraditional,
  truncateTokens,
} from "./index.js";

const SEEDED = { seed: 7, numRuns: 300 };
const pieces = [
  ..."aZ1 .!?\n。”，ｃ發ßΣİ\u200b\u0301😀㍿$",
  "Dr. ",
  "3月",
  "5日",
  " pm",
  "三百",
  "元",
  "a@b.com",
];
const mixedText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }),
  fc.string({ unit: "binary" }),
);

describe("fold", () => {
  it.each([
    ["ＣＨＥ\u200bＡＰ", "cheap"],
    ["為什麼還活著", "为什么还活着"],
    ["Don’t", "don't"],
    ["Cafe\u0301 STRAßE", "café strasse"],
  ])("folds %s", (text, folded) => expect(fold(text)).toBe(folded));

  it("maps offsets back over removed and expanded characters", () => {
    const mapped = foldMapped("😀\u200bﬁne");
    expect(mapped.original(2, 6)).toEqual({ start: 3, end: 6 });
  });

  it("gives the same text with and without offsets", () => {
    fc.assert(
      fc.property(mixedText, (text) => foldMapped(text).text === fold(text)),
      SEEDED,
    );
  });
});

describe("Chinese scripts", () => {
  it("converts by phrase", () => {
    expect(toTraditional("头发和发票")).toBe("頭髮和發票");
    expect(toSimplified("頭髮和發票")).toBe("头发和发票");
  });

  it("tells the scripts apart", () => {
    expect(["請問幾點退房", "请问几点退房", "著名", "hello"].map(isTraditional)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe("terms", () => {
  it("gives stems and bigrams in either script", () => {
    expect(terms("Refunded cafés 開發票")).toEqual(["refund", "cafe", "开发", "发票"]);
  });

  it("finds a code however it is joined", () => {
    expect(terms("查SKU-4471库存")).toEqual(["查", "sku-4471", "sku4471", "sku", "4471", "库存"]);
    expect(terms("Wi-Fi")).toContain(terms("wifi")[0]);
    expect(terms("1,200")).toEqual(["1200"]);
  });

  it("knows stop terms by their stems", () => {
    expect(terms("Why does the pool close").filter((term) => !isStopTerm(term))).toEqual([
      "pool",
      "close",
    ]);
  });
});

describe("sentences", () => {
  it.each([
    [["Dr. Li paid $3.50, e.g. by card.", "See https://a.com/x.y?z=1.", "Done!"], " "],
    [
      ["We open at 7 a.m. on weekdays and 9 a.m. Sunday.", "We close at 5 p.m.", "Come early."],
      " ",
    ],
    [['"Really?" she asked.', 'He said "no."', "J. K. Lee left the U.S.", "It rained."], " "],
    [["他说：“好。”", "真的吗？！", "价格是3.5元。", "我觉得……还行"], ""],
    [["1. Open the app.", "2. Pay"], "\r\n"],
  ])("splits %j", (expected, joint) => {
    expect(sentences(expected.join(joint)).map(({ text }) => text)).toEqual(expected);
  });

  it("loses nothing but white space", () => {
    fc.assert(
      fc.property(mixedText, (text) => {
        const slices = sentences(text).map(({ start, end }) => text.slice(start, end));
        expect(slices.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      }),
      SEEDED,
    );
  });
});

describe("detectLanguage", () => {
  it.each([
    "订单A123",
    "我的iPhone 15 Pro Max坏了",
    "check in 几点",
    "wifi密码",
    "看 https://a.com/how-to-do-it",
    "MacBook Air 价格",
  ])("reads %s as Chinese", (text) => expect(detectLanguage(text, "en")).toBe("zh"));

  it.each([
    "is 北京 branch open?",
    "what does 不可退款 mean",
    "refund",
    "directions to 上海浦东国际机场 please",
  ])("reads %s as English", (text) => expect(detectLanguage(text, "zh")).toBe("en"));

  it.each(["A123", "ok", "👍", "li@example.com", "SKU-4471"])(
    "keeps the fallback for %s",
    (text) => {
      expect([detectLanguage(text, "zh"), detectLanguage(text, "en")]).toEqual(["zh", "en"]);
    },
  );
});

describe("tokens", () => {
  it("counts Han text as denser than English", () => {
    expect([estimateTokens("breakfast is"), estimateTokens("早餐时间")]).toEqual([3, 4]);
  });

  it("truncates to a prefix that fits", () => {
    expect(truncateTokens("late checkout costs", 2)).toBe("late");
    fc.assert(
      fc.property(mixedText, fc.nat(20), (text, most) => {
        const head = truncateTokens(text, most);
        return (
          text.startsWith(head) && estimateTokens(head) <= most && !/[\ud800-\udbff]$/.test(head)
        );
      }),
      SEEDED,
    );
  });
});

describe("phraseMatcher", () => {
  it.each([
    ["AI", "用AI写作, AI-written, said", ["AI", "AI"]],
    ["free", "gluten-free, freedom, FREE!", ["FREE"]],
    ["100%", "100% safe, 1100%, 0.100%, 100 ％", ["100%", "100 ％"]],
    ["最佳", "全網最佳選擇", ["最佳"]],
    ["risk free", "risk-free, Risk\n free, riskfree", ["risk-free", "Risk\n free"]],
    ["AI写作", "用 AI 写作", ["AI 写作"]],
    ["c++", "C++ and c", ["C++"]],
    ["cheap", "Cheap™ cheaper", ["Cheap"]],
  ])("finds %s in %s", (phrase, text, expected) => {
    expect(phraseMatcher([phrase])(text).map(({ start, end }) => text.slice(start, end))).toEqual(
      expected,
    );
  });
});

it("reports entities and secrets at their true offsets, in order", () => {
  fc.assert(
    fc.property(mixedText, (text) => {
      for (const spans of [findEntities(text, { now: 0, timeZone: "UTC" }), findSecrets(text)]) {
        for (const [index, span] of spans.entries()) {
          expect(span.text).toBe(text.slice(span.start, span.end));
          expect(span.start).toBeGreaterThanOrEqual(spans[index - 1]?.end ?? 0);
        }
      }
    }),
    SEEDED,
  );
});
