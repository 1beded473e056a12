import fc from "fast-check";
import { expect, test } from "vitest";
import { standingAlone } from "./follow-up.js";

const talk = (...texts) =>
  texts.map((text, at) => ({ role: at % 2 === 0 ? "customer" : "agent", text }));
const queryOf = (text, ...earlier) => standingAlone(text, talk(...earlier));

test.each([
  "We have:\n1. Garden Room: $120 a night\n2. Harbour Suite: $260\n3. Loft: $300",
  "- **Garden Room** (24 m²)\n- **Harbour Suite** (48 m²)\n- **Loft** (60 m²)",
  "- Garden Room, Price: $120\n- Harbour Suite, Price: $260\n- Loft, Price: $300",
  "| Room | Price |\n|---|---|\n| Garden Room | 120 |\n| Harbour Suite | 260 |\n| Loft | 300 |",
])("a place in a list is found in %j", (list) => {
  const ask = (text) => queryOf(text, "What rooms do you have?", list);
  expect(ask("how much is the first one?")).toBe("how much is Garden Room?");
  expect(ask("is the second one available")).toBe("is Harbour Suite available");
  expect(ask("how big is the last one")).toBe("how big is Loft");
});

test("a place in a Chinese list is found", () => {
  const list = "房型如下：\n1、标准间：每晚399元\n2、大床房：每晚499元\n3、家庭套房：每晚899元";
  expect(queryOf("第二个多大？", "有哪些房型？", list)).toBe("大床房多大？");
  expect(queryOf("最後一個多少錢", "有哪些房型？", list)).toBe("家庭套房多少錢");
});

test("a list is found two turns back, and the last question is asked again", () => {
  const earlier = ["Which rooms?", "- Garden Room\n- Loft", "how much is the first one?", "$120."];
  expect(queryOf("and the second one?", ...earlier)).toBe("how much is Loft?");
});

test.each([
  ["Do you sell kayaks?", "how much are they?", "how much are kayaks?"],
  ["how much is a piano tuning", "how long does it take", "how long does piano tuning take"],
  ["Is there a sauna?", "how much?", "sauna how much?"],
  ["Is the bar open on Monday?", "What about Friday?", "Is the bar open Friday?"],
  ["When does the library open?", "what about the cafe?", "When does the cafe open?"],
  ["how much is the small kennel", "and the large one?", "how much is the large kennel"],
  ["Do you ship to Peru?", "And to Chile?", "Do you ship to Chile?"],
  ["瑜伽垫多少钱？", "这个能退吗", "瑜伽垫能退吗"],
  ["你们有桑拿吗", "几点开门？", "桑拿几点开门？"],
  ["图书馆几点开门？", "那食堂呢？", "食堂几点开门？"],
  ["蛋糕8寸多少钱", "那10的呢", "蛋糕10寸多少钱"],
])("after %j, %j becomes %j", (earlier, text, query) => {
  expect(queryOf(text, earlier, "…")).toBe(query);
});

test("the subject lasts through thanks and other follow-ups", () => {
  const earlier = ["Is there a sauna?", "Yes.", "is it free?", "Yes.", "ok thanks", "Welcome."];
  expect(queryOf("when does it close?", ...earlier)).toBe("when does sauna close?");
});

test("a remark is not made into the last question", () => {
  const history = talk("How much is the kettle?", "$89.");
  expect(standingAlone("that is expensive", history, false)).toBe("that is expensive");
});

test.each([
  "Is there a lift?",
  "What time is lunch?",
  "When do you close?",
  "Could I get a receipt?",
  "Is it possible to pay in cash?",
  "How long does it take to walk to the beach?",
  "And do you have towels?",
  "晚餐几点开始？",
  "你们几点开门",
  "那边好停车吗",
  "你们这里有充电桩吗",
  "还有其它款式的拖鞋吗",
])("%j stands alone, and is left as it is", (text) => {
  expect(queryOf(text, "When does the pool open?", "At seven.")).toBe(text);
});

test("any conversation gives a query, and without one the message is its own query", () => {
  const piece = fc.constantFrom(
    ...["it", "the first one", "and ", "what about ", "那个", "呢", "第二个", "\n- ", "$&", "("],
    ...[" ", "pool", "、", "?", "on Sunday", "ＩＴ", "😀", "多少钱", "28"],
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
  const property = fc.property(text, fc.array(text, { maxLength: 9 }), (message, earlier) => {
    expect(queryOf(message, ...earlier)).not.toMatch(/^$|undefined/);
    expect(queryOf(message)).toBe(message);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
