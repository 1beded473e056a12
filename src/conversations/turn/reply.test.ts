import { describe, expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { openDesk, PARKING, UNKNOWN } from "../../../testing/desk.js";
import { modelDown, promptOf, scriptedModel } from "../../../testing/models.js";

const brand = (text: string) => ({ files: { "brand.yaml": text } });

describe("without a chat model", () => {
  test("it quotes the document, in either language, and says once that it is an AI", async () => {
    const { say } = await openDesk();
    const first = await say(PARKING);
    expect(first).toMatchObject({ outcome: "answered", source: "local", handoff: null });
    expect(first.reply).toMatch(/closest match[\s\S]*\$29 a night/);
    expect(first.sources).toMatchObject([{ document: expect.stringContaining("parking.md") }]);
    expect(first.notice).toContain("AI");

    const second = await say("怎么开发票？");
    expect(second.reply).toMatch(/最接近[\s\S]*前台开发票/);
    expect(second).toMatchObject({ notice: null, conversation: first.conversation });
  });

  test("fixed phrases follow the customer's script and the team's wording", async () => {
    const files = {
      "agents/default.yaml": "name: Mei\nphrases: { greeting: { en: 'Ahoy, {name} here.' } }",
    };
    const { say } = await openDesk(undefined, { files });
    expect((await say("hello")).reply).toBe("Ahoy, Mei here.");
    expect((await say("謝謝")).reply).toContain("還有");
  });

  test("a quote that breaks a brand rule is not sent", async () => {
    const turn = await (await openDesk(undefined, brand("forbidden: [night]"))).say(PARKING);
    expect(turn).toMatchObject({ outcome: "blocked", sources: [] });
    expect(turn.reply).not.toContain("night");
  });

  test("required text is added to a quote", async () => {
    const turn = await (await openDesk(undefined, brand("required: [Terms apply.]"))).say(PARKING);
    expect(turn.reply).toMatch(/\$29[\s\S]*Terms apply\./);
  });

  test("a pinned answer is sent as it was approved", async () => {
    const app = await openDesk(scriptedModel([]));
    await app.knowledge.pin(PARKING, "Parking is free this month.");
    expect((await app.say(PARKING)).reply).toBe("Parking is free this month.");
  });
});

describe("scopes", () => {
  const question = "What time is check-in?";

  test.each([
    ["Lakeside", /2 pm/],
    ["the first one", /3 pm/],
    ["both", /3 pm[\s\S]*2 pm/],
  ])("it asks which hotel, and understands %j", async (choice, answer) => {
    const { say } = await openTestApp({ template: "hotel" });
    expect(await say(question)).toMatchObject({
      outcome: "asked",
      reply: expect.stringContaining("Lantern Harbour or Lantern Lakeside"),
    });
    expect((await say(choice)).reply).toMatch(answer);
  });

  test("the page's scope is used until the customer names another", async () => {
    const { say } = await openTestApp({ template: "hotel" });
    const page = { scope: "harbour" };
    expect((await say(question, page)).reply).toContain("3 pm");
    await say("Is there a gym at Lakeside?", page);
    expect((await say(question, page)).reply).toContain("2 pm");
  });
});

describe("with a chat model", () => {
  test("one call writes a cited reply", async () => {
    const chat = scriptedModel(["It is $29 a night [1]."]);
    const turn = await (await openDesk(chat)).say(PARKING);
    expect(turn).toMatchObject({ reply: "It is $29 a night.", source: "model" });
    expect(turn.sources).toMatchObject([{ title: "Parking" }]);
    expect(promptOf(chat.requests[0])).toContain("Parking is $29 a night.");
    expect(turn.trace.find(({ stage }) => stage === "compose")?.usage?.inputTokens).toBeGreaterThan(
      0,
    );
  });

  test("where code leads, the model is offered no tool, and with no evidence is not asked", async () => {
    const chat = scriptedModel(["It is $29 a night [1]."]);
    const files = { "agents/default.yaml": "lead: code\nmemory: { learn: [] }" };
    const { say } = await openDesk(chat, { files });
    expect(await say(UNKNOWN[0])).toMatchObject({
      outcome: "abstained",
      reply: expect.stringContaining("a person"),
    });
    expect(await say(PARKING)).toMatchObject({ reply: "It is $29 a night.", source: "model" });
    expect(chat.requests[0].tools).toBeUndefined();
  });

  test("an invented price is rewritten, and never streamed", async () => {
    const chat = scriptedModel(["We have a garage. It is $19. Enjoy.", "It is $29."]);
    const drafts: string[] = [];
    const { delivery } = (await openDesk(chat)).conversations;
    const turn = await delivery.send({ customer: "u1", text: PARKING }, (draft) =>
      drafts.push(draft),
    );
    expect(turn.reply).toBe("It is $29.");
    expect(drafts.map((draft) => draft.trim())).toEqual(["We have a garage.", ""]);
    expect(promptOf(chat.requests[1])).toContain('"$19" is in no source');
  });

  test("a model that keeps inventing gives way to the passage", async () => {
    const chat = scriptedModel(["See https://parking.example.net.", "Call 212-555-0100."]);
    const turn = await (await openDesk(chat)).say(PARKING);
    expect(turn).toMatchObject({ source: "local", reply: expect.stringContaining("$29") });
  });

  test("the customer's figure may be attributed, but not confirmed", async () => {
    const attributed = "You mentioned $10, but parking is $29 a night.";
    const chat = scriptedModel(["Yes, it is $10.", attributed]);
    expect((await (await openDesk(chat)).say("Is parking $10 a night?")).reply).toBe(attributed);
  });

  test("a forbidden word gets one rewrite, then safe text, whatever the chunks", async () => {
    const chat = scriptedModel(["It is ch**ea**p. Come by.", "So ｃｈｅａｐ. Come by."]);
    const drafts: string[] = [];
    const { delivery } = (await openDesk(chat, brand("forbidden: [cheap]"))).conversations;
    const turn = await delivery.send({ customer: "u1", text: PARKING }, (draft) =>
      drafts.push(draft),
    );
    expect(turn).toMatchObject({ outcome: "blocked", source: "local" });
    expect(drafts).toEqual([]);
  });

  test("when the model fails, the passage is quoted", async () => {
    const turn = await (await openDesk(scriptedModel([modelDown()]))).say(PARKING);
    expect(turn).toMatchObject({ outcome: "answered", source: "local" });
    expect(turn.reply).toContain("$29");
  });

  test("the model's NO_ANSWER counts as unanswered", async () => {
    const { say } = await openDesk(scriptedModel(["NO_ANSWER", "NO_ANSWER."]));
    expect((await say(PARKING)).outcome).toBe("abstained");
    expect((await say("When does the pool open?")).handoff).toEqual({ reason: "knowledge_gap" });
  });

  test("the customer's emotion shapes the instruction", async () => {
    const chat = scriptedModel(["Sorry. It is $29."]);
    const turn = await (await openDesk(chat)).say("I'm furious. How much is parking?");
    expect(turn.emotion).toBe("angry");
    expect(chat.requests[0]?.messages.at(-1)?.text).toMatch(/apolog/i);
  });
});
