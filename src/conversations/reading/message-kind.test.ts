import { describe, expect, test } from "vitest";
import { readActs } from "../acts/index.js";
import { agentSettings } from "../settings.js";
import { kindOfMessage } from "./message-kind.js";
import { readTeamWords } from "./team-words.js";

const actsOf = (text) => readActs({ text, asked: "nothing" }, undefined);
const does = async (text, act) => (await actsOf(text)).sure.has(act);
const teamWords = (text, handoff) => readTeamWords(text, agentSettings.parse({ handoff }).handoff);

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
  ])("%j does", async (text) => expect(await does(text, "wants_person")).toBe(true));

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
  ])("%j does not", async (text) => expect(await does(text, "wants_person")).toBe(false));

  test("the team's words add and exempt", async () => {
    expect(teamWords("Concierge!", { personWords: ["concierge"] }).person).toBe("concierge");
    const threat = "You will hear from my lawyer";
    expect(await does(threat, "legal")).toBe(true);
    expect(teamWords(threat, { ordinaryWords: ["lawyer"] }).rest).not.toContain("lawyer");
  });

  test.each([
    "Is there a tennis court?",
    "Can I go to court 3 for tennis?",
    "My name is Sue",
    "There is an issue",
    "订单号912315",
    "烟雾报警器在哪",
  ])("%j is no legal matter", async (text) => expect(await does(text, "legal")).toBe(false));
});

test.each([
  ["Hi Mei!", "greeting"],
  ["您好，在吗", "greeting"],
  ["ok, thanks a lot", "thanks"],
  ["好的，谢谢", "thanks"],
  ["bye", "goodbye"],
  ["thanks, bye", "goodbye"],
  ["Do not delete my data", "okay"],
  ["👍", "okay"],
  ["never mind", "okay"],
  ["算了，当我没说", "okay"],
  ["Hi, how much is parking?", null],
  ["谢谢，那早餐呢", null],
  ["history", null],
])("the courtesy in %j is %s", async (text, kind) => {
  expect(kindOfMessage(text, await actsOf(text)).smallTalk).toBe(kind);
});
