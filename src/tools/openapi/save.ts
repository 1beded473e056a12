import { appendFile, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Document, isMap, isScalar, parseDocument, visit } from "yaml";
import { InputError, messageOf } from "../../errors.js";
import { objectIn, valueAt } from "../schema/walk.js";
import type { ImportedTool } from "./convert.js";

/** What became of a tool: `kept` means that another of its name was there, and still is. */
export type Saved = "added" | "replaced" | "unchanged" | "kept";

const AS_WRITTEN = { lineWidth: 0, flowCollectionPadding: true };

/** The text of rapport.yaml with the tools in it. Its other settings and its comments stay. */
export function withTools(yaml: string, tools: ImportedTool[], replace = false) {
  const document: Document = parseDocument(yaml.replace(/\r\n?/g, "\n"));
  const [syntax] = document.errors;
  if (syntax) throw cannotEdit(syntax.message.split(/:?\n/)[0]);
  const existing = objectIn(valueAt(document.toJS(), ["tools", "http"]));
  const saved = tools.map(({ name, settings }): Saved => {
    if (!Object.hasOwn(existing, name)) return "added";
    if (isDeepStrictEqual(existing[name], settings)) return "unchanged";
    return replace ? "replaced" : "kept";
  });
  const changed = tools.filter((_, at) => saved[at] === "added" || saved[at] === "replaced");
  if (changed.length === 0) return { text: yaml, saved, changed };

  for (const path of [[], ["tools"], ["tools", "http"]]) openMap(document, path);
  for (const { name, settings } of changed) {
    document.setIn(["tools", "http", name], nodeOf(settings));
  }
  const text = document.toString(AS_WRITTEN);
  return { text: yaml.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text, saved, changed };
}

/** A key with nothing but comments under it is null. Its comments move to the new map. */
function openMap(document: Document, path: string[]): void {
  const node = document.getIn(path, true);
  if (isMap(node)) {
    if (node.items.length === 0) node.flow = false;
    return;
  }
  const empty = isScalar(node) && node.value === null ? node : undefined;
  if (node && !empty) throw cannotEdit(`${path.join(".") || "it"} is not a set of keys and values`);
  const map = document.createNode({});
  map.commentBefore = [empty?.commentBefore, empty?.comment].filter(Boolean).join("\n") || null;
  document.setIn(path, map);
}

/** Short lists and schemas are each put on one line, as a person would write them. */
function nodeOf(settings: unknown) {
  const { contents } = new Document(settings, { aliasDuplicateObjects: false });
  visit(contents, {
    Collection(_key, node, path) {
      node.flow = path.length > 2 && JSON.stringify(node).length <= 70;
    },
  });
  return contents;
}

function cannotEdit(why: string | undefined): InputError {
  return new InputError("invalid_settings", `rapport.yaml cannot be edited: ${why}.`, {
    fix: "Mend it, or use --print and paste the tools in.",
  });
}

/** Writes all of it or none, so that a running server never reads half a file. */
export async function writeSettings(dir: string, text: string): Promise<void> {
  const file = await realpath(join(dir, "rapport.yaml"));
  const draft = `${file}.${process.pid}.draft`;
  try {
    await writeFile(draft, text, { mode: (await stat(file)).mode, flush: true });
    await rename(draft, file);
  } catch (cause) {
    await rm(draft, { force: true });
    throw new InputError("unwritable_folder", `Cannot write ${file}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** Settings that name an unset variable do not load, so each is set, to nothing. */
export async function addEmptyVariables(dir: string, variables: string[]): Promise<void> {
  if (variables.length === 0) return;
  const file = join(dir, ".env");
  const before = await readFile(file).catch(() => Buffer.of());
  const start = before.length === 0 || before.at(-1) === 0x0a ? "" : "\n";
  const lines = variables.map((variable) => `${variable}=""\n`).join("");
  if (before.includes(0)) {
    throw new InputError("unreadable_file", `.env is not UTF-8, so it was left as it is.`, {
      fix: `Set ${variables.join(" and ")} there, and import again.`,
    });
  }
  await appendFile(file, start + lines, { mode: 0o600 });
}
