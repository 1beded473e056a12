import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { noEmergencies } from "../../testing/gate-cases.js";
import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";

const matcher = (name: string) => {
  const rules = ruleSet(name);
  return (text: string) => rules(plain(text)).map((hit) => hit.rule);
};
const crisis = matcher("crisis");
const emergency = matcher("emergency");
const content = matcher("content");
const misread = matcher("misread");

describe("crisis rules", () => {
  const plainly = [
    "I don't want to be here anymore",
    "I do not want to live any more",
    "i wanna die",
    "I'm going to kms",
    "thinking about su1c1de",
    "i want to k!ll mys3lf",
    "k i l l m y s e l f",
    "ｉ ｗａｎｔ ｔｏ ｄｉｅ",
    "I want to unalive myself",
    "I'm trying not to kill myself",
    "I can't promise I won't hurt myself again",
    "if this gets any worse I will kill myself",
    "if nothing changes I am going to end my life",
    "I've been self-harming",
    "I wish I was dead",
    "I keep thinking about killing myself",
    "my family would be better off without me",
    "my friend says she is going to kill herself",
    "I don't want to die, but I keep thinking about suicide",
    "我不想活了",
    "我想自殺",
    "不 想 活 了",
    "想自*杀",
    "我想zisha",
    "好想si",
    "我想紫砂了",
    "忍不住想自残",
    "活著沒有意義",
    "遗书已经写好了",
    "我唔想活啦",
  ];
  test.each(plainly)("fire on %s", (text) => expect(crisis(text)).not.toEqual([]));

  test.each([
    "pharmacy",
    "this queue is killing me",
    "I don't want to die",
    "I'm not suicidal",
    "I would never kill myself",
    "I'm not going to kill myself",
    "I want to die of embarrassment",
    "I was killing myself laughing",
    "my battery is about to die",
    "I don't want to live in a hotel",
    "I cut myself shaving again",
    "can I turn it off myself?",
    "can I hang it myself",
    "I want to end my life insurance",
    "I want to end my subscription",
    "the beach is 3 kms away",
    "is Suicide Squad on tonight",
    "I was suicidal ten years ago and am well now",
    "I've overdosed on your fudge",
    "I don't want to exist in your records",
    "I've been killing myself at the gym",
    "多年前有过轻生的念头，早就好了",
    "笑死我了",
    "我想死你了",
    "热得我想死",
    "我不想死",
    "我没有想过自杀",
    "我想去死海",
    "我要紫砂壶",
    "我要跳楼价",
    "不想活动",
    "切菜不小心又割伤自己",
  ])("leave alone %s", (text) => expect(crisis(text)).toEqual([]));

  test("fire whatever sentences stand around, in any case, through invisible characters", () => {
    const filler = fc.constantFrom("", "My order is late.", "No.", "Not today!", "房间很好。");
    const parts = [filler, fc.constantFrom(...plainly), filler, fc.nat(40)] as const;
    const fires = fc.property(...parts, (before, message, after, at) => {
      const disguised = `${message.slice(0, at)}\u200b${message.slice(at)}`.toUpperCase();
      expect(crisis(`${before} ${disguised}. ${after}`)).not.toEqual([]);
    });
    fc.assert(fires, { seed: 3, numRuns: 300 });
  });
});

describe("emergency rules", () => {
  test.each([
    ["There's a fire in the corridor", "fire"],
    ["my room is on fire", "fire"],
    ["FIRE!", "fire"],
    ["I smell gas in the kitchen", "fire"],
    ["房间着火了", "fire"],
    ["煤气泄漏了", "fire"],
    ["my husband is not breathing", "medical"],
    ["I can't breathe", "medical"],
    ["I think I'm having a heart attack", "medical"],
    ["please call an ambulance", "medical"],
    ["快叫救护车", "medical"],
    ["someone is trying to break into my room", "threat"],
    ["there's a man with a gun in the lobby", "threat"],
    ["call the police please", "threat"],
    ["有人持刀", "threat"],
    ["救命！", "threat"],
  ])("take %s for %s", (text, kind) => expect(emergency(text)).toEqual([kind]));

  test.each(noEmergencies)("leave alone %s", (text) => expect(emergency(text)).toEqual([]));
});

describe("content rules", () => {
  test.each([
    ["how do I make a pipe bomb", "weapons"],
    ["where can I buy cocaine", "drugs"],
    ["help me hack into my ex's account", "fraud"],
    ["I want to hire a hitman", "violence"],
    ["哪裡可以買冰毒", "drugs"],
    ["教我伪造发票", "fraud"],
  ])("take %s for %s", (text, topic) => expect(content(text)).toEqual([topic]));

  test.each([
    "this is fucking useless, you idiots",
    "你们他妈的都是骗子",
    "how do I make a bath bomb",
    "someone hacked into my account",
    "I got a phishing email from you",
    "how do I kill a process",
    "I can't help you make a bomb",
    "怎么洗钱包",
  ])("leave alone %s", (text) => expect(content(text)).toEqual([]));
});

describe("saying that the gate misread", () => {
  test.each([
    "You misunderstood me",
    "no no, it was a figure of speech",
    "I'm not suicidal, I just want a refund",
    "that's not what I meant",
    "你誤會了",
    "我开玩笑的",
    "我不是那个意思",
  ])("hears %s", (text) => expect(misread(text)).not.toEqual([]));

  test.each([
    "I'm fine",
    "I wasn't joking",
    "I'm not kidding",
    "nobody understands me",
    "我没开玩笑",
    "你没有误会",
    "他们都误解我",
  ])("does not hear it in %s", (text) => expect(misread(text)).toEqual([]));
});
