import type { Connection } from "./connection.js";
import type { LocalModelStatus, LocalModels } from "./local/index.js";
import type { ModelRole, RemoteModels } from "./remote-models.js";
import type { ModelOverrides } from "./types.js";

export const MODEL_ROLES = [
  "chat",
  "reasoning",
  "embedding",
  "rerank",
  "image",
  "speech",
  "transcription",
] as const satisfies ModelRole[];

/** Each role has at least one entry: first the model that serves it, then any that stand behind. */
export interface ModelStatus {
  role: ModelRole;
  /** `null` where the role is off. */
  model: string | null;
  /** A remote model is `waiting` until its first call. */
  state: "off" | LocalModelStatus["state"];
  /** What is wrong, and how to mend it. */
  problem?: string;
}

type Entry = Omit<ModelStatus, "role">;

export function statusOf(
  remote: RemoteModels,
  local: LocalModels,
  own: ModelOverrides,
): ModelStatus[] {
  const overridden: Partial<Record<ModelRole, string>> = {
    chat: own.chat?.name,
    reasoning: own.reasoning?.name,
    embedding: own.embedder?.id,
    rerank: own.reranker?.id,
  };

  function entriesOf(role: ModelRole): Entry[] {
    const name = overridden[role];
    if (name !== undefined) return [{ model: name, state: "ready" }];
    const entries = [
      ...remote.services.filter((it) => it.role === role).map((it) => remoteEntry(it.connection)),
      ...local
        .status()
        .filter(({ job }) => job === role)
        .map(({ model, state, problem }) => ({ model, state, problem })),
    ];
    if (entries.length > 0) return entries;
    return role === "reasoning" ? entriesOf("chat") : [{ model: null, state: "off" }];
  }

  return MODEL_ROLES.flatMap((role) => entriesOf(role).map((entry) => ({ role, ...entry })));
}

function remoteEntry({ endpoint, health, problem }: Connection): Entry {
  const { model } = endpoint.settings;
  if (problem) return { model, state: "failed", problem: problem.message };
  return { model, state: health.answeredAt === undefined ? "waiting" : "ready" };
}
