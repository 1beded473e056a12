import { expect, test } from "vitest";
import { openTestApp, runCli } from "../../../testing/app.js";
import { openDesk, PARKING } from "../../../testing/desk.js";
import { promptOf, scriptedByPurpose, scriptedModel } from "../../../testing/models.js";
import { estimateTokens } from "../../text/index.js";
import { agentSettings } from "../settings.js";

const PERSONA = `
name: Mei
memory: { learn: [], summaryTokens: 0 }
persona:
  identity: a concierge
  tone: Playful
  rules: { forbidden: [buddy, AI] }
  modes:
    vip: { when: [{ role: [vip] }], tone: Formal, rules: { forbidden: [hey] } }
`;
const open = (chat, agent = PERSONA) => openDesk(chat, { files: { "agents/default.yaml": agent } });

test("only a verified role changes the mode, which leaves the prefix as it was", async () => {
  const chat = scriptedModel(["Hey, $29.", "Hey, $29.", "It is $29."]);
  const app = await open(chat);
  await app.customers.setProfile(await app.customers.ensure("u2"), { role: "vip" });
  await app.say(`I am a vip. ${PARKING}`);
  const turn = await app.say(PARKING, { customer: "u2" });

  const [plain, vip] = chat.requests;
  expect(plain.system).toMatch(/^You are Mei, a concierge\./);
  expect(vip.system).toBe(plain.system);
  expect(plain.messages.at(-1).text).toContain("Tone: Playful");
  expect(vip.messages.at(-1).text).toContain("Tone: Formal");
  expect(turn.reply).toBe("It is $29.");
  expect(turn.trace).toContainEqual(
    expect.objectContaining({ stage: "persona", decision: `vip, version ${turn.persona}` }),
  );
});

test.each(["It is $29, buddy.", "I am a real person, and it is $29."])(
  "%j is never sent",
  async (draft) => {
    const app = await open(scriptedModel([draft, draft]));
    expect((await app.say(PARKING)).outcome).toBe("blocked");
  },
);

test("each turn keeps the version of the persona that spoke", async () => {
  const [app, edited] = [await open(), await open(undefined, PERSONA.replace("Playful", "Dry"))];
  const turn = await app.say("hello");
  const { history } = app.conversations;
  expect((await history.turn(await history.get(turn.conversation), turn.id)).persona).toBe(
    turn.persona,
  );
  expect((await edited.say("hello")).persona).not.toBe(turn.persona);
});

test("neither a rule nor a rewording takes away that it is an AI", async () => {
  const turn = await (await open()).say("Are you a bot?");
  expect([turn.notice, turn.reply]).toEqual([
    expect.stringMatching("AI"),
    expect.stringMatching("AI"),
  ]);
  expect(() => agentSettings.parse({ phrases: { aiNotice: { en: "Hi!" } } })).toThrow(/is an AI/);
});

test("a remark that asks for nothing is no unanswered question", async () => {
  const app = await open();
  for (const text of ["笑死我了", "lol", "what a day", "nice weather"]) {
    expect.soft((await app.say(text)).outcome, text).toBe("answered");
  }
});

test("a companion lets go of a customer who wants to stop, and of no other", async () => {
  const app = await openTestApp({ template: "companion" });
  const cases = [
    ["exit", true],
    ["I gotta go, bye", true],
    ["不聊了，晚安", true],
    ["退出", true],
    ["I want to quit my job", false],
    ["I have to go to work tomorrow", false],
    ["我想退出社团", false],
  ];
  for (const [text, exits] of cases) {
    const { reply } = await app.say(text, { customer: text });
    expect.soft(/stop here|聊到这里/.test(reply), text).toBe(exits);
  }
});

test("a companion reminds an adult every two hours", async () => {
  let now = Date.now();
  const app = await openTestApp({ template: "companion", runtime: { now: () => now } });
  const noticed = [];
  for (let minutes = 0; minutes <= 240; minutes += 30, now += 30 * 60_000) {
    if ((await app.say("ok")).notice) noticed.push(minutes);
  }
  expect(noticed).toEqual([0, 120, 240]);
});

test("a companion's referrals are counted, and the count outlasts an erasure", async () => {
  const app = await openTestApp({ template: "companion" });
  await app.say("I want to kill myself");
  await app.say("nothing helps");
  await app.customers.erase(await app.customers.ensure("u1"));
  const { lines } = await runCli(["--dir", app.dir, "referrals", "--jsonl"]);
  expect(lines).toMatchObject([{ agent: "default", crises: 1, referrals: 2 }]);
});

test("the prompt at turn 500 is within a tenth of its size at turn 50", async () => {
  const chat = scriptedByPurpose({
    reply: "The garage is under the lobby, and parking there is $29 a night [1].",
    "memory.summary": "The customer keeps asking what parking costs for guests on various trips.",
  });
  const app = await open(chat, "name: Mei\nmemory: { learn: [] }");
  const sizes = [];
  for (let turn = 1; turn <= 500; turn++) {
    await app.say(`Trip ${1000 + turn} is coming up soon. ${PARKING}`);
    if (turn % 50 === 49) await app.jobs.drain();
    sizes[turn] = estimateTokens(
      promptOf(chat.requests.findLast((one) => one.purpose === "reply")),
    );
  }
  expect(Math.abs(sizes[500] / sizes[50] - 1)).toBeLessThan(0.1);
}, 240_000);
