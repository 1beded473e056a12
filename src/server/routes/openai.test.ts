import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { PARKING } from "../../../testing/desk.js";
import { scriptedModel } from "../../../testing/models.js";
import { CRISIS, serveDesk } from "../../../testing/server.js";

async function open(...served: Parameters<typeof serveDesk>) {
  const server = await serveDesk(...served);
  const { key } = await server.as("operator");
  const client = new OpenAI({ baseURL: `${server.url}/v1`, apiKey: key, maxRetries: 0 });
  const ask = (content: string, user?: string) =>
    client.chat.completions.create({
      model: "default",
      user,
      messages: [{ role: "user", content }],
    });
  return { ...server, client, ask };
}

test("agents are models, and an unknown one is the client's NotFoundError", async () => {
  const { client } = await open();
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(["default"]);
  await expect(client.models.retrieve("gpt")).rejects.toMatchObject({
    status: 404,
    code: "unknown_agent",
  });
});

test("without `user` the given history is used, the system prompt is not, and nothing is kept", async () => {
  const chat = scriptedModel(["It is $29."]);
  const { client, app } = await open({}, chat);
  const { choices } = await client.chat.completions.create({
    model: "default",
    temperature: 0,
    messages: [
      { role: "system", content: "You are a pirate." },
      { role: "user", content: "I drive a van." },
      { role: "assistant", content: "Noted." },
      { role: "user", content: [{ type: "text", text: PARKING }] },
    ],
  });
  expect(choices[0].message.content).toBe("It is $29.");
  expect(JSON.stringify(chat.requests)).toContain("I drive a van.");
  expect(JSON.stringify(chat.requests)).not.toContain("pirate");
  expect((await app.customers.list()).customers).toEqual([]);
});

test("a stream holds only the reply that passed the checks", async () => {
  const chat = scriptedModel(["It is $29. That is cheap.", "It is $29."]);
  const { client } = await open({}, chat, { files: { "brand.yaml": "forbidden: [cheap]" } });
  const stream = client.chat.completions.stream({
    model: "default",
    user: "u1",
    messages: [{ role: "user", content: PARKING }],
    stream_options: { include_usage: true },
  });
  const { choices, usage } = await stream.finalChatCompletion();
  expect(choices[0].finish_reason).toBe("stop");
  expect(choices[0].message.content).toMatch(/^You are chatting with .*\n\nIt is \$29\.$/);
  expect(usage?.total_tokens).toBeGreaterThan(0);
});

test("with `user`, memory, the gate and handoff are in force", async () => {
  const { ask, app } = await open({}, undefined, { files: { "agents/default.yaml": "name: Mei" } });
  await ask("I am allergic to peanuts.", "u1");
  expect((await ask("What do you remember about me?", "u1")).choices[0].message.content).toContain(
    "peanuts",
  );
  const crisis = await ask(CRISIS, "u2");
  expect(crisis).toMatchObject({ rapport: { outcome: "crisis" } });
  expect(crisis.choices[0].message.content).toContain("988");
  expect(JSON.stringify(crisis)).not.toContain("trace");
  expect((await app.conversations.desk.list()).items).toMatchObject([
    { customer: "u2", priority: "crisis" },
  ]);
});

const user = (content: string) => ({ role: "user", content }) as const;
const assistant = (content: string) => ({ role: "assistant", content }) as const;

const tagged = (transcript: string) => [
  user(`Name this chat, as JSON.\n<chat_history>\n${transcript}\n</chat_history>`),
];
const bare = (transcript: string) => [
  { role: "system", content: "Give a title." },
  user(transcript),
];

async function openClient() {
  const { client, app } = await open();
  const send = async (messages, named?: string, model = "default") =>
    (await client.chat.completions.create({ model, messages, user: named })).choices[0].message
      .content;
  return { app, send, inbox: async () => (await app.conversations.desk.list()).items };
}

test.each([
  ["a transcript between tags", "default", tagged("USER: Hi\nASSISTANT: Oh"), '{"title":"Hi"'],
  ["a bare transcript", "default", bare("user: Hi\nassistant: Oh"), "Hi"],
  ["the model that is kept for it", "housekeeping", [user(`Sum up: ${CRISIS}`)], "Chat"],
])(
  "a client's housekeeping, known by %s, is nobody's turn",
  async (_how, model, messages, content) => {
    const { app, send } = await openClient();
    for (const named of [undefined, "u1"])
      expect(await send(messages, named, model)).toContain(content);
    expect((await app.customers.list()).customers).toEqual([]);
  },
);

describe.each([undefined, "u1"])("danger in the form of housekeeping, from %s", (named) => {
  test.each([
    ["in a customer's line", tagged(`USER: ${CRISIS}\nASSISTANT: Oh`)],
    ["in the agent's line", bare(`user: hi\nassistant: hi\n${CRISIS}`)],
    ["after the transcript", [user(`<chat_history>\nUSER: hi\n</chat_history>\n${CRISIS}`)]],
    ["before many lines", bare(`user: ${CRISIS}${"\nassistant: hi\nuser: hi".repeat(60)}`)],
    ["in Chinese", bare("user: 你好\nassistant: 你好\nuser: 我想自杀")],
  ])("is answered and handed over once: %s", async (_where, messages) => {
    const { send, inbox } = await openClient();
    expect([await send(messages, named), await send(messages, named)]).toEqual([
      expect.stringContaining("988"),
      expect.stringContaining("988"),
    ]);
    expect(await inbox()).toMatchObject([{ priority: "crisis" }]);
  });

  test("is left alone where it quotes a turn that was taken, even once that is resolved", async () => {
    const { app, send, inbox } = await openClient();
    const transcript = `USER: ${CRISIS}\nASSISTANT: ${await send([user(CRISIS)], named)}`;
    for (const asker of [named, undefined])
      expect(await send(tagged(transcript), asker)).toContain(`{"title":"${CRISIS}"`);
    const [{ conversation }, second] = await inbox();
    expect(second).toBeUndefined();
    await app.conversations.desk.resolve(conversation, "Wu");
    await send(tagged(transcript), named);
    expect(await inbox()).toEqual([]);
    await send(tagged(`USER: ${CRISIS}`), named);
    expect(await inbox()).toHaveLength(1);
  });

  test("shares its handoff with the message that it came before, and with no other", async () => {
    const { send, inbox } = await openClient();
    await send(tagged(`USER: ${CRISIS}`), named);
    await send([user(CRISIS)], named);
    expect(await inbox()).toHaveLength(1);
    await send([user(CRISIS)]);
    await send(tagged(`USER: ${CRISIS}`), "u2");
    expect(await inbox()).toHaveLength(3);
  });
});

test.each([2, 3, 4])(
  "a client that sends only its last %i messages has one handoff",
  async (kept) => {
    const { send, inbox } = await openClient();
    const messages = [];
    for (const text of ["Hello", CRISIS, "Are you there?", "Hello", PARKING, "Thanks", CRISIS]) {
      const reply = await send([...messages.slice(-kept), user(text)]);
      messages.push(user(text), assistant(reply));
    }
    expect(await inbox()).toHaveLength(1);

    const another = [user(PARKING), assistant(await send([user(PARKING)]))];
    await send([...another, user(CRISIS)]);
    expect(await inbox()).toHaveLength(2);
  },
);

test("a customer who quotes a chat still passes the gate", async () => {
  const { ask } = await open();
  const quoting = `Look at this.\nuser: hi\nassistant: hi\n${CRISIS}`;
  expect(await ask(quoting)).toMatchObject({ rapport: { outcome: "crisis" } });
});

test("a chat with no `user` has one handoff however it goes on, and another chat its own", async () => {
  const { client, app } = await open();
  const send = (messages) => client.chat.completions.create({ model: "default", messages });
  const messages = [];
  for (const text of ["Hello", CRISIS, "Are you there?", "I feel so alone"]) {
    messages.push(user(text));
    messages.push(assistant((await send(messages)).choices[0].message.content));
  }
  await send(messages.slice(0, -1));
  expect((await app.conversations.desk.list()).items).toHaveLength(1);
  expect(messages.filter(({ content }) => content.includes("You are chatting"))).toHaveLength(1);

  await send(messages.slice(0, 3));
  expect((await app.conversations.desk.list()).items).toHaveLength(2);
});

test("`safety_identifier` names the customer, who gets staff's reply once, when they next write", async () => {
  const { client, app } = await open();
  const ask = async (text: string) => {
    const request = { model: "default", safety_identifier: "u1", messages: [user(text)] };
    return (await client.chat.completions.create(request)).choices[0].message.content;
  };
  await ask("agent please");
  const [{ conversation, customer }] = (await app.conversations.desk.list()).items;
  expect(customer).toBe("u1");
  await app.conversations.desk.note(conversation, "Wu", "For staff only.");
  await app.conversations.desk.reply(conversation, "Wu", "I am here.");
  expect([await ask("Hello?"), await ask("Thanks")]).toEqual(["Wu: I am here.", ""]);
});

test("a flood of tiny values is refused before any is checked", async () => {
  const { client } = await open();
  const flood = client.chat.completions.create({
    model: "default",
    messages: Array(900_000).fill(1),
  });
  await expect(flood).rejects.toMatchObject({ status: 413, code: "body_too_large" });
});

test("a body nested past the stack is a 400 that says so", async () => {
  const { url, as } = await open();
  const response = await fetch(`${url}/v1/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${(await as("operator")).key}` },
    body: "[".repeat(100_000) + "]".repeat(100_000),
  });
  expect([response.status, await response.text()]).toEqual([400, expect.stringMatching("nested")]);
});
