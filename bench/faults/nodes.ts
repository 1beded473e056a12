// Servers on one PostgreSQL share each conversation's messages, and one is killed under load.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { App } from "../../src/app.js";
import { inLanes, rounded, timed, until } from "../support/figures.js";
import { NO_LOCAL_MODELS, question, stubChat } from "../support/hotel.js";
import { startPostgres } from "../support/postgres.js";
import { MESSAGES_PATH, prepareSite, type Server, serve } from "../support/serve.js";
import { startStub } from "../support/stub.js";
import { fatesOf, inspect, verdictOn } from "./audit.js";
import { type Acknowledged, Traffic } from "./traffic.js";

const MODEL_MS = 1000;
const LOAD_MS = 6000;
const FACTS_TOLD = 48;
const JOBS_A_NODE = 4;
const LAST_WORDS = 8;

/** Each such message leaves a job behind. Resolves once every node must be running one. */
async function causeJobs({ store }: App, server: Server, nodes: number): Promise<void> {
  const tell = (_: unknown, number: number) =>
    server.json(MESSAGES_PATH, { customer: `teller${number}`, text: "I'm allergic to peanuts" });
  await Promise.all(Array.from({ length: FACTS_TOLD }, tell));
  const running = store.db.selectFrom("jobs").select("id").where("claim", "is not", null);
  await until(
    "busy nodes",
    async () => (await running.execute()).length > JOBS_A_NODE * (nodes - 1),
    // Memory is read only after a pause of a minute.
    90,
  );
}

/** From customers who do not write again, so that no later message starts their turn anew. */
function lastWords(server: Server): Promise<Acknowledged[]> {
  return inLanes(LAST_WORDS, LAST_WORDS, async (number) => {
    const message = { customer: `last${number}`, ...question(number), wait: false };
    const stored = await server.json<Acknowledged>(MESSAGES_PATH, message);
    return { ...stored, text: message.text, pid: server.pid };
  });
}

/** Waits for every job that is queued or running now, and counts those that were started twice. */
async function followJobs({ store }: App): Promise<number> {
  const jobs = store.db
    .selectFrom("jobs")
    .select(["id", "attempts"])
    .where("name", "=", "memory.extract");
  const resumed = new Set<string>();
  await until("the jobs", async () => {
    const left = await jobs.execute();
    for (const { id, attempts } of left) if (attempts > 1) resumed.add(id);
    return left.length === 0;
  });
  return resumed.size;
}

const { values } = parseArgs({ options: { nodes: { type: "string", default: "3" } } });
const [stub, postgres] = await Promise.all([startStub(MODEL_MS), startPostgres()]);
const site = await prepareSite({
  database: { url: postgres.url },
  models: { chat: stubChat(stub.url), ...NO_LOCAL_MODELS },
});
const victim = await serve(site);
const others = await Promise.all(
  Array.from({ length: Number(values.nodes) - 1 }, () => serve(site)),
);
let alive = [victim, ...others];

await inspect(site, async (app) => {
  const traffic = new Traffic(() => alive);
  await sleep(LOAD_MS);
  await causeJobs(app, victim, alive.length);
  const last = await lastWords(victim);
  await victim.end("SIGKILL");
  const diedAt = Date.now();
  alive = others;
  let resumedJobs = 0;
  const jobsMs = await timed(async () => {
    resumedJobs = await followJobs(app);
  });
  await traffic.stop();
  const fates = await fatesOf(app, [...traffic.acknowledged, ...last]);
  const resumed = fates.flatMap(({ pid, replies: [at = 0] }) =>
    pid === victim.pid && at > diedAt ? at - diedAt : [],
  );
  console.table({
    "messages that the dead node left": resumed.length,
    "the last was answered after, s": rounded(Math.max(...resumed) / 1000),
    "jobs that it left": resumedJobs,
    "the last was done after, s": rounded(jobsMs / 1000),
    ...verdictOn(fates),
  });
});
await Promise.all(others.map((server) => server.end()));
await postgres.crash();
stub.stop();
