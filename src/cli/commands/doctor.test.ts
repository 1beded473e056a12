import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";
import { testServer } from "../../../testing/model-service.js";

async function doctor(models: object, more = {}) {
  const files = { "rapport.yaml": JSON.stringify({ models, ...more }) };
  const dir = await testWorkspace({ files });
  return runCli(["--dir", dir, "doctor"]);
}

test("a workspace with no chat model is healthy, and is told how to add one", async () => {
  const { code, stdout } = await doctor({});
  expect(stdout).toMatch(/^ok +database.*^off +models\.chat.*set models\.chat/ms);
  expect(code).toBe(0);
});

test("it warns when a customer in danger would be given no number", async () => {
  const own = { emergencyNumber: "112", crisisLines: [{ name: "Helpline", contact: "1717" }] };
  expect((await doctor({})).stdout).toMatch(/^warning region\n.*not set/m);
  expect((await doctor({}, { region: "IS" })).stdout).toContain("No help lines are known for IS");
  expect((await doctor({}, { region: "IS", safety: own })).stdout).not.toContain("warning");
  expect((await doctor({}, { region: "GB" })).stdout).not.toContain("warning");
});

test("a service that fails is named with its fix, and the others are still tried", async () => {
  const stopped = await testServer([]);
  await stopped.close();
  const running = await testServer(['{"sum": 5}']);
  const { code, stdout } = await doctor({
    chat: { ...stopped.at, retries: 0 },
    reasoning: running.at,
  });
  expect(stdout).toMatch(
    /^FAILED +models\.chat.*cannot be reached.*ECONNREFUSED.*Start the server/ms,
  );
  expect(stdout).toMatch(/^ok +models\.reasoning/m);
  expect(code).toBe(1);
});
