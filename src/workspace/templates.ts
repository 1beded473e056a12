import { existsSync } from "node:fs";
import { appendFile, cp, mkdir, readdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { InputError, messageOf } from "../errors.js";
import { dataDirOf } from "./folder.js";

const TEMPLATES = fileURLToPath(new URL("../../templates", import.meta.url));

/** Copies a template into `dir`. It overwrites nothing. */
export async function createWorkspace(dir: string, template: string): Promise<void> {
  const names = await readdir(TEMPLATES);
  if (!names.includes(template)) {
    throw new InputError("unknown_template", `There is no template "${template}".`, {
      fix: `Use one of: ${names.join(", ")}.`,
    });
  }
  const source = join(TEMPLATES, template);
  const taken = (await readdir(source, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(dir, relative(source, entry.parentPath), entry.name))
    .find((path) => existsSync(path));
  if (taken) {
    throw new InputError("workspace_exists", `${taken} already exists.`, {
      fix: "Name a new or empty folder.",
    });
  }
  try {
    await cp(source, dir, { recursive: true });
    await mkdir(join(dir, "knowledge"), { recursive: true });
    await appendFile(join(dir, ".gitignore"), "\n.rapport/\n.env\n");
  } catch (cause) {
    throw new InputError("unwritable_folder", `Cannot write to ${dir}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** Writes the JSON Schemas that the first line of each settings file points an editor to. */
export async function writeSchemas(dir: string, schemas: Record<string, z.ZodType>): Promise<void> {
  const folder = join(dataDirOf(dir), "schemas");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const [name, schema] of Object.entries(schemas)) {
    const json = z.toJSONSchema(schema, { io: "input", unrepresentable: "any", target: "draft-7" });
    await writeFile(join(folder, `${name}.json`), JSON.stringify(json, null, 2));
  }
}
