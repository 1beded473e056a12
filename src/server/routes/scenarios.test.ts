import { EventEmitter, once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../../../testing/app.js";
import { modelDown, scriptedByPurpose } from "../../../testing/models.js";
import { openTestServer } from "../../../testing/server.js";

const SCENARIOS = "/api/v1/scenarios";
const BATCHES = "/api/v1/scenario-batches";

const asking = (name, expected) => ({ name, steps: [{ say: "who are you?", expect: expected }] });

async function open(scenarios, options = {}) {
  const files = {
    "agents/default.yaml": "name: Mei",
    "scenarios/a.yaml": JSON.stringify(scenarios),
  };
  const server = await openTestServer({ files, ...options });
  const admin = await server.as("admin");
  async function publish(name) {
    const { versions } = server.app;
    const edits = [{ file: "agents/default.yaml", path: ["name"], value: name }];
    await versions.edit({ revision: (await versions.draft()).revision, edits }, "Ann");
    const { revision } = await versions.draft();
    return (await admin("POST /api/v1/settings/draft/publish", { revision })).body;
  }
  const latest = async (settings) =>
    (await admin(`GET ${BATCHES}/latest?settings=${settings}`)).body.batch;
  return { ...server, admin, publish, latest };
}

test("a publish is held for what the draft breaks, and not for what already failed", async () => {
  const { publish, latest } = await open([
    asking("sound", { never: ["Zed"] }),
    asking("already failing", { says: ["zebra"] }),
    asking("made worse", { says: ["zebra"], never: ["Zed"] }),
    { name: "needs a model", customer: { goal: "Say hello" }, expect: { never: ["Zed"] } },
  ]);
  expect(await publish("Zed")).toMatchObject({
    version: null,
    failures: [
      {
        name: "sound",
        detail: 'step 1: said "Zed"',
        faults: [{ said: "who are you?", unmet: [{ check: "never" }] }],
      },
      { name: "made worse", detail: 'step 1: did not say "zebra"; said "Zed"' },
    ],
  });
  const held = await latest("draft");
  expect(held.results.map(({ status, failsOnLive }) => [status, failsOnLive])).toEqual([
    ["failed", false],
    ["failed", true],
    ["failed", false],
    ["not_run", undefined],
  ]);
  expect(held.results[0].runs[0].transcript[0]).toMatchObject({
    said: "who are you?",
    unmet: [{ check: "never", expected: ["Zed"] }],
  });
  expect(await publish("Lan")).toEqual({ version: 2, failures: [] });
});

test("a batch says its cost first, and a customer whose model fails holds the publish", async () => {
  const chat = scriptedByPurpose({ "scenario.customer": modelDown() });
  const simulated = { name: "b", customer: { goal: "Hi", turns: 2 }, expect: { never: ["x"] } };
  const { app, admin, publish, latest } = await open([simulated], { chat });
  const estimate = await admin(`GET ${BATCHES}/estimate?repeat=2`);
  expect([estimate.body, chat.requests]).toEqual([{ modelCalls: 14, cost: null }, []]);

  await admin(`POST ${BATCHES}`, { settings: "live", repeat: 2 });
  await app.jobs.drain();
  expect(await latest("live")).toMatchObject({ state: "done", results: [{ status: "not_run" }] });
  expect((await publish("Lan")).failures).toMatchObject([
    {
      name: "b",
      detail: "The scripted model is down.",
      faults: [{ reason: { message: "The scripted model is down." } }],
    },
  ]);
  // The same draft is not paid for twice.
  await publish("Lan");
  expect(chat.requests).toHaveLength(3);
});

test("one batch runs at a time, and stopping it ends the model's call", async () => {
  const calls = new EventEmitter();
  const chat = scriptedByPurpose({
    "scenario.customer": ({ signal }) => {
      calls.emit("call");
      return new Promise((end) => signal.addEventListener("abort", () => end(signal.reason)));
    },
  });
  const simulated = { name: "b", customer: { goal: "Hi" }, expect: { never: ["x"] } };
  const { app, admin, latest } = await open([simulated], { chat });
  const called = once(calls, "call");
  const { id } = (await admin(`POST ${BATCHES}`, { settings: "draft" })).body;
  const drained = app.jobs.drain();
  await called;
  expect((await admin(`POST ${BATCHES}`, { settings: "draft" })).status).toBe(409);
  await admin(`POST ${BATCHES}/${id}/stop`);
  await drained;
  expect(await latest("draft")).toMatchObject({ state: "stopped", results: [] });
});

test("the console's scenarios stand beside the folder's, and no edit overwrites another", async () => {
  const { app, admin, as } = await open([asking("in a file", { says: ["Mei"] })]);
  const operator = await as("operator");
  const scenario = asking("made here", { says: ["Mei"] });
  const { id } = (await operator(`POST ${SCENARIOS}`, { scenario })).body;
  const change = (who, name) =>
    who(`PUT ${SCENARIOS}/${id}`, { version: 1, scenario: { ...scenario, name } });
  expect((await change(operator, "theirs")).status).toBe(403);
  expect((await change(admin, "first")).body.saved.version).toBe(2);
  expect((await change(admin, "second")).body.error.code).toBe("scenario_changed");
  expect((await admin(`DELETE ${SCENARIOS}/${id}?version=1`)).status).toBe(409);
  expect((await admin(`POST ${SCENARIOS}`, { scenario: asking("empty", {}) })).status).toBe(400);
  expect((await runCli(["--dir", app.dir, "test"])).stdout).toMatch(/console: first\n2 of 2/);

  const listing = async () => (await admin(`GET ${SCENARIOS}`)).body;
  const names = async () => (await listing()).scenarios.map((one) => one.scenario.name);
  await runCli(["--dir", app.dir, "apply"]);
  writeFileSync(join(app.dir, "scenarios/a.yaml"), "- nme: typo");
  expect((await listing()).problem.message).toContain("a.yaml:1");
  rmSync(join(app.dir, "scenarios"), { recursive: true });
  expect(await names()).toEqual(["in a file", "first"]);
  await admin(`DELETE ${SCENARIOS}/${id}?version=2`);
  expect(await names()).toEqual(["in a file"]);
});
