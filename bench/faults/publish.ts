// How long a published version takes to reach the turns of every server on one PostgreSQL.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rounded, until } from "../support/figures.js";
import { NO_LOCAL_MODELS } from "../support/hotel.js";
import { startPostgres } from "../support/postgres.js";
import { MESSAGES_PATH, posting, prepareSite, type Server, serve } from "../support/serve.js";

const SERVERS = 3;
const PUBLISHES = 12;
const DRAFT_PATH = "/api/v1/settings/draft";

let customers = 0;

async function versionInTrace(server: Server): Promise<number | null> {
  const message = { customer: `guest${customers++}`, text: "Hello" };
  const turn = await server.json<{ id: string; conversation: string }>(MESSAGES_PATH, message);
  const path = `/api/v1/conversations/${turn.conversation}/turns/${turn.id}`;
  return (await server.json<{ settingsVersion: number | null }>(path)).settingsVersion;
}

async function rename(server: Server, name: string): Promise<number> {
  const { revision } = await server.json<{ revision: number }>(DRAFT_PATH);
  const edits = [{ file: "agents/default.yaml", path: ["name"], value: name }];
  const request = { ...posting({ revision, edits }), method: "PATCH" };
  const saved = (await (await server.fetch(DRAFT_PATH, request)).json()) as { revision: number };
  const published = await server.json<{ version: number | null }>(`${DRAFT_PATH}/publish`, {
    revision: saved.revision,
  });
  if (published.version === null) throw new Error("A check held the draft back.");
  return published.version;
}

const postgres = await startPostgres();
const site = await prepareSite({ database: { url: postgres.url }, models: NO_LOCAL_MODELS });
// Scenarios would run before each publish, and only what follows it is measured.
await rm(join(site.dir, "scenarios"), { recursive: true, force: true });
const servers = await Promise.all(Array.from({ length: SERVERS }, () => serve(site)));
await Promise.all(servers.map(versionInTrace));

const waits: number[] = [];
for (const [round, publisher] of Array(PUBLISHES / SERVERS)
  .fill(servers)
  .flat()
  .entries()) {
  // Otherwise each publish would fall at the same moment between two of a server's looks.
  await sleep(Math.random() * 1000);
  const version = await rename(publisher, `Agent ${round}`);
  const published = performance.now();
  const isNamed = async (server: Server) => (await versionInTrace(server)) === version;
  await Promise.all(servers.map((one) => until("the version", () => isNamed(one))));
  waits.push((performance.now() - published) / 1000);
}

waits.sort((a, b) => a - b);
console.table({
  publishes: waits.length,
  "in every server's traces after, median, s": rounded(waits[waits.length >> 1] ?? 0),
  "at worst, s": rounded(Math.max(...waits)),
});
await Promise.all(servers.map((server) => server.end()));
await postgres.crash();
