import type { JobContext } from "../../../runs/index.js";
import type { Db } from "../../../store/types.js";
import type { Parts } from "../../parts.js";
import type { OutboxRow } from "../tables.js";
import { endOfReportWait, isInDoubt } from "./next-step.js";
import { LEFT_ADDRESS, SEND_JOB } from "./outbox.js";
import { pieceKey } from "./pieces.js";
import { isReported } from "./records.js";
import { Sending } from "./sending.js";

const LOOK_AGAIN_MS = 60_000;

/** Only the program that has a channel's own adapter takes this job. */
const jobFor = (channel: string): string => `${SEND_JOB}.${channel}`;

/** Sends each address's rows in order, one piece at a time. Any number of processes may run it. */
export function defineSendJob(parts: Parts): void {
  const upSince = parts.runtime.now();
  const run = ({ address }: { address: string }, { signal }: JobContext) =>
    sendAll(parts, address, upSince, signal);
  for (const name of [SEND_JOB, ...parts.channels.ownNames.map(jobFor)]) {
    parts.jobs.define({ name, concurrency: 16, maxAttempts: 20, run });
  }
}

async function sendAll(
  parts: Parts,
  address: string,
  upSince: number,
  stopping: AbortSignal,
): Promise<void> {
  const { store, runtime, outbox, customers, channels } = parts;
  async function dueAt(row: OutboxRow, db: Db = store.db): Promise<number> {
    const isReporting = channels.get(row.channel)?.adapter.limits.repeats === "reports";
    if (!isInDoubt(row) || !isReporting) return row.due_at;
    const isSettled = await isReported(db, pieceKey(parts, row, row.next_piece));
    return isSettled ? row.due_at : endOfReportWait(row, upSince);
  }
  while (true) {
    const row = await outbox.first(store.db, address);
    if (!row) return;
    if (row.channel !== LEFT_ADDRESS && !channels.get(row.channel)) return passOn(parts, row);
    if ((await dueAt(row)) > runtime.now() || stopping.aborted) {
      return store.write(async (tx) => {
        const first = await outbox.first(tx, address);
        if (first) await outbox.wake(tx, address, await dueAt(first, tx));
      });
    }
    const sending = new Sending(parts, await customers.require(row.customer_id), row);
    if ((await sending.advance()) === "waits") return;
  }
}

/** The channel is another program's, or has left the settings and may come back. */
function passOn({ store, jobs, outbox, runtime }: Parts, row: OutboxRow): Promise<void> {
  const address = row.address_key;
  return store.write(async (tx) => {
    await jobs.enqueue(tx, jobFor(row.channel), { address }, { key: address });
    await outbox.wake(tx, address, runtime.now() + LOOK_AGAIN_MS);
  });
}
