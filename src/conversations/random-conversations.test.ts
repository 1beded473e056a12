import { expect, test } from "vitest";
import { type Counts, playConversations } from "../../testing/random-conversations/index.js";

const COUNT = Number(process.env.RAPPORT_TEST_CONVERSATIONS ?? 200);
const SEED = Number(process.env.RAPPORT_TEST_SEED ?? 1);
const PER_WORKSPACE = 100;

const counts: Counts = {};
const seeds = Array.from(
  { length: Math.ceil(COUNT / PER_WORKSPACE) },
  (_, index) => SEED + index * PER_WORKSPACE,
);

test.each(seeds)(
  "no call is forbidden, unconfirmed, made twice or left untold, from seed %i",
  async (seed) => {
    const length = Math.min(PER_WORKSPACE, SEED + COUNT - seed);
    const failures = await playConversations(seed, length, counts);
    const headlines = failures.map((story) => story.split("\n")[0]);
    expect(headlines, failures.slice(0, 3).join("\n\n")).toEqual([]);
  },
  600_000,
);

test("the conversations meet every kind of trouble", () => {
  console.info(JSON.stringify(counts));
  const kinds = [
    "calls made",
    "calls made by flows",
    "calls without effect",
    "proposals refused by a policy",
    "repeats stopped",
    "false claims written",
    "approvals",
    "refusals by staff",
    "unknown outcomes settled",
    "kills",
    "interruptions",
    "takeovers",
    "clears",
    "forgettings",
    "changes of settings",
  ];
  expect(kinds.filter((kind) => (counts[kind] ?? 0) < COUNT / 50)).toEqual([]);
});
