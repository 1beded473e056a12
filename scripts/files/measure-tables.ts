// Reads generated review tables of two sizes, each in a process of its own, and prints the cost.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTable } from "../../src/files/index.js";
import { workbookOf } from "../../testing/workbook.js";

const HEADER = ["id", "stars", "review"];
const SENTENCE = "The room was quiet and the breakfast was cold. 房间很安静，早餐是凉的。";
const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);

const writers: Record<string, (rows: string[][]) => string | Buffer> = {
  csv: (rows) => [HEADER, ...rows].map((row) => row.join(",")).join("\n"),
  json: (rows) => JSON.stringify(rows.map(([id, stars, review]) => ({ id, stars, review }))),
  xlsx: (rows) => workbookOf([HEADER, ...rows]),
};

async function measure(path: string): Promise<void> {
  const started = process.cpuUsage();
  let rows = 0;
  let held = 0;
  for await (const _ of readTable(path, { columns: { text: ["review"] }, required: ["text"] })) {
    rows += 1;
    if (rows % 25_000 !== 0) continue;
    globalThis.gc?.();
    held = Math.max(held, process.memoryUsage().heapUsed);
  }
  const { user, system } = process.cpuUsage(started);
  const seconds = ((user + system) / 1e6).toFixed(1);
  const size = megabytes(statSync(path).size);
  console.log(`${rows} rows, ${size} MB: ${seconds} s of CPU, ${megabytes(held)} MB of live heap`);
}

function measureAll(): void {
  const folder = mkdtempSync(join(tmpdir(), "rapport-measure-"));
  for (const [format, write] of Object.entries(writers)) {
    for (const length of [25_000, 100_000]) {
      const path = join(folder, `reviews.${format}`);
      const row = (n: number) => [`r${n}`, `${(n % 5) + 1}`, `${n} ${SENTENCE.repeat(4)}`];
      writeFileSync(path, write(Array.from({ length }, (_, n) => row(n))));
      const args = ["--expose-gc", ...process.execArgv, import.meta.filename, path];
      process.stdout.write(`${format}: ${execFileSync(process.execPath, args)}`);
    }
  }
  rmSync(folder, { recursive: true });
}

const [path] = process.argv.slice(2);
if (path) await measure(path);
else measureAll();
