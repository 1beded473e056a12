// Kills a server under load, again and again, and accounts for every acknowledged message.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { until } from "../support/figures.js";
import { NO_LOCAL_MODELS, stubChat } from "../support/hotel.js";
import { prepareSite, type Server, serve } from "../support/serve.js";
import { startStub } from "../support/stub.js";
import { fatesOf, inspect, verdictOn } from "./audit.js";
import { Traffic } from "./traffic.js";

const MODEL_MS = 50;
const LONGEST_LIFE_MS = 600;

const { values } = parseArgs({ options: { kills: { type: "string", default: "100" } } });
const stub = await startStub(MODEL_MS);
const site = await prepareSite({ models: { chat: stubChat(stub.url), ...NO_LOCAL_MODELS } });
let alive: Server[] = [];
const traffic = new Traffic(() => alive, { pauseMs: 50 });
const diedAt = new Map<number, number>();

for (let kills = 0; kills < Number(values.kills); kills++) {
  const server = await serve(site);
  alive = [server];
  // A process that is killed before its first reply would never be caught in a turn's commit.
  const { chat } = await stub.calls();
  await until("the first turns", async () => (await stub.calls()).chat > chat);
  await sleep(Math.random() * LONGEST_LIFE_MS);
  alive = [];
  await server.end("SIGKILL");
  diedAt.set(server.pid, Date.now());
}

const last = await serve(site);
await traffic.stop();
const fates = await inspect(site, (app) => fatesOf(app, traffic.acknowledged));
const orphans = fates.filter(({ pid, replies: [at = 0] }) => at > (diedAt.get(pid) ?? at));
console.table({
  kills: diedAt.size,
  "requests cut off": traffic.refusals.length,
  "answered by a later process": orphans.length,
  ...verdictOn(fates),
});
await last.end();
stub.stop();
