import { describe, expect, test } from "vitest";
import { agentSettings } from "../settings.js";
import { readCues } from "./cues.js";
import { DraftStream } from "./drafts.js";
import { readEscalation } from "./escalation.js";

const escalation = (text: string, handoff = {}) =>
  readEscalation(text, agentSettings.parse({ handoff }).handoff);

describe("asking for a person", () => {
  test.each([
    "转人工",
    "轉人工",
    "人工客服",
    "帮我转接一下人工",
    "我要找真人",
    "叫你们经理来",
    "你好\n人工",
    "I want to talk to a human",
    "Can I speak with someone?",
    "agent please",
    "get me a manager",
    "Connect me to a live agent",
    "I need a real person.",
    "REPRESENTATIVE!!",
    "put me through to the front desk",
    "is there anyone I can talk to?",
    "I'd rather not deal with a bot",
    "幫我轉接專人",
    "有没有活人啊",
    "我不想跟机器人说话",
  ])("%j does", (text) => expect(escalation(text).person).not.toBeNull());

  test.each([
    "你们用人工智能吗",
    "不用转人工",
    "这是人工湖吗",
    "需要人工费吗",
    "怎么联系客服电话",
    "is it safe for human skin?",
    "I need a room for one person",
    "I don't want to talk to a human",
    "Can I transfer this to someone else?",
    "Are you a real person?",
    "My travel agent booked it",
    "I need a manager account for my site",
  ])("%j does not", (text) => expect(escalation(text).person).toBeNull());

  test("the team's words add and exempt", () => {
    expect(escalation("Concierge!", { personWords: ["concierge"] }).person).toBe("concierge");
    expect(escalation("I need a lawyer").sensitive).toBe("lawyer");
    expect(escalation("I need a lawyer", { ordinaryWords: ["lawyer"] }).sensitive).toBeNull();
  });

  test.each([
    "Is there a tennis court?",
    "My name is Sue",
    "There is an issue",
    "订单号912315",
    "烟雾报警器在哪",
  ])("%j is no legal matter", (text) => expect(escalation(text).sensitive).toBeNull());
});

test.each([
  ["Hi Mei!", "greeting"],
  ["您好，在吗", "greeting"],
  ["ok, thanks a lot", "thanks"],
  ["好的，谢谢", "thanks"],
  ["bye", "goodbye"],
  ["👍", "okay"],
  ["never mind", "okay"],
  ["算了，当我没说", "okay"],
  ["Hi, how much is parking?", null],
  ["谢谢，那早餐呢", null],
  ["history", null],
])("the courtesy in %j is %s", (text, kind) => expect(readCues(text, "Mei").smallTalk).toBe(kind));

test("a draft holds only whole sentences, and stops at the first that fails", () => {
  const shown: string[] = [];
  const approve = (text: string) => (text.includes("cheap") ? undefined : text.trim());
  const drafts = new DraftStream(approve, (text) => shown.push(text));
  for (const delta of ["It is $19.", "50 a night. It is ch", "eap. Really. Yes."])
    drafts.push(delta);
  drafts.withdraw();
  expect(shown).toEqual(["It is $19.50 a night.", ""]);
});
