// Run once for each release: npx tsx scripts/release/make-fixture.ts
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type App, openApp } from "../../src/app.js";
import { run } from "../../src/cli/program.js";
import type { ChatModel } from "../../src/models/types.js";
import * as contents from "./contents.js";
import { FILES } from "./workspace.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { version } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
const target = join(root, "testing/releases", version);
if (existsSync(target)) {
  throw new Error(`${target} exists. Delete it only if ${version} has not been released.`);
}

const dir = await mkdtemp(join(tmpdir(), "rapport-"));
// With no RAPPORT_KEY the workspace makes a key of its own, which is safe to publish.
const env = {};

async function writeFiles(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

async function withApp<T>(work: (app: App) => Promise<T>, chat?: ChatModel): Promise<T> {
  const app = await openApp({ dir, env, models: { chat } });
  try {
    return await work(app).finally(() => app.jobs.drain());
  } finally {
    await app.close();
  }
}

try {
  await writeFiles(dir, FILES);
  await withApp(contents.addConversations);
  await withApp(contents.addReview);
  await withApp(contents.addCampaign, contents.scriptedChat);
  const task = await withApp(contents.addTask, contents.scriptedChat);
  const access = await withApp(contents.addAccess);
  const backup = join(dir, "backup.db");
  if (await run(["--dir", dir, "backup", backup], process, { env })) throw new Error("No backup.");

  await writeFiles(join(target, "workspace"), FILES);
  await writeFiles(target, {
    "rapport.db.gz": gzipSync(await readFile(join(dir, ".rapport/rapport.db"))),
    "backup.db.gz": gzipSync(await readFile(backup)),
    "throwaway-key": await readFile(join(dir, ".rapport/key")),
    "made.json": `${JSON.stringify({ at: Date.now(), task, ...access }, null, 2)}\n`,
  });
  console.log(target);
} finally {
  await rm(dir, { recursive: true, force: true });
}
