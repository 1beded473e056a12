// What a server says while something under it is broken, and whether it recovers by itself.
import { randomUUID } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { rounded, tally, timed, until } from "../support/figures.js";
import { NO_LOCAL_MODELS, question, scratchFolder, stubChat } from "../support/hotel.js";
import { startPostgres } from "../support/postgres.js";
import {
  type Failure,
  MESSAGES_PATH,
  modelStates,
  posting,
  prepareSite,
  type Server,
  type Site,
  serve,
} from "../support/serve.js";
import { type Mood, startStub } from "../support/stub.js";
import { fatesOf, inspect, verdictOn } from "./audit.js";
import { Traffic } from "./traffic.js";

const MODEL_MS = 200;
const TIMEOUT_SECONDS = 3;
const WARM_UP_MS = 2000;
const LARGEST_DISK_BYTES = 256 * 2 ** 20;

interface Outage {
  site: Site;
  begin(): unknown;
  end(): unknown;
  close?(): Promise<void>;
}

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "8" }, disk: { type: "string" } },
  allowPositionals: true,
});
const stub = await startStub(MODEL_MS);
const models = {
  chat: { ...stubChat(stub.url), timeoutSeconds: TIMEOUT_SECONDS },
  ...NO_LOCAL_MODELS,
};

async function modelThat(mood: Mood): Promise<Outage> {
  const site = await prepareSite({ models });
  return { site, begin: () => stub.become(mood), end: () => stub.become("answers") };
}

async function postgresRestart(): Promise<Outage> {
  const { url, crash, start } = await startPostgres();
  const site = await prepareSite({ models, database: { url } });
  return { site, begin: crash, end: start, close: crash };
}

async function fullDisk(): Promise<Outage> {
  const disk = values.disk && statfsSync(values.disk);
  if (!disk || disk.blocks * disk.bsize > LARGEST_DISK_BYTES) {
    throw new Error(
      "--disk is filled, so it must name a file system of its own, of at most 256 MB.",
    );
  }
  const filler = join(scratchFolder(values.disk), "filler");
  function fill(): void {
    try {
      writeFileSync(filler, Buffer.alloc(LARGEST_DISK_BYTES));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    }
  }
  const site = await prepareSite({ models }, scratchFolder(values.disk));
  return { site, begin: fill, end: () => rmSync(filler) };
}

const OUTAGES: Record<string, () => Promise<Outage>> = {
  hang: () => modelThat("hangs"),
  429: () => modelThat("limits"),
  postgres: postgresRestart,
  disk: fullDisk,
};

async function stateOf(request: Promise<Response>): Promise<string> {
  const response = await request;
  const { error, source } = (await response.json()) as Failure & { source?: string };
  return `${response.status} ${error?.code ?? source ?? "ok"}`;
}

function ask(server: Server): Promise<string> {
  return stateOf(server.fetch(MESSAGES_PATH, posting({ customer: randomUUID(), ...question(1) })));
}

async function liveThrough({ site, begin, end, close }: Outage) {
  const server = await serve(site);
  await ask(server);
  const traffic = new Traffic(() => [server], { atOnce: 8 });
  await sleep(WARM_UP_MS);
  await begin();
  await sleep(Number(values.seconds) * 1000);
  const during = {
    "a message gets": await ask(server),
    "/healthz": await stateOf(server.fetch("/healthz")),
    "the chat model's state": (await modelStates(server).catch(() => undefined))?.chat,
  };
  await end();
  const recoveryMs = await timed(() =>
    until("recovery", async () => (await ask(server)) === "200 model"),
  );
  await traffic.stop();
  const fates = await inspect(site, (app) => fatesOf(app, traffic.acknowledged));
  const after = await stateOf(server.fetch("/healthz"));
  await server.end();
  await close?.();
  return {
    ...during,
    refused: tally(traffic.refusals),
    "back to normal after, s": rounded(recoveryMs / 1000),
    "/healthz then": after,
    ...verdictOn(fates),
  };
}

for (const [name, prepare] of Object.entries(OUTAGES)) {
  if (positionals.length === 0 || positionals.includes(name))
    console.log(name, await liveThrough(await prepare()));
}
stub.stop();
