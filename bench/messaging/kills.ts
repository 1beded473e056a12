// Kills a server again and again while customers write on five channels whose services misbehave.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { App } from "../../src/app.js";
import { inspect } from "../faults/audit.js";
import { until } from "../support/figures.js";
import { NO_LOCAL_MODELS, question } from "../support/hotel.js";
import { prepareSite, serve } from "../support/serve.js";
import { auditService, type Writer } from "./audit.js";
import { Courier, type Service, startServices } from "./services.js";

const MESSAGES_A_CUSTOMER = 3;
const LONGEST_PAUSE_MS = 2000;
/** A life is counted in sends, so that a slow machine is killed at the same points as a quick one. */
const MOST_SENDS_A_LIFE = 16;
const SETTLING_MS = 20 * 60_000;
/** These can tell what became of a send, so a doubled reply there is a fault of ours. */
const CAN_TELL = ["whatsapp", "chatwoot", "wecom"];

const { values } = parseArgs({ options: { kills: { type: "string", default: "100" } } });
const courier = new Courier();
const services = await startServices(courier);
const messaging = Object.fromEntries(
  services.map(({ name, standIn }) => [name, { ...standIn.settings, scope: "lakeside" }]),
);
const site = await prepareSite({ models: NO_LOCAL_MODELS, messaging });
const writers: Writer[] = [];
let messages = 0;
let isWriting = true;

async function keepWriting({ name, standIn }: Service): Promise<void> {
  while (isWriting) {
    const writer: Writer = { from: String(15550000 + writers.length), channel: name, texts: [] };
    writers.push(writer);
    const first = messages;
    messages += MESSAGES_A_CUSTOMER;
    for (let number = first; number < first + MESSAGES_A_CUSTOMER; number++) {
      await until("a server", async () => courier.url !== undefined || !isWriting);
      const { text } = question(number);
      writer.texts.push(text);
      const hook = await standIn.write({ from: writer.from, text });
      if (hook) courier.deliver(name, hook);
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}

async function isSettled({ store: { db } }: App): Promise<boolean> {
  // What is behind a closed reply window goes only when that customer writes again.
  const closed = db.selectFrom("outbox").select("address_key").where("state", "=", "waiting");
  const unfinished = await Promise.all([
    db.selectFrom("inbound").select("id").execute(),
    db.selectFrom("jobs").select("id").where("name", "=", "messaging.pull").execute(),
    db.selectFrom("conversations").select("id").where("turn_due", "is not", null).execute(),
    db
      .selectFrom("outbox")
      .select("id")
      .where("state", "in", ["queued", "sending", "doubted", "interrupted"])
      .where("address_key", "not in", closed)
      .execute(),
  ]);
  return courier.underWay === 0 && unfinished.flat().length === 0;
}

const sendsTried = (): number => services.reduce((sum, { sends }) => sum + sends.tried, 0);
const writing = services.map(keepWriting);
for (let kill = 0; kill < Number(values.kills); kill++) {
  const server = await serve(site);
  courier.url = server.url;
  const last = sendsTried() + Math.ceil(Math.random() * MOST_SENDS_A_LIFE);
  await until("the next sends", async () => sendsTried() >= last);
  courier.url = undefined;
  await server.end("SIGKILL");
}
isWriting = false;
await Promise.all(writing);
const last = await serve(site);
courier.url = last.url;

const table: Record<string, object> = {};
await inspect(site, async (app) => {
  const deadline = Date.now() + SETTLING_MS;
  while (Date.now() < deadline && !(await isSettled(app))) await sleep(1000);
  for (const service of services) {
    const { messages, replies, doubled, ...faults } = await auditService(app, service, writers);
    const isWrong = Object.values(faults).some(Boolean) || messages === 0;
    if (isWrong || (doubled > 0 && CAN_TELL.includes(service.name))) process.exitCode = 1;
    table[service.name] = {
      messages,
      replies,
      "failed sends": service.sends.failed,
      ...faults,
      doubled,
    };
  }
});
console.log(`${values.kills} kills`);
console.table(table);
await last.end();
process.exit();
