import type { Runtime } from "../runtime.js";
import type { Customers, Store } from "../store/index.js";
import type { LiveSettings, WorkspaceFiles } from "../workspace/index.js";
import { stateOf } from "./context.js";
import { createDrafts, type Drafts } from "./drafts.js";
import { Folder } from "./folder.js";
import { createHistory, type History } from "./history.js";
import { createPublishing, type Publishing } from "./publishing.js";
import { Storage } from "./storage.js";
import type { SchemaOf } from "./types.js";

export interface VersionsDeps<Settings> {
  store: Store;
  customers: Customers;
  runtime: Runtime;
  workspace: {
    dir: string;
    settings: LiveSettings<Settings>;
    readFiles(): Promise<WorkspaceFiles>;
    /** It runs on files that it was handed, and follows neither the folder nor the versions. */
    isFixed: boolean;
  };
  /** Throws if settings that parse would still fail in a turn. The console publishes none such. */
  check(settings: Settings): void;
  /** For the files in which not every setting is editable. */
  schemaOf: SchemaOf;
}

/** The settings' versions, their one draft, and the folder that also makes them. */
export interface Versions<Settings>
  extends Drafts<Settings>,
    Publishing<Settings>,
    History<Settings> {
  folder: Folder;
  /** The live version's files, even if they do not load on this machine. */
  liveFiles(): Promise<{ number: number; files: WorkspaceFiles }>;
  /** Takes in the folder's edits, and puts the live version in force in this process. */
  refresh(): Promise<void>;
}

/** Resolves with the live version in force. */
export async function createVersions<Settings>(
  deps: VersionsDeps<Settings>,
): Promise<Versions<Settings>> {
  const { store, runtime, workspace } = deps;
  const { settings } = workspace;
  const storage = new Storage(deps);
  const folder = new Folder({
    ...workspace,
    store,
    storage,
    load: (files) => settings.load(files),
  });

  async function follow(record: boolean): Promise<void> {
    if (workspace.isFixed) return;
    const before = settings.problem?.message;
    const result = await settings.reload(() => folder.inForce({ record }));
    if (record && result === "changed")
      runtime.log.info({ version: settings.version }, "settings reloaded");
    if (settings.problem && settings.problem.message !== before) {
      runtime.log.error(settings.problem, "settings refused; the last good ones stay in force");
    }
  }

  function load(files: WorkspaceFiles): Settings {
    const loaded = settings.load(files);
    deps.check(loaded);
    return loaded;
  }

  const refresh = (): Promise<void> => follow(true);
  const context = { store, storage, load, refresh, schemaOf: deps.schemaOf };
  await folder.begin();
  await follow(false);
  return {
    ...createDrafts(context),
    ...createPublishing(context),
    ...createHistory(context),
    folder,
    refresh,
    liveFiles: async () => (await stateOf(storage, store.db)).live,
  };
}
