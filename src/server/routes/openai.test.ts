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
  expect(choices[0]).toMatchObject({ finish_reason: "stop", message: { content: "It is $29." } });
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
