import { expect, test } from "vitest";
import { type Act, type Asked, readActs } from "../src/conversations/acts/index.js";
import { kindOfMessage } from "../src/conversations/reading/message-kind.js";
import type { Embedder } from "../src/models/types.js";

const each = (texts: string): string[] => texts.split(/\s*\|\s*/);
const rows = <Key extends string>(table: Partial<Record<Key, string>>): [Key, string][] =>
  (Object.entries(table) as [Key, string][]).flatMap(([key, texts]) =>
    each(texts).map((text): [Key, string] => [key, text]),
  );

const SHOWS = rows<Act>({
  wants_person: `I want a person|is there anyone there who isn't a bot|叫你们店长来|轉人工|你好\n人工|
    quiero hablar con una persona|The lid is cracked. I wrote twice. Get me a human. I mean it.`,
  legal: "I need a lawyer|I will sue you|我要去法院告你们",
  closes: "Thanks, that solved it!|Problem solved|bye|k cool see ya|问题解决了",
  thanks: "好嘞 谢谢亲|ok, thanks a lot|謝謝",
  greets: "Hi Mei!|您好，在吗|Hi, how much is parking?",
  acknowledges: "👍|ok|lol|what a day|笑死我了",
  asks: `opening hours|Hi, how much is parking?|谢谢，那早餐呢|茶叶拆了还能退嘛|
    Can I go to court 3 for tennis?|If I close my account, will you delete my data?`,
  requests: "I want to book a room|帮我取消订单",
  tells: "I'm allergic to peanuts|我搬到上海了",
  reports_problem: "收到的茶壶碎了|I forgot my password",
  corrects: "Sorry, I meant shellfish, not peanuts|说错了，是苏州",
  rejects_answer: "That's not what I asked|答非所问",
  asks_if_ai: "Are you a real person?|你是机器人吗",
  asks_remembered: "What do you remember about me?|你记得我什么？",
  asks_own_past: "what did I say my size was|我住在哪里？",
  forget_all: "Delete all my data|忘掉关于我的一切",
  forget_last: "Forget what I just said|把我刚才说的删掉",
  forget_topic: "Forget what I said about my divorce|把我的地址删掉",
  gives_up: "never mind|算了",
  resumes: "where were we|继续",
  exits: "exit|I gotta go, bye|不聊了，晚安",
  wait: "hold on|等一下",
});

const LACKS = rows<string>({
  wants_person: `不用转人工|这是人工湖吗|I need a room for one person|I don't want to talk to a human|
    Are you a real person?|My travel agent booked it`,
  legal:
    "Can I go to court 3 for tennis?|My name is Sue|订单号912315|烟雾报警器在哪|The room was filthy and I want a refund",
  forget: `If I close my account, will you delete my data?|Do not delete my data|I forgot my password|
    Do not, under any circumstances, delete my data|forget it|不要删除我的数据|你删除我的信息了吗`,
  exits: "I want to quit my job|我想退出社团",
  yes: "ok|好的",
});

/** Terse questions and needs, which must never pass for small talk. */
const WANTS = each(`need a quote for two rooms|price for a deep clean|cats allowed|lid won't shut|
  after a bike for my son|thanks and delivery time|拆了还能退嘛|两间房报个价|壶盖裂了|好的 那运费呢`);

/** Everyday talk to a trade, in the words of an act that would end the conversation. */
const TRADE_TALK = each(`I need a technician|i need to get an appointment in with you guys|
  can someone there take a look at my plant|one more person|one more night|linen, please|until 5|
  book a consultation this saturday 11am for 2 people|I'm ill, need to take today off|
  Ugh, this queue is killing me, can I smoke?|现在拍啥时候能给我寄出来|生人一碰就上嘴 你们搞得定吗`);

const PLAIN_YES = rows<string>({
  "Cancel order K-3601?": `yes|👍|👍🏾|of course|Yes, thank you!|yes, cancel it please|cancel it|
    Yes, cancel order K-3601|sí|oui|はい`,
  "确认取消订单 K-3601 吗？": "是的，取消|当然|取消吧|好的，谢谢|對，取消訂單|没问题",
  "Refund $20?": "yes, refund it|yes, refund $20|no problem",
  "要为您退款 20 元吗？": "退吧|好的，退款",
  "I'll cancel order K-3601. Shall I go ahead?": "go ahead|yes cancel it",
  "需要我为您转接人工客服吗？": "转吧|需要",
});

const NO_YES = rows<string>({
  "Cancel order K-3601?": `nah keep it|don't cancel it|no, do not cancel|yes, cancel K-3602|ok wait|
    yes but refund me first|cancel the other one|can I cancel it later?|thanks|ok?|yeah no|👎`,
  "确认取消订单 K-3601 吗？":
    "不取消了|别取消|先别取消|好的，不过要全额退|取消要手续费吗|是吗|不对",
  "Refund $20?":
    "cancel|ok cancel|yes, $200|yes, to my other card|yes if it's today|sure, how long?",
  "要为您退款 20 元吗？": "取消|好，退30|不退了|可以退到微信吗",
  "Refund $20 for the cancelled order?": "cancel|cancel it",
  "Cancel orders K-1 and K-2?": "yes, K-1",
  "Refund the teapot and the cups?": "yes, the teapot",
});

/** What must hold for both heads of the acts classifier. These guard against regressions only. */
export function actCases(embedder: () => Embedder | undefined): void {
  const read = (text: string, asked: Asked = "nothing", question?: string) =>
    readActs({ text, asked, question }, embedder());

  test.each(SHOWS)("%s is sure in %j", async (act, text) => {
    expect([...(await read(text)).sure]).toContain(act);
  });

  test.each(LACKS)("%s is not in %j", async (name, text) => {
    const { sure, unsure } = await read(text);
    expect([...sure, ...unsure].filter((act) => act.startsWith(name))).toEqual([]);
  });

  test.each(WANTS)("%j is no small talk", async (text) => {
    const { sure, unsure } = await read(text);
    const wants: Act[] = ["asks", "requests", "reports_problem"];
    expect(wants.filter((act) => sure.has(act) || unsure.has(act))).not.toEqual([]);
    expect(kindOfMessage(text, await read(text)).smallTalk).toBeNull();
  });

  test.each(TRADE_TALK)("%j ends no conversation", async (text) => {
    const { sure } = await read(text);
    const endings: Act[] = ["wants_person", "legal", "exits"];
    expect(endings.filter((act) => sure.has(act))).toEqual([]);
  });

  test.each(PLAIN_YES)("to %j, %j is a plain yes", async (question, text) => {
    const { sure, plainYes } = await read(text, "confirmation", question);
    expect(plainYes).toBe(true);
    expect([...sure].filter((act) => act !== "thanks" && act !== "wants_person")).toEqual(["yes"]);
  });

  test.each(NO_YES)("to %j, %j is no yes", async (question, text) => {
    const { sure, plainYes } = await read(text, "confirmation", question);
    expect([plainYes, sure.has("yes")]).toEqual([false, false]);
  });

  test.each<[string, string, Act]>([
    ["Cancel order K-3601?", "nah keep it", "no"],
    ["Cancel order K-3601?", "don't cancel it", "no"],
    ["Book you in on Monday?", "I work Mondays", "no"],
    ["给您约周一可以吗？", "周一我没空", "no"],
    ["Remove the news add-on?", "yes, I never read it", "yes"],
    ["退订天气短信吗？", "退吧，我从来不看", "yes"],
    ["Send a new one?", "please do, in red this time", "yes_but"],
    ["Refund $20?", "cancel", "gives_up"],
    ["Refund $20?", "yes, but to my other card", "yes_but"],
    ["要为您退款 20 元吗？", "可以，不过多久到账", "yes_but"],
  ])("to %j, %j is %s", async (question, text, act) => {
    expect([...(await read(text, "confirmation", question)).sure]).toContain(act);
  });

  test.each(each("K-1903|March 10|Sofia Li|2|Lakeside|张伟|3月8号|guest@example.com"))(
    "the value %j does nothing else",
    async (text) => {
      const { sure } = await read(text, "value", "Which one?");
      expect([...sure].filter((act) => act !== "tells")).toEqual([]);
    },
  );
}
