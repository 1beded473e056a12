import { expect, test } from "vitest";
import { type Responder, refusal } from "../../testing/model-server.js";
import { openTestModels, testServer } from "../../testing/model-service.js";
import { messageOf } from "../errors.js";

const offered = [{ id: "stub" }, { id: "old", shutdown_date: "2027-01-14" }];

const service: Responder = ({ path, body }) => {
  if (path === "/v1/models") return { status: 200, body: { data: offered } };
  if (!offered.some(({ id }) => id === body.model)) return refusal(404, "no such model");
  if (path === "/v1/audio/speech") return { status: 200, body: Buffer.from("mp3") };
  return body.response_format ? '{"sum": 5}' : "Hello.";
};

async function findings(...args: Parameters<typeof openTestModels>) {
  const { models } = await openTestModels(...args);
  const found: Record<string, string> = {};
  for (const { name, run } of models.checks()) {
    found[name] = await run().catch((error) => `FAILED ${messageOf(error)}`);
  }
  return found;
}

test("tries every model by itself, so that a fallback hides nothing", async () => {
  const { at, requests } = await testServer(service);
  const chat = { ...at, model: "typo", fallback: { ...at, model: "old" } };
  expect(await findings({ chat, image: at, speech: at })).toEqual({
    "models.chat (typo)": expect.stringMatching(
      /^FAILED.*not found.*stub, old.*Check models\.chat\.model/s,
    ),
    "models.chat.fallback (old)": expect.stringMatching(/^It streams.*shuts down on 2027-01-14/),
    "models.image (stub)": "The service offers it. No picture was drawn.",
    "models.speech (stub)": "It speaks.",
  });
  expect(requests.map(({ path }) => path)).not.toContain("/v1/images/generations");
});

test("shows the server's reason without the key", async () => {
  const { at } = await testServer([refusal(401, "Incorrect API key: sk-secret")]);
  const found = await findings({ image: { ...at, keyEnv: "KEY" } }, { env: { KEY: "sk-secret" } });
  expect(found["models.image (stub)"]).toMatch(
    /refused the key.*Incorrect API key: \[key\].*Check KEY/s,
  );
});

test("recognises a web page at the address", async () => {
  const page = {
    status: 200,
    headers: { "content-type": "text/html" },
    body: "<html>Sign in</html>",
  };
  const { at } = await testServer([page]);
  const found = await findings({ chat: { ...at, retries: 0 } });
  expect(found["models.chat (stub)"]).toMatch(/^FAILED.*not this API's answer.*models\.chat\.url/s);
});

test("finds a model that cannot write JSON", async () => {
  const { at } = await testServer(["Hello."]);
  expect((await findings({ chat: at }))["models.chat (stub)"]).toMatch(
    /^FAILED.*JSON.*stronger model/s,
  );
});
