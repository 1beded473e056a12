import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../../../testing/model-server.js";
import { openTestServer, SEND, serveDesk } from "../../../testing/server.js";
import { temporaryFolder } from "../../../testing/store.js";

test("metrics and logs count requests and turns, and hold no customer's name or words", async () => {
  const lines: unknown[] = [];
  const record = (...line: unknown[]) => lines.push(line);
  const log = { debug: record, info: record, warn: record, error: record };
  const admin = await (await serveDesk({}, undefined, { runtime: { log } })).as("admin");
  await admin(SEND, { customer: "zelda", text: "I want to talk to a human about my xylophone" });
  await admin("GET /api/v1/customers/zelda?q=xylophone");
  const { text } = await admin("GET /metrics");
  expect(text).toContain('rapport_recent_turns{outcome="handoff"} 1');
  expect(text).toContain("rapport_handoffs_unclaimed 1");
  for (const written of [text, JSON.stringify(lines)]) {
    expect(written).toContain("GET /api/v1/customers/{customer}");
    expect(written).not.toMatch(/zelda|xylophone/);
  }
});

test("speech comes from the speech model, and without one the setting is named", async () => {
  const speak = async (settings: object) =>
    (await (await serveDesk(settings)).as("operator"))("POST /api/v1/speech", { text: "Hello" });
  expect((await speak({})).body.error.message).toContain("models.speech");
  const { url, close } = await startModelServer([{ status: 200, body: Buffer.from("ID3 sound") }]);
  onTestFinished(close);
  const { headers, text } = await speak({
    models: { speech: { provider: "openai-compatible", url, model: "voice" } },
  });
  expect([headers.get("content-type"), text]).toEqual(["audio/mpeg", "ID3 sound"]);
});

test("the console is served at each of its addresses, and nothing beside its folder is", async () => {
  const pages = temporaryFolder();
  mkdirSync(join(pages, "console"));
  const files = {
    "console/index.html": "<p>console",
    "console/app.js": "app",
    "widget.js": "widget",
    "app.js": "ours",
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(pages, path), text);
  const browser = (await openTestServer({ pages })).client({ accept: "text/html" });
  for (const path of ["/", "/inbox/conv_1"])
    expect((await browser(`GET ${path}`)).text).toBe("<p>console");
  expect((await browser("GET /")).headers.get("content-security-policy")).toContain(
    "frame-ancestors 'none'",
  );
  expect((await browser("GET /app.js")).text).toBe("app");
  expect((await browser("GET /widget.js")).text).toContain("\nwidget\n");
  expect((await browser("GET /..%2Fapp.js")).text).not.toBe("ours");
  expect((await browser("GET /api/v1/nothing")).status).toBe(404);
});
