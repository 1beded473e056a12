import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { reportOf } from "../../errors.js";
import { querySqlite } from "./sqlite.js";
import type { Query } from "./types.js";

/** The limit is kept here, so that an endless query ends even if its parent was killed. */
const WATCHDOG = `setTimeout(
  () => process.kill(process.pid, "SIGKILL"),
  require("node:worker_threads").workerData,
)`;

const [query] = (await once(process, "message")) as [Query];
const watchdog = new Worker(WATCHDOG, {
  eval: true,
  execArgv: [],
  workerData: query.seconds * 1000,
});
await once(watchdog, "online");
const answer = await querySqlite(query).catch(reportOf);
process.send?.(answer, () => process.exit());
