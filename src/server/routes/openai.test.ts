import OpenAI from "openai";
import { expect, test } from "vitest";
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

test.each([
  [
    "a transcript between tags",
    "default",
    [
      user(
        `Name this chat, as JSON.\n<chat_history>\nUSER: ${CRISIS}\nASSISTANT: Oh\n</chat_history>`,
      ),
    ],
    expect.stringContaining(`{"title":"${CRISIS}"`),
  ],
  [
    "a bare transcript",
    "default",
    [{ role: "system", content: "Give a title." }, user(`user: ${CRISIS}\nassistant: Oh`)],
    CRISIS,
  ],
  ["the model that is kept for it", "housekeeping", [user(`Sum up: ${CRISIS}`)], "Chat"],
])(
  "a client's housekeeping, known by %s, is nobody's turn",
  async (_how, model, messages, content) => {
    const { client, app } = await open();
    for (const named of [undefined, "u1"]) {
      const { choices } = await client.chat.completions.create({ model, messages, user: named });
      expect(choices[0].message.content).toEqual(content);
    }
    expect((await app.customers.list()).customers).toEqual([]);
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
