import { expect, test } from "vitest";
import { runCli } from "../../../testing/app.js";
import { openDesk, PARKING } from "../../../testing/desk.js";

test("chat --jsonl answers line by line, and a bad line stops nothing", async () => {
  const { dir } = await openDesk();
  const input = `{"customer":"a","text":"${PARKING}"}\nnot json\n{"customer":"a"}\n{"customer":"a","text":"转人工"}\n`;
  const { code, lines } = await runCli(["--dir", dir, "chat", "--jsonl"], input);
  expect(code).toBe(2);
  expect(lines).toMatchObject([
    { outcome: "answered", emotion: "neutral", handoff: null, source: "local" },
    { error: { code: "invalid_line", message: expect.stringContaining("Line 2") } },
    { error: { code: "invalid_line", message: expect.stringContaining("text") } },
    {
      outcome: "handoff",
      handoff: { reason: "user_request" },
      conversation: lines[0].conversation,
    },
  ]);
});

test("a customer's id may be a number, as in an imported transcript", async () => {
  const { dir } = await openDesk();
  const input = [12, "12"].map((customer) => ({ customer, text: "hello" }));
  const { lines } = await runCli(["--dir", dir, "chat", "--jsonl"], input);
  expect(lines[0].conversation).toBe(lines[1].conversation);
});

test("chat --trace shows each stage", async () => {
  const { dir } = await openDesk();
  const { stdout, stderr } = await runCli(
    ["--dir", dir, "chat", "--trace"],
    `${PARKING}\n/clear\n/quit\nunread\n`,
  );
  expect(stdout).toMatch(
    /Mei: .*\$29.*source: .*gate +clear.*understand.*search +answerable.*decide/s,
  );
  expect(stdout.match(/Mei: /g)).toHaveLength(1);
  expect(stderr).toContain("No chat model is set");
});

test("an operator lists, replies and hands back from the command line", async () => {
  const app = await openDesk();
  const inbox = (...args: string[]) => runCli(["--dir", app.dir, "inbox", ...args]);
  const { conversation } = await app.say("I want to talk to a human");
  expect((await inbox()).stdout).toMatch(new RegExp(`${conversation}.*user_request`));
  await inbox("reply", conversation, "How", "can I help?");
  expect((await inbox("show", conversation)).stdout).toContain("operator: How can I help?");
  expect((await app.say(PARKING)).outcome).toBe("silent");
  await inbox("hand-back", conversation);
  expect((await app.say(PARKING)).outcome).toBe("answered");
  expect((await inbox("claim", "conv_none")).code).toBe(2);
});
