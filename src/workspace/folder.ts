import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { InputError, messageOf, TooLargeError } from "../errors.js";
import type { Environment } from "./yaml.js";

/** A workspace's settings files by their path inside it, with `/` on every system. */
export type WorkspaceFiles = ReadonlyMap<string, string>;

export type Decode = (bytes: Uint8Array) => string | Promise<string>;

const SETTINGS_FILES = ["rapport.yaml", "brand.yaml"];
const SETTINGS_FOLDERS = ["agents", "channels", "prompts", "teams"];
export const MAX_FILE_BYTES = 5 * 1024 * 1024;

export function dataDirOf(dir: string): string {
  return join(dir, ".rapport");
}

export async function readWorkspaceFiles(dir: string, decode: Decode): Promise<WorkspaceFiles> {
  if (!existsSync(join(dir, "rapport.yaml"))) {
    throw new InputError("no_workspace", `${dir} is not a workspace: it has no rapport.yaml.`, {
      fix: "Name one with --dir, or make one with `rapport init DIR`.",
    });
  }
  const files = new Map<string, string>();
  for (const path of await settingsPaths(dir)) {
    files.set(path, await readText(dir, path, decode));
  }
  return files;
}

/** Writes in place, so that a file keeps its owner and mode. An undefined text deletes its file. */
export async function writeWorkspaceFiles(
  dir: string,
  texts: ReadonlyMap<string, string | undefined>,
): Promise<void> {
  for (const [path, text] of texts) {
    const file = join(dir, path);
    try {
      await mkdir(dirname(file), { recursive: true });
      await (text === undefined ? rm(file) : writeFile(file, text));
    } catch (cause) {
      throw new InputError("unwritable_folder", `Cannot write ${file}: ${messageOf(cause)}`, {
        cause,
      });
    }
  }
}

/** The process's environment wins over the workspace's `.env`. */
export async function readEnvironment(
  dir: string,
  inherited: Environment,
  decode: Decode,
): Promise<Environment> {
  if (!existsSync(join(dir, ".env"))) return inherited;
  return { ...parseEnv(await readText(dir, ".env", decode)), ...inherited };
}

/** The files of one folder, each with its name: `agents/default.yaml` is `default`. */
export function filesIn(
  files: WorkspaceFiles,
  folder: string,
): { name: string; path: string; text: string }[] {
  return [...files]
    .filter(([path]) => path.startsWith(`${folder}/`))
    .map(([path, text]) => ({
      name: path.slice(folder.length + 1, path.lastIndexOf(".")),
      path,
      text,
    }));
}

async function settingsPaths(dir: string): Promise<string[]> {
  if (existsSync(join(dir, "brand.yml"))) {
    throw new InputError(
      "invalid_settings",
      "brand.yml is not read, so its rules would not hold.",
      {
        fix: "Name it brand.yaml.",
      },
    );
  }
  const paths = SETTINGS_FILES.filter((path) => existsSync(join(dir, path)));
  for (const folder of SETTINGS_FOLDERS.filter((name) => existsSync(join(dir, name)))) {
    const wanted = folder === "prompts" ? /^[^.].*\.md$/ : /^[^.].*\.ya?ml$/;
    const names = (await readdir(join(dir, folder))).filter((name) => wanted.test(name));
    const twin = names.find(
      (name) => /\.yml$/.test(name) && names.includes(name.replace(/yml$/, "yaml")),
    );
    if (twin) {
      throw new InputError("invalid_settings", `${folder}/${twin} has a twin that ends in .yaml.`, {
        fix: "Keep one of the two.",
      });
    }
    paths.push(...names.sort().map((name) => `${folder}/${name}`));
  }
  return paths;
}

export async function readText(dir: string, path: string, decode: Decode): Promise<string> {
  const file = join(dir, path);
  if ((await stat(file)).size > MAX_FILE_BYTES) {
    throw new TooLargeError("file_too_large", `${path} is larger than the limit of 5 MB.`);
  }
  try {
    return await decode(await readFile(file));
  } catch (cause) {
    throw new InputError("unreadable_file", `${path}: ${messageOf(cause)}`, { cause });
  }
}
