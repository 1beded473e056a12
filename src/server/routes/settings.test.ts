import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTestServer } from "../../../testing/server.js";

const PATH = "/api/v1/settings";
const YAML = `region: US
server:
  identitySecret: hunter1${"x".repeat(32)}
webhooks:
  - { url: "https://example.com/hunter", secret: whsec_hunter${"y".repeat(38)} }
`;
const region = (value) => [{ file: "rapport.yaml", path: ["region"], value }];

test("an admin edits, publishes and rolls back; an operator only reads; nobody sees a secret", async () => {
  const server = await openTestServer({ files: { "rapport.yaml": YAML } });
  const { app } = server;
  const [admin, operator] = [await server.as("admin"), await server.as("operator")];
  const edit = (body) => admin(`PATCH ${PATH}/draft`, { revision: 1, ...body });

  expect((await edit({ edits: region("CN") })).body).toEqual({ revision: 2, conflicts: [] });
  expect(await edit({ edits: region("GB") })).toMatchObject({
    status: 409,
    body: { error: { code: "draft_conflict" }, conflicts: [{ mine: "GB", theirs: "CN" }] },
  });
  expect((await edit({ edits: [{ file: "rapport.yaml", path: ["region"] }] })).status).toBe(400);
  for (const write of [
    "draft/publish",
    "draft/discard",
    "draft/settle",
    "live/settle",
    "versions/1/restore",
  ]) {
    expect((await operator(`POST ${PATH}/${write}`, { revision: 2 })).status).toBe(403);
  }
  expect((await operator(`PATCH ${PATH}/draft`, { revision: 2, edits: [] })).status).toBe(403);
  expect((await admin(`POST ${PATH}/draft/publish`, { revision: 2 })).body.version).toBe(2);

  const trial = (await operator("POST /api/v1/trials", { settings: "live" })).body;
  const tried = await operator(`POST /api/v1/trials/${trial.id}/messages`, { text: "Hello" });
  expect(tried.body.turns).toMatchObject([{ settingsVersion: 2 }]);

  // The key is rotated and the webhook removed, which a roll-back must not undo.
  const file = join(app.dir, "rapport.yaml");
  const edited = readFileSync(file, "utf8").replace("hunter1", "hunter2");
  writeFileSync(file, edited.replace(/^webhooks:\n( .*\n)+/m, ""));
  await app.versions.refresh();
  expect((await admin(`GET ${PATH}/versions/1/restore`)).body).toMatchObject({
    changes: [{ before: "CN", after: "US" }],
    kept: [{ path: ["server", "identitySecret"] }, { path: ["webhooks"] }],
  });
  await admin(`POST ${PATH}/versions/1/restore`, { liveVersion: 3 });
  expect(app.settings()).toMatchObject({
    region: "US",
    server: { identitySecret: expect.stringContaining("hunter2") },
    webhooks: [],
  });

  for (const read of [
    "live",
    "draft",
    "draft/diff",
    "versions",
    "versions/1/diff",
    "versions/3/diff",
    "versions/1/restore",
  ]) {
    const { status, text } = await operator(`GET ${PATH}/${read}`);
    expect([status, text.includes("hunter")], read).toEqual([200, false]);
  }
  const stored = await app.store.db.selectFrom("settings_versions").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain("hunter");
  const { entries } = await app.access.audit.list();
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining(["settings.edit", "settings.publish", "settings.restore"]),
  );
});
