import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openTestApp, runCli, testWorkspace } from "../../../testing/app.js";
import { freshPostgresUrl } from "../../../testing/postgres.js";

it("moves a workspace in use to PostgreSQL, where the conversation goes on", async () => {
  const dir = await testWorkspace({
    files: { "knowledge/pool.md": "# Pool\n\nThe pool opens at 7 am." },
  });
  const settings = join(dir, "rapport.yaml");
  writeFileSync(settings, "models: { embedding: { provider: none } }\n");
  const url = await freshPostgresUrl();
  const before = await openTestApp({ dir });
  const first = await before.say("When does the pool open?");
  await before.close();

  expect(await runCli(["--dir", dir, "database", "move", url])).toMatchObject({ code: 0 });
  appendFileSync(settings, `database: { url: "${url}" }\n`);
  const after = await openTestApp({ dir });
  expect(after.store.dialect).toBe("postgres");
  expect(await after.say("When does the pool open?")).toMatchObject({
    conversation: first.conversation,
    reply: expect.stringContaining("7 am"),
  });
});
