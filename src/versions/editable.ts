import type { Place } from "./types.js";

/**
 * What the console may set, by file or folder: these settings and everything under them. All else
 * is set in files only, so a new setting is safe until it is listed. List nothing that holds a
 * secret, names a program, a file or an address to send to, or loosens the address guard.
 */
const EDITABLE: Record<string, string[] | "everything"> = {
  "rapport.yaml": [
    "region",
    "timeZone",
    "desk",
    "safety",
    "understanding",
    "knowledge.threshold",
    "knowledge.reranking",
    "knowledge.scopes",
    "knowledge.paths",
    "server.origins",
    "limits",
    "alerts.unclaimedMinutes",
    "alerts.language",
    "assets.colour",
    "assets.accent",
    "assets.style",
    "assets.layouts",
    "reviews",
    "tasks.limits",
    "campaigns.revisions",
    // files-only.ts has one more rule for the provider and the address.
    "models.chat.provider",
    "models.chat.url",
    "models.chat.model",
    "models.chat.temperature",
    "models.chat.topP",
    "models.chat.maxOutputTokens",
    "models.chat.thinking",
    "models.chat.nativeTools",
    "models.chat.vision",
    "models.chat.price",
    "models.chat.timeoutSeconds",
    "models.chat.retries",
  ],
  agents: [
    "name",
    "language",
    "lead",
    "instructions",
    "grounding",
    "widget",
    "persona",
    "intents",
    "flows",
    "tools",
    "handoff",
    "memory",
    "phrases",
  ],
  teams: ["roles.*.instructions"],
  "brand.yaml": "everything",
  channels: "everything",
  prompts: "everything",
};

/** The built-in tools that run a program, or read the machine's files or databases. */
export const MACHINE_TOOLS = [
  "run_command",
  "list_files",
  "read_file",
  "write_file",
  "sql_schema",
  "sql_query",
];

export function isEditable(place: Place): boolean {
  return listedAlong(place).some((listed) => listed.length <= place.path.length);
}

/** True of `server` as well as of `server.origins`. */
export function leadsToEditable(place: Place): boolean {
  return listedAlong(place).length > 0;
}

function listedAlong({ file, path }: Place): string[][] {
  const listed = EDITABLE[file.split("/")[0] ?? ""] ?? [];
  if (listed === "everything") return [[]];
  return listed
    .map((setting) => setting.split("."))
    .filter((keys) => keys.slice(0, path.length).every((key, n) => key === "*" || key === path[n]));
}
