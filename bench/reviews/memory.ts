// node --expose-gc --import tsx bench/reviews/memory.ts [ROWS]
import { createWriteStream } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { openApp } from "../../src/app.js";
import type { Progress } from "../../src/runtime.js";
import { createWorkspace } from "../../src/workspace/index.js";

const rows = Number(process.argv[2] ?? 100_000);
const TEXTS = [
  "Lovely staff, but a noisy room",
  "早餐很好吃",
  "The parcel came late",
  "房间太脏了",
];

function* lines(): Generator<string> {
  yield "review,rating,name,reply\n";
  for (let row = 0; row < rows; row++) {
    yield `"${TEXTS[row % TEXTS.length]}",${1 + (row % 5)},guest${row},\n`;
  }
}

function report(label: string): void {
  if (!globalThis.gc) throw new Error("Run Node with --expose-gc.");
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const [heap, resident] = [heapUsed, rss].map((bytes) => Math.round(bytes / 2 ** 20));
  const cpu = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${label}: live heap ${heap} MB, resident ${resident} MB, CPU so far ${cpu} s`);
}

function onProgress({ label, done }: Progress): void {
  if (done % (rows / 4) === 0) report(`${label}, ${done}`);
}

const dir = await mkdtemp(join(tmpdir(), "rapport-bench-"));
try {
  await createWorkspace(dir, "blank");
  await writeFile(join(dir, "rapport.yaml"), "models: { embedding: { provider: none } }\n");
  await pipeline(lines(), createWriteStream(join(dir, "reviews.csv")));
  const app = await openApp({ dir });
  let done = 0;
  for await (const _ of app.reviews.analyzeFile(join(dir, "reviews.csv"))) {
    onProgress({ label: "Analysing", done: ++done });
  }
  await app.reviews.import(join(dir, "reviews.csv"), { onProgress });
  console.log(await app.reviews.run({ onProgress }));
  report(`Insights of ${(await app.reviews.insights()).reviews}`);
  await pipeline(app.reviews.export("csv"), createWriteStream(join(dir, "results.csv")));
  report("Exported");
  await app.close();
} finally {
  await rm(dir, { recursive: true, force: true });
}
