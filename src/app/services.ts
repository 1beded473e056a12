import type { OwnChannel } from "../messaging/index.js";
import {
  createModels,
  type ModelOverrides,
  type ModelService,
  type OwnChat,
} from "../models/index.js";
import { createJobs, createRuns, type Jobs, type Runs } from "../runs/index.js";
import { createRuntime, type OnProgress, type Runtime } from "../runtime.js";
import {
  type Blobs,
  type Customers,
  createBlobs,
  createReplayLog,
  openCustomers,
  openStore,
  type ReplayLog,
  type Store,
} from "../store/index.js";
import {
  type Environment,
  promptRenderer,
  type RenderPrompt,
  type WorkspaceFiles,
} from "../workspace/index.js";
import type { Settings } from "./settings.js";
import { openWorkspace, storeOptionsOf, type Workspace } from "./workspace.js";

export interface AppOptions {
  /** The workspace's folder. */
  dir: string;
  /** Default: the process's. */
  env?: Environment;
  /** Models of the caller's own, in place of those in the settings. */
  models?: ModelOverrides;
  /** In place of `models.chat`. Unlike those in `models`, it is retried, priced and logged. */
  ownChat?: OwnChat;
  /** Channels with adapters of the caller's own, by name. */
  messaging?: Record<string, OwnChannel>;
  runtime?: Partial<Runtime>;
  /** Keeps the data in this folder, and leaves the workspace's own database alone. */
  scratchDir?: string;
  /** Runs on these files, such as the draft's, and follows neither the folder nor the versions. */
  settingsFiles?: WorkspaceFiles;
  onProgress?: OnProgress;
  onNotice?: (text: string) => void;
}

/** What every feature may be given. */
export interface Services {
  workspace: Workspace;
  dir: string;
  env: Environment;
  runtime: Runtime;
  store: Store;
  customers: Customers;
  replayLog: ReplayLog;
  blobs: Blobs;
  jobs: Jobs;
  runs: Runs;
  models: ModelService;
  prompt: RenderPrompt;
  /** A test or an eval on a temporary database, which must alert nobody. */
  isScratch: boolean;
  /** Ask at each use, because settings reload. */
  settings(): Settings;
  brand(): Settings["brand"];
  timeZone(): string;
}

export async function openServices(options: AppOptions): Promise<Services> {
  const workspace = await openWorkspace(options.dir, options.env, options.settingsFiles);
  const { dir, env } = workspace;
  const settings = (): Settings => workspace.settings.current;
  const runtime = createRuntime(options.runtime);
  const prompt = promptRenderer((name) => settings().prompts.get(name));

  const scratch = options.scratchDir && { dataDir: options.scratchDir, url: undefined };
  const storeOptions = { ...storeOptionsOf(workspace, runtime), ...scratch };
  const store = await openStore(storeOptions);
  const customers = await openCustomers({ ...storeOptions, store }).catch(async (error) => {
    await store.close();
    throw error;
  });
  const jobs = createJobs({ store, runtime });
  const replayLog = createReplayLog({ ...storeOptions, store });
  const base = { workspace, dir, env, runtime, store, customers, replayLog, jobs, prompt };
  const models = createModels({
    ...base,
    settings: () => settings().models,
    overrides: options.models,
    ownChat: options.ownChat,
    onProgress: options.onProgress,
    onNotice: options.onNotice,
  });
  customers.register(models.hooks);
  return {
    ...base,
    blobs: createBlobs(base),
    runs: createRuns(base),
    models,
    isScratch: options.scratchDir !== undefined,
    settings,
    brand: () => settings().brand,
    timeZone: () => settings().timeZone,
  };
}
