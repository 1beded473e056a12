import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";
import { openShop } from "../../../testing/flows.js";
import { scriptedByPurpose } from "../../../testing/models.js";
import { startSite } from "../../../testing/web.js";

const workspace = (text) => testWorkspace({ files: { "scenarios/a.yaml": text } });

test("each unmet expectation is named, in the output and in JUnit XML, and the exit is 1", async () => {
  const dir = await workspace(`
- name: fine
  steps: [{ say: hello, expect: { outcome: answered } }]
- name: a <b> & c
  steps:
    - say: I live in Leeds
      expect: { outcome: asked, slots: { day: 3 }, sources: [faq], says: [zebra], never: [thank you],
        remembers: [Paris], forgets: [Leeds], calls: [refund], notice: false, flow: move, handoff: user_request }`);
  const report = join(dir, "out/junit.xml");
  const { code, stdout } = await runCli(["--dir", dir, "test", "--junit", report]);
  expect(code).toBe(1);
  expect(stdout.match(/step 1: (.*)/)[1].split("; ")).toHaveLength(11);
  expect(readFileSync(report, "utf8")).toMatch(
    /tests="2" failures="1".*a &lt;b&gt; &amp; c.*<failure/s,
  );
});

test("--repeat counts the runs that pass", async () => {
  const dir = await workspace(
    "- { name: greets, steps: [{ say: hello, expect: { says: [welcome] } }] }",
  );
  const chat = scriptedByPurpose({ reply: ["Welcome!", "Hi.", "Welcome!"] });
  const { stdout } = await runCli(["--dir", dir, "test", "--repeat", "3"], "", {
    models: { chat },
  });
  expect(stdout).toMatch(/\(2 of 3 runs\).*0 of 1 scenarios passed in every one of 3 runs/s);
});

test("the drift test probes at turns 1, 8, 20 and 50", async () => {
  const dir = await workspace(
    "- { name: d, drift: { filler: [thanks], probes: [{ say: hi, expect: { says: [zebra] } }] } }",
  );
  const { stdout } = await runCli(["--dir", dir, "test"]);
  expect(stdout.match(/(?<=drift turn )\d+/g)).toEqual(["1", "8", "20", "50"]);
});

test("a scenario has the team's knowledge, and changes neither its systems nor its database", async () => {
  const site = await startSite(() => ({}));
  const steps = (last) =>
    `steps: [{ say: refund $4 on A-4471 because it broke }, { say: "yes", expect: ${last} }]`;
  const files = {
    "scenarios/a.yaml": `
- { name: stood in, tools: { refund: { receipt: R-1 } }, ${steps("{ says: [R-1], calls: [refund] }")} }
- { name: pinned, steps: [{ say: "Do you sell kites?", expect: { says: [Only in spring] } }] }
- { name: not called, ${steps("{ outcome: handoff }")} }`,
  };
  const app = await openShop(site.url, undefined, { files });
  await app.knowledge.pin("Do you sell kites?", "Only in spring.");
  expect((await runCli(["--dir", app.dir, "test"])).stdout).toContain("3 of 3");
  expect(site.requests).toEqual([]);
  expect((await app.customers.list()).customers).toEqual([]);
});

test.each([
  ["- { name: a, steps: [{ say: hi }] }", /a.yaml:1: .*could never fail/],
  [
    "- name: a\n  steps:\n    - { say: hi, expect: { sayz: [x] } }",
    /a.yaml:3: .*Did you mean "says"/,
  ],
  ["- name: a\n  steps:\n    - wait: soon", /such as 90m/],
  ["- { name: a, customer: { goal: b }, expect: { never: [] } }", /could never fail/],
  ["- { name: a, expect: { never: [b] } }", /a step with `say`, or a `customer`/],
  ["- { name: a, customer: { goal: b }, expect: { require: [{ that: cals }] } }", /:1: .*cals/],
  ["- { name: a, customer: { goal: b }, answers: [{ tool: c }] }", /`gives` or `refuses`/],
])("%j is refused", async (text, problem) => {
  const { code, stderr } = await runCli(["--dir", await workspace(text), "test"]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(problem)]);
});
