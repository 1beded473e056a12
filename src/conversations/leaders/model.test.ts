import { describe, expect, test } from "vitest";
import { openDesk, PARKING } from "../../../testing/desk.js";
import { modelDown, promptOf, scriptedByPurpose, scriptedModel } from "../../../testing/models.js";
import { calls, eventsOf, openOrders, refund } from "../../../testing/orders.js";

const getOrder = calls("get_order", { order: "K-1" });

describe("the model's view", () => {
  test("holds the day, the instructions and the customer's own words, and names no language", async () => {
    const chat = scriptedModel(["Sí, abrimos a las 9:30."]);
    const app = await openOrders(chat, {
      agent: "instructions: We open at 9:30 every day.",
      settings: "timeZone: Asia/Shanghai",
      runtime: { now: () => Date.parse("2027-03-01T20:00Z") },
    });
    expect((await app.say("¿Abren mañana?")).reply).toBe("Sí, abrimos a las 9:30.");
    const prompt = promptOf(chat.requests[0]);
    expect(prompt).toMatch(/Tuesday,? 2 March 2027.*Asia\/Shanghai/);
    expect(prompt).toContain("Customer: ¿Abren mañana?\n");
    expect(chat.requests[0].system).toContain("We open at 9:30 every day.");
    expect(prompt).not.toContain("Reply in English");
  });

  test("keeps a tool's result for later turns, as a source too", async () => {
    const chat = scriptedModel([getOrder, "It is packed.", "You paid $120."]);
    const app = await openOrders(chat);
    await app.say("Where is K-1?");
    expect((await app.say("And what did I pay?")).reply).toBe("You paid $120.");
    expect(promptOf(chat.requests[2])).toContain('"total":120');
  });

  test("says which words were a colleague's", async () => {
    const chat = scriptedModel(["Hello.", "That is right."]);
    const app = await openDesk(chat);
    const { conversation } = await app.say("hello");
    await app.conversations.desk.reply(conversation, "Wu", "Parking is on us.");
    await app.conversations.desk.handBack(conversation, "Wu");
    await app.say("Is that so?");
    expect(promptOf(chat.requests[1])).toContain("(A colleague wrote:) Parking is on us.");
  });

  test("hides secrets, and a hidden number still reaches the team's tool", async () => {
    const register = ({ messages }) => {
      const [number] = messages.at(-1).text.match(/(?<=SSN is )\[id \w+\]/);
      return calls("register", { order: "K-1", number });
    };
    const chat = scriptedModel([register, "Anything else?", "Anything else?"]);
    const app = await openOrders(chat, { policies: " { register: {} }" });
    await app.say(
      "My IMEI is 356938035643809, my password is hunter22, the CVV is 737 and my SSN is 078-05-1120",
    );
    await app.say("That is all I had, is it enough?");
    const prompts = chat.requests.map((request) => JSON.stringify(request.messages)).join();
    expect(prompts).toContain("356938035643809");
    expect(prompts).not.toMatch(/hunter22|737|078-05-1120/);
    expect(app.writes()).toEqual(['K-1/device {"number":"078-05-1120"}']);
  });
});

describe("the model's moves", () => {
  test("it searches again, and cites what it finds", async () => {
    const chat = scriptedModel([
      calls("search_documents", { query: "parking garage" }),
      ({ messages }) => `Under the lobby ${messages.at(-1).text.match(/\[\d\]/)[0]}.`,
    ]);
    const turn = await (await openDesk(chat)).say("Where can I leave my car?");
    expect(turn).toMatchObject({ reply: "Under the lobby.", sources: [{ title: "Parking" }] });
  });

  test("it hands over with a reason, and a note for staff", async () => {
    const input = { reason: "emotion_escalation", note: "Third late parcel." };
    const app = await openDesk(scriptedModel([calls("hand_over", input)]));
    expect((await app.say("This keeps happening")).handoff).toEqual({ reason: input.reason });
    expect(await eventsOf(app)).toContainEqual(
      expect.objectContaining({ type: "note", text: input.note }),
    );
  });

  test("a plain request for a person needs no model, and one with a negation is the model's to read", async () => {
    const app = await openDesk(scriptedModel(["好的，我们继续。"]));
    expect((await app.say("我都说了不用转人工！听不懂人话？")).handoff).toBeNull();
    expect((await app.say("转人工")).handoff).toEqual({ reason: "user_request" });
  });

  test("only outspoken anger is counted over its head", async () => {
    const app = await openDesk(scriptedByPurpose({ reply: "I see." }));
    const reasons = async (customer, texts) => {
      const turns = [];
      for (const text of texts) turns.push(await app.say(text, { customer }));
      return turns.map(({ handoff }) => handoff?.reason);
    };
    const furious = "I am furious.";
    expect(await reasons("u1", [furious, furious, furious])).toContain("emotion_escalation");
    expect(await reasons("u2", [furious, "Still nothing.", "Still nothing."])).not.toContain(
      "emotion_escalation",
    );
  });

  test("it says that it does not know, in the customer's language too", async () => {
    const step = { text: "Lo siento, no lo sé.", ...calls("cannot_answer") };
    const turn = await (await openDesk(scriptedModel([step]))).say("¿Venden helicópteros?");
    expect(turn).toMatchObject({
      outcome: "abstained",
      reply: expect.stringMatching(/^Lo siento/),
    });
  });

  test("it raises a crisis: fixed text follows, nothing else is done, and no model sees it again", async () => {
    const toolCalls = [
      { name: "hold", input: { order: "K-1" } },
      { name: "raise_crisis", input: {} },
    ];
    const chat = scriptedModel([{ text: "Cheer up!", toolCalls }]);
    const app = await openOrders(chat, { policies: " { hold: {} }" });
    const turn = await app.say("Hold K-1, zxqv");
    expect(turn).toMatchObject({
      outcome: "crisis",
      source: "local",
      reply: expect.stringContaining("988"),
    });
    expect((await app.say(PARKING)).outcome).toBe("crisis");
    expect(app.writes()).toEqual([]);
    expect(await app.memory.search(await app.customers.ensure("u1"), "zxqv")).toEqual([]);
  });

  test("an ordinary question takes one call and streams, also for an agent with tools", async () => {
    const app = await openOrders(
      scriptedModel(["Parking is $29 a night [1]. The garage is under the lobby."]),
    );
    const drafts = [];
    await app.conversations.delivery.send({ customer: "u1", text: PARKING }, (draft) =>
      drafts.push(draft),
    );
    expect(drafts).toContain("Parking is $29 a night.");
  });

  test("a model with no native tools makes the same moves as JSON commands", async () => {
    const command = (tool, args) => ({ object: { thought: "", command: { tool, args } } });
    const steps = [
      command("get_order", { order: "K-1" }),
      command("finish", { answer: "You paid $120." }),
    ];
    const app = await openOrders(scriptedModel(steps, { nativeTools: false }));
    expect((await app.say("What did I pay for K-1?")).reply).toBe("You paid $120.");
  });
});

describe("what the model says", () => {
  test.each([
    "I have refunded your order.",
    "I am transferring you to a colleague.",
    "已为您取消订单。",
  ])("%j is not sent with nothing behind it", async (claim) => {
    const app = await openOrders(scriptedModel([claim, claim]));
    const turn = await app.say("Please sort out K-1");
    expect(turn.source).toBe("local");
    expect(turn.reply).not.toContain(claim);
  });

  test("a refused claim goes back once, and the model may then really call", async () => {
    const app = await openOrders(scriptedModel(["I have refunded your order.", refund(20)]));
    expect((await app.say("Refund 20 on K-1")).reply).toBe("Refund 20 on order K-1?");
  });

  test("after two refusals the customer still learns what was done, or why not", async () => {
    const lies = ["I have refunded $99.", "I have refunded $98."];
    const app = await openOrders(scriptedModel([refund(20), ...lies, refund(10, "K-3"), ...lies]));
    await app.say("Refund 20 on K-1");
    expect((await app.say("yes")).reply).toBe("This has been done: “Refund 20 on order K-1?”");
    expect((await app.say("and 10 on K-3")).reply).toBe("That order is someone else's.");
  });

  test("its working supports a figure, and the customer does not see it", async () => {
    const chat = scriptedModel([getOrder, "Without the tins it is $72 [= 120 - 2 * 24]."]);
    expect((await (await openOrders(chat)).say("K-1 without tins?")).reply).toBe(
      "Without the tins it is $72.",
    );
  });

  test.each([
    ["one word over and over", "the ".repeat(9000)],
    ["a short stutter", "It is the the the the the the the the the"],
    ["its own markup", '<tool_call>{"name": "x"}</tool_call>'],
    ["an object's name", "Your items are [object Object]."],
    ["nothing", " "],
    ["an error", modelDown()],
  ])("%s leaves the turn to the local leader", async (_, step) => {
    const turn = await (await openDesk(scriptedModel([step]))).say(PARKING);
    expect(turn).toMatchObject({ source: "local", reply: expect.stringContaining("$29") });
  });

  test("so does a model that loops", async () => {
    const chat = scriptedByPurpose({ reply: getOrder });
    const turn = await (await openOrders(chat)).say(PARKING);
    expect(turn).toMatchObject({ source: "local", reply: expect.stringContaining("$29") });
    expect(chat.requests).toHaveLength(4);
  });

  test("so does one that stalls, and a watching customer gets a sign meanwhile", async () => {
    let giveUp = () => {};
    const stall = () => new Promise((resolve) => (giveUp = () => resolve(modelDown())));
    const { delivery } = (await openDesk(scriptedModel([stall]))).conversations;
    const drafts = [];
    const turn = await delivery.send({ customer: "u1", text: PARKING }, (draft) => {
      drafts.push(draft);
      giveUp();
    });
    expect(drafts).toEqual([expect.stringContaining("One moment"), ""]);
    expect(turn.reply).toContain("$29");
  });
});

test("a team can add a language to the fixed texts", async () => {
  const agent =
    "phrases: { unknown: { es: 'No lo sé.' }, offerPerson: { es: '¿Quiere hablar con alguien?' } }";
  const { say } = await openDesk(undefined, { files: { "agents/default.yaml": agent } });
  expect((await say("¿Dónde puedo comprar un helicóptero?")).reply).toBe(
    "No lo sé. ¿Quiere hablar con alguien?",
  );
  expect((await say("Where can I buy a helicopter?", { customer: "u2" })).reply).toContain(
    "couldn't find",
  );
});
