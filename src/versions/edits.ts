import type { z } from "zod";
import { InputError, messageOf, TooLargeError } from "../errors.js";
import { MAX_FILE_BYTES, parseYaml, type WorkspaceFiles } from "../workspace/index.js";
import { filesOnlyChanges, refuseFilesOnly } from "./files-only.js";
import { rewrite } from "./rewrite.js";
import { masked, unmasked } from "./secrets.js";
import type { Edit, SchemaOf } from "./types.js";
import { isYaml, readValue, withFile, withValue } from "./values.js";

/** `rapport pull` writes these names, so none may lead out of its folder. */
const NEW_FILE =
  /^(brand\.yaml|(agents|channels|teams)\/[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}\.yaml|prompts\/\w[\w.-]{0,63}\.md)$/u;

/** Edits are made and judged on the masked files, so that none can move a secret or test a guess. */
export function applyEdits(
  files: WorkspaceFiles,
  edits: Edit[],
  schemaOf: SchemaOf,
): WorkspaceFiles {
  const shown = masked(files);
  const edited = edits.reduce(applyEdit, shown);
  const [refused] = filesOnlyChanges(shown, edited);
  if (refused)
    refuseMisspelling(refused.file, edited.get(refused.file) ?? "", schemaOf(refused.file));
  refuseFilesOnly(shown, edited);
  return unmasked(edited, files);
}

/** A misspelt key is on no list either, but calling it files-only would mislead. */
function refuseMisspelling(file: string, text: string, schema: z.ZodType | undefined): void {
  try {
    if (schema) parseYaml(schema, text, file);
  } catch (refusal) {
    // The other complaints may be about the masks.
    const lines = messageOf(refusal)
      .split("\n")
      .filter((line) => line.includes("is not a setting"));
    if (lines.length > 0) throw new InputError("invalid_settings", lines.join("\n"));
  }
}

function applyEdit(files: WorkspaceFiles, edit: Edit): WorkspaceFiles {
  const { file } = edit;
  if (!files.has(file)) checkNewName(files, file);
  const text = "text" in edit ? (edit.text ?? undefined) : textAfter(edit, files.get(file));
  if (text === undefined && file === "rapport.yaml") {
    throw new InputError("invalid_edit", "rapport.yaml cannot be deleted.");
  }
  if (Buffer.byteLength(text ?? "") > MAX_FILE_BYTES) {
    throw new TooLargeError("file_too_large", `${file} would be larger than the limit of 5 MB.`);
  }
  return withFile(files, file, text);
}

function textAfter(edit: Extract<Edit, { path: unknown }>, text = ""): string {
  const { file, path } = edit;
  if (!isYaml(file) || path.length === 0) {
    throw new InputError("invalid_edit", `Name a setting in a YAML file, or send ${file} as text.`);
  }
  const value = "value" in edit ? withoutNulls(edit.value) : undefined;
  return rewrite(file, text, withValue(readValue(file, text), path, value));
}

/** In a settings file, a key with no value is the same as no key. */
function withoutNulls(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null), function (_, inner) {
    return inner === null && !Array.isArray(this) ? undefined : inner;
  });
}

function checkNewName(files: WorkspaceFiles, file: string): void {
  const stem = (name: string): string => name.toLowerCase().replace(/\.\w+$/, "");
  const isTaken = [...files.keys()].some((other) => stem(other) === stem(file));
  if (NEW_FILE.test(file) && !isTaken) return;
  throw new InputError(
    "invalid_file_name",
    `"${file}" cannot be the name of a new settings file.`,
    {
      fix: "Use a name that is not taken, of letters, digits and hyphens, such as agents/sales.yaml.",
    },
  );
}
