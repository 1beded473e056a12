import { Attachments } from "../../attachments/index.js";
import {
  type Conversations,
  checkToolsOf,
  createConversations,
} from "../../conversations/index.js";
import { createEvidence } from "../../evidence/index.js";
import type { Mail, Mailer } from "../../mail/index.js";
import { createChannels } from "../../messaging/index.js";
import type { Models } from "../../models/index.js";
import { type CountedCalls, createJobs, createRuns, type Runs } from "../../runs/index.js";
import { createRuntime, type Runtime } from "../../runtime.js";
import {
  createBlobs,
  type MemoryStore,
  openCustomers,
  openMemoryStore,
  type ReplayLog,
} from "../../store/index.js";
import { createToolbox } from "../../tools/index.js";
import { promptRenderer, type WorkspaceFiles } from "../../workspace/index.js";
import { type Capabilities, wireMemory, wireSafety } from "../capabilities.js";
import type { Conversing } from "../conversations.js";
import { migrations } from "../migrations.js";
import { parseSettings, type Settings } from "../settings.js";
import { stagedToolbox, type ToolScript } from "./stand-ins.js";

/** All that a stage borrows from a running app. Its database and its mailer are not among it. */
export type StageHost = Pick<
  Capabilities & Conversing,
  "dir" | "env" | "runtime" | "models" | "knowledge" | "toolbox" | "understanding"
> & {
  access: Pick<Capabilities["access"], "spending">;
  customers: Pick<Capabilities["customers"], "secret">;
};

export interface StageOptions {
  /** The settings to run: the live ones, or a draft. */
  files: WorkspaceFiles;
  /** The number of the version that the files are, for the turns to name. None for a draft. */
  version?: number | undefined;
  /** Carries on from an earlier stage's `app.store.image()`. */
  image?: Uint8Array | undefined;
  /** The arguments of calls from before the stage, which a policy's running total also counts. */
  earlierCalls?: (which: CountedCalls) => Promise<unknown[]>;
  /** Wraps the models, which are by then charged to the host's limits. */
  models?: (models: Models) => Models;
}

type Shared = "runtime" | "customers" | "jobs" | "runs" | "memory" | "attachments" | "toolbox";

export interface StageApp extends Pick<Capabilities, Shared | "settings"> {
  store: MemoryStore;
  models: Models;
  conversations: Conversations;
}

/**
 * Agents at work apart from everything real. Their database is in memory, no alert, webhook or
 * channel is wired to them, mail is only kept, and tools that write are never run.
 */
export interface Stage extends ToolScript {
  app: StageApp;
  moveClockTo(time: number): void;
  /** What would have been sent, such as one-time codes. */
  mail: Mail[];
}

/** Nothing on a stage is ever restored from a backup. */
const NO_REPLAY_LOG: ReplayLog = { record: async () => {}, replay: async () => undefined };

export async function onStage<T>(
  host: StageHost,
  options: StageOptions,
  work: (stage: Stage) => Promise<T>,
): Promise<T> {
  const settings = settingsOf(host, options.files);
  let shift = 0;
  const runtime = createRuntime({ log: host.runtime.log, now: () => host.runtime.now() + shift });
  const moveClockTo = (time: number): void => {
    shift = time - host.runtime.now();
  };
  const script: Omit<Stage, "app"> = { moveClockTo, standIn: () => undefined, calls: [], mail: [] };

  const store = await openMemoryStore({ migrations, runtime }, options.image);
  try {
    const charged = host.access.spending.limited(host.models.withChatOf(settings.models));
    const models = options.models?.(charged) ?? charged;
    const app = await wireStage(
      host,
      { settings: () => settings, runtime, store, models },
      script,
      options,
    );
    checkToolsOf(settings.agents.values(), app.toolbox);
    return await work(Object.assign(script, { app })).finally(async () => {
      await app.conversations.delivery.stop();
      await app.conversations.inbox.searchIndex.stop();
      await app.jobs.stop();
      await app.toolbox.close();
    });
  } finally {
    await store.close();
  }
}

/** What is compiled from settings is cached by their identity, so the same files keep theirs. */
const parsed = new WeakMap<WorkspaceFiles, Settings>();

export function settingsOf({ env }: Pick<StageHost, "env">, files: WorkspaceFiles): Settings {
  const settings = parsed.get(files) ?? parseSettings(files, env);
  parsed.set(files, settings);
  return settings;
}

async function wireStage(
  host: StageHost,
  own: { settings: () => Settings; runtime: Runtime; store: MemoryStore; models: Models },
  script: Omit<Stage, "app">,
  options: StageOptions,
): Promise<StageApp> {
  const { settings, runtime, store } = own;
  const key = Buffer.from(host.customers.secret("stage")).toString("base64");
  const base = {
    ...own,
    dir: host.dir,
    customers: await openCustomers({ store, runtime, key }),
    jobs: createJobs(own),
    replayLog: NO_REPLAY_LOG,
    prompt: promptRenderer((name) => settings().prompts.get(name)),
    brand: () => settings().brand,
    timeZone: () => settings().timeZone,
  };
  const services = {
    ...base,
    blobs: createBlobs(base),
    runs: countingEarlier(createRuns(base), options),
  };
  const { customers, timeZone } = services;
  const knowledge = host.knowledge.readerFor({
    runtime,
    timeZone,
    settings: () => settings().knowledge,
  });
  const mailer = keepingMailer(settings(), script);
  const evidence = createEvidence({ ...services, settings: () => settings().tools.web });
  const ownTools = createToolbox({
    ...services,
    knowledge,
    mailer,
    evidence,
    settings: () => settings().tools,
  });
  const capabilities = {
    ...services,
    knowledge,
    mailer,
    safety: wireSafety(services),
    memory: wireMemory(services),
    attachments: new Attachments({ ...services, settings: () => settings().attachments }),
    toolbox: stagedToolbox({ own: ownTools, host: host.toolbox }, settings().tools, script),
  };
  const understandingSettings = () => settings().understanding;
  const conversations = createConversations({
    ...capabilities,
    channels: createChannels({ runtime, own: {}, settings: () => ({}), agentId: String }),
    understanding: host.understanding.under({ runtime, timeZone, settings: understandingSettings }),
    understandingSettings,
    agents: () => settings().agents,
    settingsVersion: () => options.version ?? null,
    desk: () => settings().desk,
    serverUrl: () => settings().server.url,
  });
  for (const hooks of conversations.hooks) customers.register(hooks);
  return { ...capabilities, conversations };
}

function countingEarlier(runs: Runs, { earlierCalls }: StageOptions): Runs {
  const counted: Runs["totals"]["counted"] = async (db, which) => [
    ...((await earlierCalls?.(which)) ?? []),
    ...(await runs.totals.counted(db, which)),
  ];
  return { ...runs, totals: { ...runs.totals, counted } };
}

function keepingMailer(settings: Settings, stage: Pick<Stage, "mail">): Mailer {
  return {
    isConfigured: () => settings.mail !== undefined,
    async send(mail) {
      stage.mail.push(mail);
      return { rejected: [] };
    },
    checks: () => [],
  };
}
