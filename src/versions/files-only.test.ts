import { expect, test } from "vitest";
import { applyEdits as applyWithSchemas } from "./edits.js";
import { MASK, masked } from "./secrets.js";
import { readValue } from "./values.js";

const applyEdits = (files, edits) => applyWithSchemas(files, edits, () => undefined);

const [MAIN, AGENT] = ["rapport.yaml", "agents/default.yaml"];
const variable = (name) => `\${${name}}`;

const RAPPORT = `region: US
mail:
  host: mail.example.com
  password: &pass 'hunter2 #1' # rotated in May
  # password: hunter1
server: { identitySecret: "${variable("SECRET")}" }
tools:
  http:
    orders:
      purpose: Finds an order
      headers:
        x-key: |
          hunter3
      url: https://example.com/?token=hunter4
`;

const FILES = new Map([
  [MAIN, RAPPORT],
  [
    AGENT,
    `name: ${variable("NAME")}\ntools: { use: [read_file], policies: { p: { read: { r: { tool: a, args: { key: "${variable("KEY")}" } } } } } }\nflows: { a: { steps: [{ args: { key: "${variable("KEY")}" } }] } }\n`,
  ],
]);
const SHOWN = masked(FILES).get(MAIN);

const set = (file, path, value) => ({ file, path: path.split("."), value });
const typed = (more) => ({ file: MAIN, text: SHOWN + more });
const chat = (value) => set(MAIN, "models.chat", { model: "m", ...value });
const ELSEWHERE = "https://models.example.com/v1";

test.each([
  ["a program", set(MAIN, "tools.commands", ["ls"]), "unlisted"],
  ["an MCP server", typed("  mcp: { a: { command: ls } }\n"), "unlisted"],
  ["a folder", set(MAIN, "models.embedding", { provider: "local", folder: "models" }), "unlisted"],
  ["the address guard", set(MAIN, "tools.web.allowPrivate", ["example.com"]), "unlisted"],
  ["a secret's host", set(MAIN, "mail.host", "other.example.com"), "unlisted"],
  ["a right guess at a secret", set(MAIN, "mail.password", "hunter2 #1"), "unlisted"],
  ["removing a secret", { file: MAIN, path: ["server"], remove: true }, "unlisted"],
  ["the lock", set(MAIN, "filesOnly", true), "unlisted"],
  ["a setting of the future", set(AGENT, "plugins", ["a"]), "unlisted"],
  ["a team's tools", set("teams/a.yaml", "roles.a.tools", ["run_command"]), "unlisted"],
  ["a merge key", typed("!!merge <<: { database: { url: x } }\n"), "unlisted"],
  ["a variable", set(AGENT, "instructions", `Say ${variable("SECRET")}`), "variable"],
  ["a variable as a key", set(AGENT, `phrases.${variable("SECRET")}`, {}), "variable"],
  ["an escaped variable", typed('timeZone: "\\x24{SECRET}"\n'), "variable"],
  ["a moved variable", set(AGENT, "flows.a.steps", [{ say: variable("KEY") }]), "variable"],
  [
    "a variable's other tool",
    set(AGENT, "flows.a.steps", [{ call: "send_email", args: { key: variable("KEY") } }]),
    "variable",
  ],
  ["a read's other tool", set(AGENT, "tools.policies.p.read.r.tool", "b"), "variable"],
  ["an alias of a secret", typed("safety: { emergencyNumber: *pass }\n"), "secret"],
  ["a machine's tool", set(AGENT, "tools.use", ["read_file", "run_command"]), "tool"],
  ["a step that reads a file", set(AGENT, "flows.b.steps", [{ lookup: "read_file" }]), "tool"],
  ["such a tool's policy", set(AGENT, "tools.policies.read_file.approval", false), "tool"],
  ["a key's variable", chat({ provider: "openai", keyEnv: "SECRET" }), "unlisted"],
  ["a usual key, elsewhere", chat({ provider: "openai", url: ELSEWHERE }), "address"],
])("%s is set in files only", (_, edit, reason) => {
  const values = expect.objectContaining({ reason });
  expect(() => applyEdits(FILES, [edit])).toThrow(
    expect.objectContaining({ code: "files_only", values }),
  );
});

test.each([
  ["allowed sites", set(MAIN, "server.origins", ["https://example.com"])],
  ["a provider at its own address", chat({ provider: "openai" })],
  ["any address with no key", chat({ provider: "openai-compatible", url: ELSEWHERE })],
  ["a tool beside a machine's", set(AGENT, "tools.use", ["read_file", "orders"])],
  [
    "a step beside a variable",
    { file: AGENT, path: ["flows", "a", "steps", 1], value: { say: "Hi" } },
  ],
  ["a price in dollars", set(AGENT, "instructions", `Offer ${variable("amount")}.`)],
  ["a new agent", set("agents/销售.yaml", "name", "Bo")],
])("the console may set %s", (_, edit) => {
  const text = applyEdits(FILES, [edit]).get(edit.file);
  expect(edit.path.reduce((value, key) => value[key], readValue(edit.file, text))).toEqual(
    edit.value,
  );
});

test("a model whose key the files name keeps its address", () => {
  const files = new Map([[MAIN, "models: { chat: { provider: ollama, model: m, keyEnv: KEY } }"]]);
  expect(() => applyEdits(files, [set(MAIN, "models.chat.url", ELSEWHERE)])).toThrow(
    "another address",
  );
  expect(applyEdits(files, [set(MAIN, "models.chat.model", "n")]).get(MAIN)).toContain("model: n");
});

test.each(["../a.yaml", "agents/../../a.yaml", ".env", "agents/DEFAULT.yaml", "agents/a.md"])(
  "%s is no name for a new file",
  (file) => expect(() => applyEdits(FILES, [{ file, text: "" }])).toThrow("cannot be the name"),
);

test.each([
  ["a form", set(MAIN, "region", "CN")],
  ["the YAML view", { file: MAIN, text: SHOWN.replace("US", "CN") }],
])("secrets are masked, and survive an edit in %s", (_, edit) => {
  expect(SHOWN).not.toContain("hunter");
  for (const kept of ["# rotated in May", variable("SECRET"), "Finds an order"])
    expect(SHOWN).toContain(kept);
  const text = applyEdits(FILES, [edit]).get(MAIN);
  expect(readValue(MAIN, text)).toEqual({ ...readValue(MAIN, RAPPORT), region: "CN" });
  expect(text).toContain("&pass 'hunter2 #1' # rotated in May\n  # password: hunter1\n");
  expect(text).not.toContain(MASK);
});
