import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

const SETTINGS = `
tools:
  http: { hold: { purpose: Holds it., method: POST, url: "http://shop.invalid/holds" } }
  mcp: { crm: { command: never-started } }
`;
const AGENT = `
tools:
  use: [serch_documents, crm, fetch_page]
  policies:
    hold: { require: [{ that: total.amout > 5 }], read: { page: { tool: fetch_page, args: { link: "'x'" } } } }
flows:
  pause:
    title: pause
    steps: [{ lookup: hold }, { confirm: Sure }, { call: hodl }]
`;

test.each(["serve", "worker", "test"])(
  "%s refuses each misnamed tool and argument",
  async (command) => {
    const dir = await testWorkspace({
      files: {
        "rapport.yaml": SETTINGS,
        "agents/default.yaml": AGENT,
        "scenarios/hello.yaml":
          "- { name: hello, steps: [{ say: hello, expect: { outcome: answered } }] }",
      },
    });
    const { code, stderr } = await runCli(["--dir", dir, command]);
    expect(code).toBe(2);
    expect(stderr.match(/agents\/default.yaml.*/g)).toEqual([
      expect.stringMatching(/tools.use: .*"serch_documents".*search_documents/),
      expect.stringMatching(/flows.pause.steps.0: hold changes things/),
      expect.stringMatching(/flows.pause.steps.2: .*"hodl"/),
      expect.stringMatching(/tools.policies.hold: hold has no argument "amout"/),
      expect.stringMatching(/read.page: fetch_page has no argument "link". It has: url/),
    ]);
  },
);
