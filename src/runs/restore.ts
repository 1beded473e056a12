import type { Change, Customer, Tx } from "../store/index.js";
import { amendBody, type EffectRow, effectTable } from "./effect-table.js";
import {
  type CallBody,
  DECISIONS_TOPIC,
  digestOf,
  openBody,
  ownerOf,
  type RunsDeps,
  sealBody,
} from "./records.js";
import type { Call } from "./types.js";

type Particulars = Pick<CallBody, "amounts"> & { digest: string };

declare module "../store/replay-log.js" {
  interface Changes {
    "call.changed": Pick<
      EffectRow,
      "id" | "run" | "name" | "action" | "customer_id" | "status" | "created_at"
    > & {
      /** `Particulars` in base64, sealed if the call is a customer's. */
      particulars: string;
    };
  }
}

type LoggedCall = Change<"call.changed">;

const DOUBTS = {
  made: "It was made after the restored backup: settle it as happened.",
  unsure: "A backup was restored. Check whether this has been done, refused or withdrawn since.",
  repeated: "A call like this was made after the restored backup. Check that it is no repeat.",
  lost: "This call is newer than the restored backup, so its arguments are lost.",
};

const withDoubt = (summary: string | undefined, doubt: string): string =>
  summary ? `${summary} — ${doubt}` : doubt;

/** The same for a customer's repeat of a call, in whichever run they make it. */
function repeatDigest(
  deps: RunsDeps,
  call: Pick<Call, "run" | "action" | "args" | "customer">,
): string {
  return digestOf(deps, { ...call, run: call.customer?.id ?? call.run });
}

/** Called whenever a call's status changes, so that a restore cannot make the ledger forget it. */
export function logCall(
  deps: RunsDeps,
  tx: Tx,
  customer: Customer | undefined,
  row: EffectRow,
): Promise<void> {
  const { id, run, name, action, customer_id, status, created_at } = row;
  const { args, amounts } = openBody<CallBody>(customer, row);
  const digest = repeatDigest(deps, { run, action, args, customer });
  const particulars = Buffer.from(sealBody(customer, { digest, amounts })).toString("base64");
  const call = { id, run, name, action, customer_id, status, created_at, particulars };
  return deps.replayLog.record(tx, { kind: "call.changed", ...call });
}

export interface CallsReplayed {
  /** Calls made since the backup. They are in the ledger again, without their arguments. */
  callsRecovered: number;
  /** Approvals and calls that were waiting, and whose outcome is now unknown. */
  callsInDoubt: number;
}

/** `checkpoints` are the actions whose approval lets nothing happen in the outside world. */
export async function replayCalls(
  deps: RunsDeps,
  tx: Tx,
  changes: Change[],
  checkpoints: string[],
): Promise<CallsReplayed> {
  const calls = changes.filter((change) => change.kind === "call.changed");
  const latest = new Map(calls.map((call) => [call.id, call]));
  let callsInDoubt = await doubtUnfinished(deps, tx, latest);
  let callsRecovered = 0;
  for (const call of latest.values()) if (await recover(deps, tx, call)) callsRecovered++;
  callsInDoubt += await doubtApprovals(deps, tx, checkpoints);
  await deps.store.signal(tx, DECISIONS_TOPIC);
  return { callsRecovered, callsInDoubt };
}

/** The backup's calls that were under way, were to be tried again, or have moved on since. */
async function doubtUnfinished(deps: RunsDeps, tx: Tx, later: Map<string, LoggedCall>) {
  const unfinished = tx.selectFrom("effects").where("status", "not in", ["done", "failed"]);
  let count = 0;
  for (const row of await unfinished.selectAll().execute()) {
    const owner = await ownerOf(deps, row);
    const { summary, decision } = openBody<CallBody>(owner, row);
    const wasDue = row.status === "running" || (row.status === "retry" && decision !== undefined);
    if (!wasDue && !later.has(row.id)) continue;
    const doubt = later.get(row.id)?.status === "done" ? DOUBTS.made : DOUBTS.unsure;
    const body = amendBody(owner, row, { summary: withDoubt(summary, doubt) });
    await effectTable(deps).change(tx, row, { status: "unknown", body });
    count++;
  }
  return count;
}

/** Puts a call that is newer than the backup in the ledger, where it counts towards totals. */
async function recover(deps: RunsDeps, tx: Tx, call: LoggedCall): Promise<boolean> {
  if (call.status === "failed" || call.status === "retry") return false;
  const { id, run, name, action, created_at } = call;
  const owner = call.customer_id ? await deps.customers.byId(call.customer_id) : undefined;
  const { digest, amounts } = particularsOf(owner, call);
  const inserted = await tx
    .insertInto("effects")
    .values({
      ...{ id, run, name, action, created_at, digest },
      customer_id: owner?.id ?? null,
      body: sealBody(owner, { args: null, amounts, summary: DOUBTS.lost }),
      status: call.status === "done" ? "done" : "unknown",
      alive_until: 0,
      awaited: 0,
      recovered: 1,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  return inserted.length > 0;
}

function particularsOf(owner: Customer | undefined, call: LoggedCall): Particulars {
  const sealed = Buffer.from(call.particulars, "base64");
  try {
    return owner ? owner.openJson(sealed) : JSON.parse(sealed.toString());
  } catch {
    // Sealed with a key that is newer than the backup.
    return { digest: "" };
  }
}

/** Any of them may have been approved and made since, and approving it again would pay twice. */
async function doubtApprovals(deps: RunsDeps, tx: Tx, checkpoints: string[]): Promise<number> {
  const open = tx.selectFrom("approvals").where("status", "in", ["pending", "approved"]);
  const rows = await open.selectAll().execute();
  const ofCalls = rows.filter(({ action }) => !checkpoints.includes(action));
  for (const approval of ofCalls) {
    const { id, run, name } = approval;
    const owner = await ownerOf(deps, approval);
    const { summary, decision: _, ...body } = openBody<CallBody>(owner, approval);
    const [made] = await effectTable(deps).find(tx, { run, name });
    const doubt = made?.status === "done" ? DOUBTS.made : DOUBTS.unsure;
    const row: EffectRow = {
      ...approval,
      // The id is the idempotency key, so a retry is sent with the key of the call that was made.
      id: made?.id ?? deps.runtime.id("effect"),
      body: sealBody(owner, { ...body, summary: withDoubt(summary, doubt) }),
      status: "unknown",
      alive_until: 0,
      awaited: 0,
      recovered: 0,
    };
    await tx.deleteFrom("effects").where("id", "=", row.id).execute();
    await tx.insertInto("effects").values(row).execute();
    // Spent, so that telling the ledger to retry is all the approval that the call needs.
    await tx.updateTable("approvals").set({ status: "used" }).where("id", "=", id).execute();
  }
  return ofCalls.length;
}

/**
 * After a restore, a run or a customer may come again to a call that has been made. The new call
 * then takes over the recovered record, and waits for a person instead of being sent.
 */
export async function holdIfRepeat(
  deps: RunsDeps,
  tx: Tx,
  call: Call,
  fresh: () => EffectRow,
): Promise<EffectRow | undefined> {
  const { run, name, action, customer, summary } = call;
  const digest = repeatDigest(deps, call);
  const candidates = await tx
    .selectFrom("effects")
    .selectAll()
    .where("recovered", "=", 1)
    .where((eb) => eb.or([eb("run", "=", run), eb("digest", "=", digest)]))
    .orderBy("id")
    .execute();
  const alike = candidates.filter((row) => row.action === action);
  const earlier = alike.find((row) => row.digest === digest) ?? alike[0];
  // A replayed task may have planned another call for this place.
  const inTheWay = candidates.find((row) => row.run === run && row.name === name);
  if (inTheWay) await effectTable(deps).change(tx, inTheWay, { name: inTheWay.id });
  if (!earlier) return undefined;

  const row = fresh();
  const body = amendBody(customer, row, { summary: withDoubt(summary, DOUBTS.repeated) });
  await deps.store.signal(tx, DECISIONS_TOPIC);
  return effectTable(deps).change(tx, earlier, { ...row, id: earlier.id, status: "unknown", body });
}
