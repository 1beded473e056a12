import { type Query, type Result, useApi } from "../../../api/index.js";

type Latest = Result<"GET /api/v1/replay">;

export type Replay = NonNullable<Latest["replay"]>;

const WHILE_RUNNING_MS = 1000;
/** A colleague may start one, or edit the draft. */
const OTHERWISE_MS = 10_000;

export function useReplay(): Query<Latest> {
  const isRunning = useApi("GET /api/v1/replay", {}).data?.replay?.state === "running";
  return useApi("GET /api/v1/replay", {}, { everyMs: isRunning ? WHILE_RUNNING_MS : OTHERWISE_MS });
}
