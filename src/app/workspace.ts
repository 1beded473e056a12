import { resolve } from "node:path";
import { decodeText } from "../files/index.js";
import type { Runtime } from "../runtime.js";
import type { StoreOptions } from "../store/index.js";
import {
  dataDirOf,
  type Environment,
  LiveSettings,
  readEnvironment,
  readWorkspaceFiles,
  type WorkspaceFiles,
} from "../workspace/index.js";
import { migrations } from "./migrations.js";
import { parseSettings, type Settings } from "./settings.js";

export interface Workspace {
  dir: string;
  env: Environment;
  settings: LiveSettings<Settings>;
  readFiles(): Promise<WorkspaceFiles>;
  /** It runs on files that it was handed, such as the draft's. */
  isFixed: boolean;
}

async function decode(bytes: Uint8Array): Promise<string> {
  return (await decodeText(bytes)).text;
}

/** Reads and checks the folder, without touching the database. */
export async function openWorkspace(
  folder: string,
  inherited: Environment = process.env,
  fixed?: WorkspaceFiles,
): Promise<Workspace> {
  const dir = resolve(folder);
  const readFiles = async (): Promise<WorkspaceFiles> => fixed ?? readWorkspaceFiles(dir, decode);
  const files = await readFiles();
  const env = await readEnvironment(dir, inherited, decode);
  const settings = new LiveSettings(files, (next) => parseSettings(next, env));
  return { dir, env, settings, readFiles, isFixed: fixed !== undefined };
}

export function storeOptionsOf({ dir, env, settings }: Workspace, runtime: Runtime): StoreOptions {
  const { url } = settings.current.database;
  return { dataDir: dataDirOf(dir), url, key: env.RAPPORT_KEY, migrations, runtime };
}
