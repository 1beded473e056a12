import { basename } from "node:path";
import type { ChatModel } from "../../src/models/types.js";
import { runCampaign, scriptedWriter } from "../campaigns.js";
import { scriptedByPurpose } from "../models.js";
import { calling, marketReader, NO_FILES_OWED, resultsIn, startMarket } from "../tasks.js";
import { startSite } from "../web.js";
import type { Reader } from "./reader.js";
import { CAMPAIGN_FILES } from "./samples.js";

/** What an example takes for granted, and how it should end. */
export interface Situation {
  /** Words of the example, and what stands in their place. */
  fill?: Record<string, string>;
  input?: string;
  chat?: ChatModel;
  /** Default: 0. */
  exit?: number;
  /** A part of standard output. */
  prints?: string;
}

type Arrange = (reader: Reader) => Situation | Promise<Situation>;

/** By a command's first words. The longest match is used, and most commands need none. */
const SITUATIONS: Record<string, Arrange> = {
  chat: () => ({ input: "I want a refund\n", prints: "booking reference" }),
  serve: () => ({ fill: { "0.0.0.0": "127.0.0.1" }, prints: "listening on http://127.0.0.1:" }),
  "brand check": () => ({ exit: 1, prints: 'draft.md:3:5: block: Do not say "cheap".' }),
  "knowledge search": syncedDocuments,
  inbox: handoff,
  "keys revoke": (reader) =>
    reader.withApp(async ({ access }) => ({
      fill: { KEY_ID: (await access.keys.create({ role: "operator" })).id },
    })),
  "memory search": () => ({ prints: "Porto" }),
  "database rotate-key": oneCustomer,
  backup: oneCustomer,
  restore: backup,
  "jobs retry": failedJob,
  campaign: writer,
  write: writer,
  "campaign import": campaignWithResults,
  "campaign report": () => ({ fill: { CAMPAIGN: "kettle" }, prints: "30 clicks of 1000" }),
  "task run": () => ({ chat: worker(), prints: "42" }),
  "approvals approve": waitingCall,
  "approvals settle": callOfUnknownOutcome,
  research: market,
};

export async function arrange(reader: Reader, words: string[]): Promise<Situation> {
  const situation = SITUATIONS[words.slice(0, 2).join(" ")] ?? SITUATIONS[words[0] ?? ""];
  return (await situation?.(reader)) ?? {};
}

async function syncedDocuments(reader: Reader): Promise<Situation> {
  await reader.withApp(({ knowledge }) => knowledge.sync());
  return { prints: "refund" };
}

function handoff(reader: Reader): Promise<Situation> {
  return reader.withApp(async ({ conversations }) => {
    const text = "I want to talk to a person";
    const { conversation } = await conversations.delivery.send({ customer: "u1", text });
    return { fill: { CONVERSATION: conversation } };
  });
}

async function oneCustomer(reader: Reader): Promise<Situation> {
  await reader.withApp(({ customers }) => customers.ensure("u1"));
  return {};
}

async function backup(reader: Reader): Promise<Situation> {
  await oneCustomer(reader);
  const path = (await reader.run(["backup", "backups/"])).stdout.trim();
  const fill = {
    "backups/FILE": `backups/${basename(path)}`,
    ".rapport/backups/before-upgrade-TIME.db": path,
  };
  return { fill, prints: "Restored" };
}

/** An alert that its webhook refuses once. */
async function failedJob(reader: Reader): Promise<Situation> {
  const hook = await startSite(() => (hook.requests.length === 1 ? 500 : 200));
  reader.set(["alerts"], { to: [{ type: "slack", url: hook.url }] });
  return reader.withApp(async ({ conversations, jobs }) => {
    await conversations.delivery.send({ customer: "u1", text: "My room is on fire!" });
    await jobs.drain();
    const [job] = await jobs.failed();
    return { fill: { ID: job.id }, prints: "Done." };
  });
}

function writer(reader: Reader): Situation {
  reader.write(CAMPAIGN_FILES);
  return { chat: scriptedWriter(), prints: "ready" };
}

async function campaignWithResults(reader: Reader): Promise<Situation> {
  const { chat } = writer(reader);
  const { pieces } = await reader.withApp((app) => runCampaign(app, { channels: ["note"] }), chat);
  const row = `2027-03-01,${pieces[0].variants[0].id},1000,30`;
  reader.write({ "google-ads.csv": `Day,Labels,Impr.,Clicks\n${row}` });
  return { prints: "1 rows imported" };
}

/** Plans one step, and answers it with what its tool returned. */
function worker(tool = "run_javascript", input: object = { code: "6 * 7" }): ChatModel {
  const steps = [{ id: "a", do: "Do it", tools: [tool], needs: [] }];
  return scriptedByPurpose({
    "task.clarify": { object: { questions: [] } },
    "task.plan": { object: { steps, outOfScope: [] } },
    "task.step": (request) => resultsIn(request)[0] ?? calling(tool, input),
    ...NO_FILES_OWED,
    "task.judge": { object: { reason: "It is done.", grade: 5 } },
    "task.reflect": { object: { lessons: [] } },
  });
}

/** A task that wants to call a shop, which answers with `status`. */
async function waitingCall(reader: Reader, status = 200) {
  const shop = await startSite(() => status);
  reader.set(["tools", "http"], { refund: { purpose: "Refunds.", method: "POST", url: shop.url } });
  const chat = worker("refund", {});
  await reader.run(["task", "run", "Refund the order"], { chat });
  return { chat, fill: { ID: await firstWaiting(reader) } };
}

async function callOfUnknownOutcome(reader: Reader): Promise<Situation> {
  const { chat, fill } = await waitingCall(reader, 500);
  await reader.run(["approvals", "approve", fill.ID], { chat });
  return { chat, fill: { ID: await firstWaiting(reader) } };
}

async function firstWaiting(reader: Reader): Promise<string> {
  return (await reader.run(["approvals", "--json"])).lines[0].id;
}

async function market(reader: Reader): Promise<Situation> {
  const { settings, site } = await startMarket();
  reader.set(["tools"], settings.tools);
  reader.set(["tasks"], settings.tasks);
  const fill = { "https://example.com/review": `${site.url}/brewly` };
  return { chat: marketReader(), fill, prints: "$129" };
}
