import { expect, onTestFinished, test } from "vitest";
import { refusal, startModelServer } from "../../../testing/model-server.js";
import { openTestServer } from "../../../testing/server.js";

const REFUND = {
  purpose: "Pays money back.",
  method: "POST",
  url: "https://shop.example.com/orders/{order}/refunds",
  parameters: { amount: { type: "number" }, damaged: { type: "boolean", required: false } },
};

test("a form learns of each problem's place, a tool's arguments and the brand's verdict", async () => {
  const files = { "rapport.yaml": JSON.stringify({ tools: { http: { refund: REFUND } } }) };
  const admin = await (await openTestServer({ files })).as("admin");
  for (const [values, path, kind] of [
    [{ widget: { color: "red" } }, "widget.color", "invalid"],
    [{ widget: { questions: [""] } }, "widget.questions.0", "missing"],
    [{ widget: { questions: Array(7).fill("Hi?") } }, "widget.questions", "too_many"],
    [{ widget: { greeting: { zh: "长".repeat(2001) } } }, "widget.greeting.zh", "too_long"],
    [{ handoff: { angryTurns: 0 }, persona: null }, "handoff.angryTurns", "too_small"],
    [{ persona: { limits: [{}] } }, "persona.limits.0.topic", "missing"],
    [{ flows: { a: { title: "A", steps: [{ end: "" }] } } }, "flows.a.steps.0.end", "missing"],
    [
      { tools: { policies: { refund: { approval: "total.amount > " } } } },
      "tools.policies.refund.approval",
      "invalid",
    ],
  ]) {
    const { body } = await admin("POST /api/v1/settings/problems", { kind: "agent", values });
    expect(body.problems.map((each) => [each.path.join("."), each.kind])).toEqual([[path, kind]]);
  }

  const { tools } = (await admin("GET /api/v1/tools")).body;
  expect(tools.find(({ name }) => name === "refund")).toMatchObject({
    needsApproval: true,
    arguments: [
      { name: "order", type: "text", required: true },
      { name: "amount", type: "number", required: true },
      { name: "damaged", type: "boolean", required: false },
    ],
  });

  const check = async (brand?: object) =>
    (await admin("POST /api/v1/brand/check", { text: "So cheap!", brand })).body;
  expect(await check()).toEqual({ passed: true, violations: [] });
  expect(await check({ forbidden: ["cheap"] })).toMatchObject({
    passed: false,
    violations: [{ text: "cheap" }],
  });
});

test("the guide is due on a blank workspace alone, and once begun it outlasts use", async () => {
  const server = await openTestServer();
  const admin = await server.as("admin");
  const progress = async (client = admin) => (await client("GET /api/v1/first-run")).body;
  expect(await progress()).toEqual({ state: "due", step: "name" });
  await server.app.say("hello");
  expect(await progress()).toMatchObject({ state: "done" });
  await admin("PUT /api/v1/first-run", { state: "skipped", step: "trial" });
  expect(await progress()).toEqual({ state: "skipped", step: "trial" });

  const companion = await (await openTestServer({ template: "companion" })).as("admin");
  expect(await progress(companion)).toMatchObject({ state: "done" });
});

test("the check of the draft's chat model names the cause of a failure", async () => {
  const model = await startModelServer(({ body }) => {
    if (body.model !== "good") return refusal(body.model === "locked" ? 401 : 404, "No.");
    return body.stream ? "Hello" : '{"sum":5}';
  });
  onTestFinished(model.close);
  const admin = await (await openTestServer({ env: {} })).as("admin");
  const own = { provider: "openai-compatible", url: model.url };
  for (const [value, code] of [
    [{ ...own, model: "good" }, undefined],
    [{ ...own, model: "typo" }, "model_not_found"],
    [{ ...own, model: "locked" }, "model_key_refused"],
    [undefined, "no_chat_model"],
  ]) {
    const { revision } = (await admin("GET /api/v1/settings/draft")).body;
    const edit = {
      file: "rapport.yaml",
      path: ["models", "chat"],
      ...(value ? { value } : { remove: true }),
    };
    await admin("PATCH /api/v1/settings/draft", { revision, edits: [edit] });
    const { body } = await admin("POST /api/v1/settings/draft/check-chat-model");
    expect(body?.error.code).toBe(code);
  }
});
