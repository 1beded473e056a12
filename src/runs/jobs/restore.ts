import type { Change, ReplayLog, Store, Tx } from "../../store/index.js";
import type { JobContext } from "../types.js";

declare module "../../store/replay-log.js" {
  interface Changes {
    "job.sent": { id: string };
  }
}

const IN_DOUBT = "A backup was restored with no erasure log, so this may have been sent already.";

export interface JobsReplayed {
  /** Mail and alerts that the backup had queued, and that have gone out since. */
  sentAlready: number;
  /** Mail that may have gone out. It is among the failed jobs, for staff to retry. */
  mailHeld: number;
}

/** For a job that has sent something, so that a restore does not bring it back. */
export function logSent(
  { store, replayLog }: { store: Store; replayLog: ReplayLog },
  { id }: Pick<JobContext, "id">,
): Promise<void> {
  return store.write((tx) => replayLog.record(tx, { kind: "job.sent", id }));
}

/** The jobs named in `inDoubt` wait for a person, since nothing says whether they have run. */
export async function replayJobs(
  tx: Tx,
  changes: Change[],
  inDoubt: string[],
): Promise<JobsReplayed> {
  const sent = new Set(changes.flatMap((change) => (change.kind === "job.sent" ? change.id : [])));
  const replayed = { sentAlready: 0, mailHeld: 0 };
  for (const { id, name } of await tx.selectFrom("jobs").select(["id", "name"]).execute()) {
    if (sent.has(id)) {
      await tx.deleteFrom("jobs").where("id", "=", id).execute();
      replayed.sentAlready++;
    } else if (inDoubt.includes(name)) {
      const held = { due_at: null, claim: null, error: IN_DOUBT };
      await tx.updateTable("jobs").set(held).where("id", "=", id).execute();
      replayed.mailHeld++;
    }
  }
  return replayed;
}
