import { randomLcg } from "d3-random";
import { expect, onTestFinished, test } from "vitest";
import { openTestApp } from "../../testing/app.js";
import { runCampaign, SHOP, textsIn } from "../../testing/campaigns.js";
import { startLlama } from "../../testing/llama.js";

test("a real model's draft is sent back, and what still breaks a rule is blocked", async () => {
  const llama = await startLlama();
  onTestFinished(() => llama.stop());
  const settings = { models: llama.models, campaigns: { revisions: 1 } };
  const files = { ...SHOP, "rapport.yaml": JSON.stringify(settings) };
  const app = await openTestApp({ files, runtime: { random: randomLcg(0.8) } });
  const { id, pieces } = await runCampaign(app, { channels: ["meta", "note"] });

  expect(pieces.some(({ revisions }) => revisions.length > 1)).toBe(true);
  for (const { status, revisions, current } of pieces) {
    expect(status).toBe(revisions[current].verdict.passed ? "ready" : "blocked");
  }
  const ready = pieces.filter(({ status }) => status === "ready").map((piece) => piece.id);
  const packed = await app.campaigns.export(id).catch((error) => {
    expect(error.code).toBe("nothing_to_export");
    return { exported: [], files: new Map() };
  });
  expect(packed.exported).toEqual(ready);
  expect([...(await textsIn(packed.files)).values()].join()).not.toMatch(/cheap|hurry/i);
}, 900_000);
