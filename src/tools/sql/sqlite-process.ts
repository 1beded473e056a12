import { fork } from "node:child_process";
import { type ErrorReport, InputError, ServiceError } from "../../errors.js";
import { tooSlow } from "./rows.js";
import type { Query, Rows } from "./types.js";

/** A process and not a thread, because nothing can stop a thread that is inside SQLite. */
export function queryInProcess(query: Query, signal: AbortSignal): Promise<Rows> {
  const fromSource = import.meta.url.endsWith(".ts");
  const entry = new URL(`./sqlite-child.${fromSource ? "ts" : "js"}`, import.meta.url);
  const child = fork(entry, {
    execArgv: fromSource ? ["--import", import.meta.resolve("tsx")] : [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    killSignal: "SIGKILL",
    signal,
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("message", (answer: Rows | ErrorReport) => {
      if ("rows" in answer) resolve(answer);
      else reject(new InputError(answer.code, answer.message));
    });
    child.on("close", (code, killedBy) => {
      const problem = `The query's process ended with ${killedBy ?? `code ${code}`}.`;
      const crash = new ServiceError("sql_failed", problem);
      reject(killedBy === "SIGKILL" ? tooSlow(query.seconds) : crash);
    });
    child.send(query);
  });
}
