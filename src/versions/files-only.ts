import { isDeepStrictEqual } from "node:util";
import { ForbiddenError } from "../access/index.js";
import { PRESETS } from "../models/presets.js";
import { lineOf, type WorkspaceFiles } from "../workspace/index.js";
import { isEditable, leadsToEditable, MACHINE_TOOLS } from "./editable.js";
import { MASK } from "./secrets.js";
import type { Change, Place } from "./types.js";
import { changesBetween, isRecord, keysOf, readValue, valueAt } from "./values.js";

const REASONS = {
  unlisted: "is set in files only, or is not a setting",
  variable: "names an environment variable, which only files may do",
  secret: "would hold a secret, which stays where the files put it",
  tool: "concerns a tool that reaches the machine, which is set in files only",
  address: "would send a key to another address, which only files may do",
};

interface Refused extends Place {
  reason: keyof typeof REASONS;
}

const CHAT_MODEL = { file: "rapport.yaml", path: ["models", "chat"] };

/** Judges what the files say and not how they say it, so an anchor or a merge key hides nothing. */
export function filesOnlyChanges(before: WorkspaceFiles, after: WorkspaceFiles): Refused[] {
  const refused = changesBetween(before, after).flatMap((change): Refused[] => {
    const reason = reasonAgainst(change);
    return reason ? [{ file: change.file, path: change.path, reason }] : [];
  });
  return redirectsKey(before, after) ? [...refused, { ...CHAT_MODEL, reason: "address" }] : refused;
}

export function refuseFilesOnly(before: WorkspaceFiles, after: WorkspaceFiles): void {
  const [first] = filesOnlyChanges(before, after);
  if (!first) return;
  const { file, path, reason } = first;
  const line = lineOf(after.get(file) ?? "", path);
  const setting = path.join(".") || file;
  throw new ForbiddenError("files_only", `${file}:${line}: ${setting} ${REASONS[reason]}.`, {
    values: { file, line, setting, reason },
  });
}

function reasonAgainst(change: Change): Refused["reason"] | undefined {
  const { file, path, before, after } = change;
  if (!isEditable(change) && !isEmptySection(change)) return "unlisted";
  const known = new Set(textsIn(before).map(({ id }) => id));
  const added = textsIn(after).flatMap(({ id, text }) => (known.has(id) ? [] : text));
  const written = before === undefined ? [...path.map(String), ...added] : added;
  if (written.some((text) => /\$\{\w+\}/.test(text))) return "variable";
  if (JSON.stringify([path, after]).includes(MASK)) return "secret";
  if (!file.startsWith("agents/") || (path[0] !== "tools" && path[0] !== "flows")) return undefined;
  // A flow's step or a policy gives a tool its arguments, so any change near one counts.
  const named = path[1] === "use" ? added : textsIn([path, after]).map(({ text }) => text);
  return named.some((name) => MACHINE_TOOLS.includes(name)) ? "tool" : undefined;
}

/** `server: {}`, as is left when its last editable setting is removed. */
function isEmptySection(change: Change): boolean {
  const sides = [change.before, change.after];
  const isEmpty = sides.every((side) => side === undefined || isRecord(side));
  return isEmpty && keysOf(...sides).length === 0 && leadsToEditable(change);
}

/** Every key and string. `id` holds the keys above it, so a text that moves counts as new. */
function textsIn(value: unknown, above: string[] = []): { id: string; text: string }[] {
  if (typeof value === "string") return [{ id: JSON.stringify([above, value]), text: value }];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, above));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...textsIn(key, above),
    ...textsIn(inner, [...above, key]),
  ]);
}

/** A provider's usual key may go to its usual address. Any other address gets no key. */
function redirectsKey(before: WorkspaceFiles, after: WorkspaceFiles): boolean {
  const [old, next] = [before, after].map((files) => {
    const chat = valueAt(readValue(CHAT_MODEL.file, files.get(CHAT_MODEL.file)), CHAT_MODEL.path);
    return isRecord(chat) ? chat : {};
  });
  if (!next || isDeepStrictEqual([old?.provider, old?.url], [next.provider, next.url]))
    return false;
  if (next.keyEnv !== undefined || next.extraBody !== undefined) return true;
  const preset = Object.entries(PRESETS).find(([name]) => name === next.provider)?.[1];
  const isOwnAddress = next.url === undefined || next.url === preset?.url;
  // A provider that is not known here may be a `${NAME}` that stands for one with a key.
  return !isOwnAddress && (!preset || preset.keyEnv !== undefined);
}
