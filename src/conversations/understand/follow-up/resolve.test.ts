import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveFollowUp } from "./resolve.js";

const talk = (...texts) =>
  texts.map((text, at) => ({ role: at % 2 === 0 ? "customer" : "agent", text }));
const queryOf = (text, ...earlier) => resolveFollowUp(text, talk(...earlier));

describe("a place in a list", () => {
  test.each([
    "We have:\n1. Garden Room: $120 a night\n2. Harbour Suite: $260\n3. Loft: $300",
    "- **Garden Room** (24 m²)\n- **Harbour Suite** (48 m²)\n- **Loft** (60 m²)",
    "We offer the Garden Room, the Harbour Suite and the Loft. All have a view. [1]",
    "There are three: 1) Garden Room, 2) Harbour Suite, 3) Loft.",
    "The Garden Room at $1,200, the Harbour Suite at $2,600 or the Loft at $3,000.",
    "| Room | Price |\n|---|---|\n| Garden Room | 120 |\n| Harbour Suite | 260 |\n| Loft | 300 |",
  ])("is found in %j", (list) => {
    const ask = (text) => queryOf(text, "What rooms do you have?", list);
    expect(ask("how much is the first one?")).toBe("how much is the Garden Room?");
    expect(ask("Does the 2nd option have a bath?")).toBe("Does the Harbour Suite have a bath?");
    expect(ask("I'll take the last one")).toBe("I'll take the Loft");
  });

  test.each([
    "我们有标准间、大床房和家庭套房，都含早餐。",
    "房型如下：\n1、标准间：每晚399元\n2、大床房：每晚499元\n3、家庭套房：每晚899元",
  ])("is found in %j", (list) => {
    expect(queryOf("第二个多少钱？", "有哪些房型？", list)).toBe("大床房多少钱？");
    expect(queryOf("最後一個能退嗎", "有哪些房型？", list)).toBe("家庭套房能退嗎");
  });

  test("is found two turns back, and asks the last question again", () => {
    const earlier = [
      "Which rooms?",
      "- Garden Room\n- Loft",
      "how much is the first one?",
      "$120.",
    ];
    expect(queryOf("and the second one?", ...earlier)).toBe("how much is the Loft?");
  });
});

test.each([
  ["Do you have an airport shuttle?", "how much is it?", "how much is airport shuttle?"],
  ["Tell me about the wool blanket", "Can I wash it?", "Can I wash wool blanket?"],
  ["Is there a spa?", "Is that included?", "Is spa included?"],
  ["Is there a spa?", "how much?", "spa: how much?"],
  ["When does the pool open?", "and on Sundays?", "When does the pool open on Sundays?"],
  ["Is the bar open on Monday?", "What about Friday?", "Is the bar open Friday?"],
  ["When does the pool open?", "what about the gym?", "When does the gym open?"],
  ["How much is breakfast?", "for children?", "How much is breakfast for children?"],
  ["Do you ship to Spain?", "And to Japan?", "Do you ship to Japan?"],
  ["特价房多少钱？", "那个能退吗", "特价房能退吗"],
  ["你们有健身房吗", "几点开门？", "健身房几点开门？"],
  ["游泳池几点开门？", "那健身房呢？", "健身房几点开门？"],
  ["游泳池周六几点开门？", "周日呢", "周日游泳池几点开门？"],
  ["請問有接駁車嗎", "它要收費嗎", "接駁車要收費嗎"],
])("after %j, %j becomes %j", (earlier, text, query) => {
  expect(queryOf(text, earlier, "…")).toBe(query);
});

test("the rows of a quoted table are a list", () => {
  const reply = `The closest match I found, in “Shop”:
Code: SKU-4471; Item: Linen robe; Price: $80
Code: SKU-4472; Item: Slippers; Price: $12`;
  expect(queryOf("is the second one in stock?", "What do you sell?", reply)).toBe(
    "is the SKU-4472 Slippers in stock?",
  );
});

test("a sentence that merely has an and is no list", () => {
  const earlier = ["Is the spa accessible?", "It has step-free entrances and wide doors."];
  expect(queryOf("how much is the first one?", ...earlier)).toBe(
    "spa accessible: how much is the first one?",
  );
});

test("an answer to the agent's question is not the subject", () => {
  const earlier = ["What time is breakfast?", "Which hotel?", "the one in Hangzhou", "From 7."];
  expect(queryOf("how much is it?", ...earlier)).toBe("how much is breakfast?");
});

test("an action is asked again only of a like thing", () => {
  expect(queryOf("and my cat?", "Can I bring my dog?", "Yes.")).toBe("Can I bring my cat?");
  expect(queryOf("and parking?", "Can I bring my dog?", "Yes.")).toBe("and parking?");
});

test("the subject lasts through thanks and other follow-ups", () => {
  const earlier = ["Is there a sauna?", "Yes.", "is it free?", "Yes.", "ok thanks", "Welcome."];
  expect(queryOf("when does it close?", ...earlier)).toBe("when does sauna close?");
});

test.each([
  "Is there a gym?",
  "What time is check-in?",
  "What time do you open?",
  "Can I get a refund?",
  "Is it possible to check in early?",
  "How long does it take to reach the airport?",
  "I bought a lamp and it is broken",
  "Is the first night refundable?",
  "Is this hotel near the station?",
  "And do you have parking?",
  "What about the parking fee?",
  "thanks, got it",
  "早餐几点开始？",
  "你们几点关门",
  "你们这里有停车场吗",
  "这个周末有空房吗",
  "第一个月免费吗",
  "你们在上海的第一间门店是哪年开的",
  "我买了台灯，它不亮",
  "停车场在哪里呢",
  "还有其它颜色的浴袍吗",
  "那个，我想问下发票",
])("%j stands alone, and is left as it is", (text) => {
  const history = talk("When does the pool open?", "We have a lap pool and a hot tub.");
  expect(resolveFollowUp(text, history)).toBe(text);
});

test("any conversation gives a query, and without one the message is its own query", () => {
  const piece = fc.constantFrom(
    ...[
      "it",
      "the first one",
      "and ",
      "what about ",
      "那个",
      "呢",
      "第二个",
      "\n- ",
      "$&",
      "(",
      " ",
    ],
    ...["pool", "、", "?", "on Sunday", "ＩＴ", "😀", "多少钱"],
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
  const property = fc.property(text, fc.array(text, { maxLength: 9 }), (message, earlier) => {
    expect(queryOf(message, ...earlier)).not.toMatch(/^$|undefined/);
    expect(queryOf(message)).toBe(message);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
