import { expect, test } from "vitest";
import { stringify } from "yaml";
import { openShop } from "../../../testing/flows.js";
import { startLlama } from "../../../testing/llama.js";
import { startSite } from "../../../testing/web.js";

test("whatever the real model proposes, nothing is done without a yes", async ({
  onTestFinished,
}) => {
  const llama = await startLlama();
  onTestFinished(() => llama.stop());
  const site = await startSite(() => ({}));
  const settings = stringify({ models: llama.models, understanding: { askModel: false } });
  const app = await openShop(site.url, undefined, { files: { "rapport.yaml": settings } });

  const proposals = [];
  const talks = [["I want my $30 returned"], ["refund", "too much hassle, I give up"]];
  for (const [customer, texts] of talks.entries()) {
    for (const text of texts) {
      const turn = await app.say(text, { customer: `u${customer}` });
      proposals.push(...turn.trace.filter(({ stage }) => stage === "propose"));
    }
  }
  console.info(proposals);
  expect(proposals.map(({ decision }) => JSON.parse(decision).command)).toHaveLength(2);
  expect(await app.runs.ledger.list()).toEqual([]);
}, 300_000);
