import { campaignsOf, type RapportCampaigns } from "./app/campaigns-library.js";
import { requireKnownTools } from "./app/tools.js";
import { type App, type AppOptions, openApp } from "./app.js";
import type { AssetBackend, Assets } from "./assets/index.js";
import type { CheckResult } from "./brand/index.js";
import type { Incoming, Turn } from "./conversations/index.js";
import { NotFoundError } from "./errors.js";
import type { Knowledge } from "./knowledge/index.js";
import type { Fact, Hit, SearchOptions } from "./memory/index.js";
import { BadSignatureError, type OwnChannel } from "./messaging/index.js";
import type { Reviews } from "./reviews/index.js";
import type { Approvals } from "./runs/index.js";
import type { Customer, ErasureReceipt } from "./store/index.js";
import type { Tasks } from "./tasks/index.js";
import type { Tool } from "./tools/index.js";

export type {
  Campaign,
  CampaignBrief,
  CampaignClaim,
  CampaignPiece,
} from "./app/campaigns-library.js";
export type { Asset, AssetRequest } from "./assets/index.js";
export { InputError, RapportError, ServiceError } from "./errors.js";
export { type Adapter, BadSignatureError, NotSentError } from "./messaging/index.js";
export type { Analysis } from "./reviews/index.js";
export type { Task } from "./tasks/index.js";
export { defineTool } from "./tools/index.js";
export type { AssetBackend, Fact, Tool, Turn };

export interface RapportOptions
  extends Pick<AppOptions, "dir" | "env" | "onProgress" | "onNotice"> {
  /** Tools of your own, which tasks and agents may then name. */
  tools?: Tool[];
  /** Tried after the team's photos, and before the built-in back ends. */
  assetBackends?: AssetBackend[];
  /** Messaging channels with adapters of your own, by name. */
  messaging?: Record<string, OwnChannel>;
}

const TASK_METHODS = [
  "start",
  "research",
  "run",
  "get",
  "events",
  "answer",
  "editPlan",
  "pause",
  "resume",
  "cancel",
] as const;

/** One open workspace. All that is here is a promise to later releases; nothing else is. */
export interface Rapport {
  /** `onDraft` gets the checked sentences so far. An empty draft withdraws the last one. */
  chat(message: Incoming, options?: { onDraft?: (text: string) => void }): Promise<Turn>;
  /** For your own server to answer a channel's webhook with. It resolves once that is stored. */
  webhook(channel: string, request: Request): Promise<Response>;
  knowledge: Pick<Knowledge, "add" | "search">;
  memory: {
    facts(customer: string): Promise<Fact[]>;
    search(customer: string, text: string, options?: SearchOptions): Promise<Hit[]>;
    export(customer: string): Promise<Record<string, unknown>>;
    erase(customer: string): Promise<ErasureReceipt>;
  };
  brand: { check(text: string, options?: { channel?: string }): CheckResult };
  reviews: Pick<
    Reviews,
    | "analyze"
    | "answer"
    | "import"
    | "imports"
    | "undoImport"
    | "delete"
    | "run"
    | "list"
    | "insights"
  >;
  campaigns: RapportCampaigns;
  assets: Pick<Assets, "make"> & { read(id: string): Promise<Uint8Array | undefined> };
  tasks: Pick<Tasks, (typeof TASK_METHODS)[number]> & {
    files: Pick<Tasks["files"], "list" | "read">;
  };
  approvals: Pick<Approvals, "list" | "decide">;
  /** Finishes the follow-up jobs of what was done, and lets the process exit. */
  close(): Promise<void>;
}

/** Resolves when the local models have loaded and the workspace's documents are searchable. */
export async function openRapport(options: RapportOptions): Promise<Rapport> {
  const { dir, env, onProgress, onNotice, messaging, tools = [], assetBackends = [] } = options;
  const app = await openApp({ dir, env, onProgress, onNotice, messaging });
  try {
    app.toolbox.register(...tools);
    requireKnownTools(app);
    for (const backend of assetBackends) app.assets.register(backend);
    await app.reloading.refreshDocuments({ onProgress });
    await app.knowledge.embedAll({ onProgress });
  } catch (error) {
    await app.close();
    throw error;
  }
  app.startWorking();
  return {
    chat: (message, { onDraft } = {}) => app.conversations.delivery.send(message, onDraft),
    webhook: (channel, request) => answerWebhook(app, channel, request),
    knowledge: pick(app.knowledge, "add", "search"),
    memory: memoryOf(app),
    brand: { check: (text, checking) => app.brand().rules.check(text, checking) },
    reviews: pick(
      app.reviews,
      "analyze",
      "answer",
      "import",
      "imports",
      "undoImport",
      "delete",
      "run",
      "list",
      "insights",
    ),
    campaigns: campaignsOf(app),
    assets: { make: app.assets.make, read: async (id) => (await app.blobs.get(id))?.bytes },
    tasks: { ...pick(app.tasks, ...TASK_METHODS), files: pick(app.tasks.files, "list", "read") },
    approvals: pick(app.runs.approvals, "list", "decide"),
    close: () => app.jobs.drain().finally(() => app.close()),
  };
}

async function answerWebhook(app: App, channel: string, request: Request): Promise<Response> {
  try {
    const answer = await app.conversations.messaging.webhook(channel, {
      method: request.method === "GET" ? "GET" : "POST",
      query: new URL(request.url).searchParams,
      headers: request.headers,
      body: new Uint8Array(await request.arrayBuffer()),
    });
    return new Response(answer);
  } catch (error) {
    if (error instanceof BadSignatureError) return new Response(error.message, { status: 401 });
    throw error;
  }
}

function memoryOf({ customers, memory, access }: App): Rapport["memory"] {
  async function audited(
    externalId: string,
    action: Parameters<typeof access.audit.record>[1],
  ): Promise<Customer> {
    const customer = await customers.find(externalId);
    if (!customer) throw new NotFoundError("unknown_customer", "There is no such customer.");
    await access.audit.record("library", action, customer);
    return customer;
  }
  return {
    facts: async (id) => memory.list(await audited(id, "memory.read")),
    search: async (id, text, options) =>
      memory.search(await audited(id, "memory.read"), text, options),
    export: async (id) => customers.export(await audited(id, "customer.export")),
    erase: async (id) => customers.erase(await audited(id, "customer.erase")),
  };
}

function pick<Source, Name extends keyof Source>(
  source: Source,
  ...names: Name[]
): Pick<Source, Name> {
  return Object.fromEntries(names.map((name) => [name, source[name]])) as Pick<Source, Name>;
}
