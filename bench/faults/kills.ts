// Kills a server under load, again and again, and accounts for every acknowledged message.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { NO_LOCAL_MODELS, question, stubChat } from "../support/hotel.js";
import { MESSAGES_PATH, prepareSite, type Server, serve } from "../support/serve.js";
import { startStub } from "../support/stub.js";
import { fatesOf, inspect, verdictOn } from "./audit.js";
import { Traffic } from "./traffic.js";

const MODEL_MS = 50;
const LONGEST_LIFE_MS = 600;

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    minutes: { type: "string", default: "30" },
  },
});
const stub = await startStub(MODEL_MS);
const site = await prepareSite({ models: { chat: stubChat(stub.url), ...NO_LOCAL_MODELS } });
let alive: Server[] = [];
const traffic = new Traffic(() => alive, { pauseMs: 50 });
const diedAt = new Map<number, number>();

const deadline = Date.now() + Number(values.minutes) * 60_000;

while (diedAt.size < Number(values.kills) && Date.now() < deadline) {
  const server = await serve(site);
  alive = [server];
  // A process that is killed before its first reply would never be caught in a turn's commit.
  await server.json(MESSAGES_PATH, { customer: `first${diedAt.size}`, ...question(0) });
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
