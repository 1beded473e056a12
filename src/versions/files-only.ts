import { isDeepStrictEqual } from "node:util";
import { ForbiddenError } from "../access/index.js";
import { PRESETS } from "../models/presets.js";
import { lineOf, namesVariable, type WorkspaceFiles } from "../workspace/index.js";
import { isEditable, leadsToEditable, MACHINE_TOOLS } from "./editable.js";
import { MASK } from "./secrets.js";
import type { Change, Place } from "./types.js";
import { changesBetween, isRecord, keysOf, readValue, valueAt } from "./values.js";

const REASONS = {
  unlisted: "is set in files only",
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
    const reason = reasonAgainst(change, after);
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

function reasonAgainst(change: Change, files: WorkspaceFiles): Refused["reason"] | undefined {
  const { file, path, before, after } = change;
  if (!isEditable(change) && !isEmptySection(change)) return "unlisted";
  if (after !== undefined && textsIn([path, after]).some((text) => text.includes(MASK)))
    return "secret";
  // A list's item is judged whole, since a flow's step says where its arguments go.
  const isOld = (item: unknown): boolean =>
    Array.isArray(before) && before.some((old) => isDeepStrictEqual(old, item));
  const written = Array.isArray(after) ? after.filter((item) => !isOld(item)) : after;
  const newKeys = before === undefined ? path : [];
  if (textsIn([newKeys, written, readAround(change, files)]).some(namesVariable)) return "variable";
  if (!file.startsWith("agents/") || (path[0] !== "tools" && path[0] !== "flows")) return undefined;
  // A flow's steps and a policy decide what a tool is given, so any change to them counts.
  const named = textsIn(path[1] === "use" ? written : [path, after]);
  return named.some((name) => MACHINE_TOOLS.includes(name)) ? "tool" : undefined;
}

/** A policy's read is judged whole too: any part of it may say where a secret goes. */
function readAround({ file, path }: Change, files: WorkspaceFiles): unknown {
  const isInRead = path[1] === "policies" && path[3] === "read";
  return isInRead ? valueAt(readValue(file, files.get(file)), path.slice(0, 5)) : undefined;
}

/** `server: {}`, as is left when its last editable setting is removed. */
function isEmptySection(change: Change): boolean {
  const sides = [change.before, change.after];
  const isEmpty = sides.every((side) => side === undefined || isRecord(side));
  return isEmpty && keysOf(...sides).length === 0 && leadsToEditable(change);
}

/** Every key and string. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isRecord(value) ? Object.entries(value).flatMap(textsIn) : [];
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
