import { api, type Query, type Result, refresh, useApi } from "../../api/index.js";
import { useSession } from "../../shell/session.js";

export type Progress = Result<"GET /api/v1/first-run">;

export const START_PATH = "/start";

/** Only an admin is ever led through it. */
export function useFirstRun(): Query<Progress> {
  const isAdmin = useSession().role === "admin";
  const query = useApi("GET /api/v1/first-run", isAdmin ? {} : null);
  return isAdmin ? query : { data: { state: "done", step: "name" }, error: undefined };
}

export async function saveProgress(body: Progress): Promise<void> {
  await api("PUT /api/v1/first-run", { body });
  await refresh("GET /api/v1/first-run");
}
