import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_MS } from "../durations.js";
import { ServiceError } from "../errors.js";
import { NotPerformedError } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import type { Tool } from "./types.js";

/** A model cannot wait, so a short wait is done for it. */
const LONGEST_WAIT_MS = 10_000;

export type AwaitTurn = (tool: Tool) => Promise<void>;

export function createRateLimit(runtime: Runtime): AwaitTurn {
  const starts = new Map<string, number[]>();
  return async ({ name, rate }) => {
    const now = runtime.now();
    const recent = (starts.get(name) ?? []).filter((at) => at > now - MINUTE_MS);
    const wait = recent.length < rate ? 0 : (recent.at(-rate) ?? now) + MINUTE_MS - now;
    if (wait > LONGEST_WAIT_MS) {
      throw new NotPerformedError("rate_limited", `${name} takes ${rate} calls a minute.`, {
        fix: `Go on with what you have, or try again in ${Math.ceil(wait / 1000)} seconds.`,
        retryable: true,
      });
    }
    starts.set(name, [...recent, now + wait]);
    if (wait > 0) await sleep(wait);
  };
}

/** Ends on time even if `work` ignores its signal. */
export async function withinTime<T>(
  { name, timeoutMs }: Tool,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  const cancel = () => controller.abort(outer?.reason);
  const expire = () => {
    const problem = `${name} did not finish within ${timeoutMs / 1000} seconds.`;
    controller.abort(new ServiceError("timeout", problem, { retryable: true }));
  };
  outer?.addEventListener("abort", cancel);
  const timer = Number.isFinite(timeoutMs) ? setTimeout(expire, timeoutMs) : undefined;
  try {
    return await Promise.race([work(signal), aborted]);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", cancel);
  }
}
