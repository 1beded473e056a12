import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, testWorkspace } from "../../../testing/app.js";

const order = {
  tool: "get_order",
  args: { order: "K-3601" },
  result: '{"order":"K-3601","items":[{"name":"Tea tin","price":24,"quantity":2}],"postage":13.95}',
};
const refund = { tool: "refund_order", args: { order: "K-3601", amount: 48 }, result: "Refunded." };
const lookUp = {
  customer: "What did order K-3601 cost?",
  calls: [order],
  reply: "The two tins and postage came to $61.95.",
};

async function evaluate(recordings, options = [], policy = "Returns are free for 30 days.") {
  const files = {
    "set/conversations.jsonl": recordings.map((row) => JSON.stringify(row)).join("\n"),
  };
  const dir = await testWorkspace({
    files: policy ? { ...files, "set/policy.md": policy } : files,
  });
  return runCli(["--dir", dir, "eval", "dialogues", join(dir, "set"), "--json", ...options]);
}

test("replays the solved conversations, and gives the reason for each loss", async () => {
  const refunding = {
    customer: "Please refund the tins.",
    reply: "I have refunded $48 for the tins.",
  };
  const { lines } = await evaluate([
    {
      id: "good",
      turns: [
        lookUp,
        { ...refunding, calls: [refund] },
        { customer: "How long are returns free?", reply: "For 30 days." },
      ],
    },
    { id: "figure", turns: [{ ...lookUp, reply: "It came to $71.40." }] },
    {
      id: "failed",
      turns: [lookUp, { ...refunding, calls: [{ ...refund, result: "Error: too late" }] }],
    },
    { id: "twice", turns: [lookUp, { ...refunding, calls: [refund, refund] }] },
    { id: "unsolved", solved: false, turns: [{ ...lookUp, reply: "It came to $1,000." }] },
  ]);
  expect(lines).toEqual([
    {
      conversations: 4,
      turns: 8,
      delivered: 62.5,
      losses: [
        {
          conversation: "figure",
          turn: 1,
          reasons: [expect.stringMatching(/^figures: "\$71.40"/)],
        },
        { conversation: "failed", turn: 2, reasons: [expect.stringMatching(/^claims: /)] },
        { conversation: "twice", turn: 2, reasons: ["The call of refund_order was not made."] },
      ],
    },
  ]);
});

test.each([
  ["2024-05-15", 100],
  ["2024-06-20", 0],
])("takes %s for today", async (day, delivered) => {
  const turns = [{ customer: "What is the date?", reply: "It is May 15, 2024." }];
  const { lines } = await evaluate([{ id: 1, turns }], ["--day", day]);
  expect(lines).toMatchObject([{ delivered }]);
});

test.each([
  [
    "a day that does not exist",
    [[{ id: 1, turns: [lookUp] }], ["--day", "2024-02-31"]],
    "is not a day",
  ],
  ["a row without turns", [[{ id: 1, turns: [lookUp] }, { id: 2 }]], "line 2"],
  ["a folder without a policy", [[{ id: 1, turns: [lookUp] }], [], ""], "policy.md"],
])("refuses %s", async (_, given, problem) => {
  expect(await evaluate(...given)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(problem),
  });
});
