import { randomLcg } from "d3-random";
import { expect, onTestFinished, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { runCampaign, SHOP, textsIn } from "../../testing/campaigns.js";
import { startLlama } from "../../testing/llama.js";
import { isForTheWriter } from "./editor/fault.js";

test("a real model's faults are sent back, and only what keeps every rule and has its evidence leaves", async () => {
  const llama = await startLlama();
  onTestFinished(() => llama.stop());
  // Left to list claims freely, this model goes on until the time limit.
  const models = { ...llama.models, chat: { ...llama.models.chat, maxOutputTokens: 400 } };
  const settings = { models, campaigns: { revisions: 1 } };
  const files = { ...SHOP, "rapport.yaml": JSON.stringify(settings) };
  const app = await openTestApp({ files, runtime: { random: randomLcg(0.8) } });
  const { id, pieces, facts, failure } = await runCampaign(app, { channels: ["note"] });

  expect(failure).toBeNull();
  const [{ status, notices, revisions, current }] = pieces;
  expect(notices).toEqual([]);
  const mendable = revisions[0].verdict.faults.filter(isForTheWriter);
  expect(revisions).toHaveLength(mendable.length > 0 ? 2 : 1);
  const { passed, claims } = revisions[current].verdict;
  expect(status).toBe(passed ? "ready" : "blocked");
  for (const { doubt, quotes } of passed ? claims : []) {
    expect(doubt).toBeNull();
    expect(facts.map((fact) => fact.id)).toContain(quotes[0].fact);
  }
  const ready = pieces.filter(({ status }) => status === "ready").map((piece) => piece.id);
  const packed = await app.campaigns.export(id).catch((error) => {
    expect(error.code).toBe("nothing_to_export");
    return { exported: [], files: new Map() };
  });
  expect(packed.exported).toEqual(ready);
  expect([...(await textsIn(packed.files)).values()].join()).not.toMatch(/cheap|hurry/i);
}, 1_500_000);
