import { isDeepStrictEqual } from "node:util";
import type { Effect, Place, Runs } from "../../runs/index.js";
import { compose } from "../turn/compose.js";
import { contextOf, type Reply, type TurnContext } from "../turn/context.js";
import { hear } from "../turn/hear.js";
import { recall } from "../turn/recall.js";
import { hasTools, turnOf } from "./use-tools.js";

/**
 * Goes on with the loop that stopped at this call, and gives the model's reply if it passes the
 * checks. The prompt is built again, because a stored one would outlive what memory forgets.
 */
export async function resumeTurn(now: TurnContext, call: Place): Promise<Reply | undefined> {
  const then = turnOf(now.history, call);
  if (!then || now.taken || now.hold || !hasTools(now)) return undefined;
  const made = await now.runs.ledger.list({ run: call.run, status: "done" });
  if (made.length === 0) return undefined;

  const turn = contextOf({ ...now, ...then }, now);
  const heard = await hear(turn, { settled: true, misread: false });
  const recalled = await recall(turn, heard, undefined);
  const passages = recalled.found.answerable ? recalled.found.hits : [];
  const composed = await compose(turn, heard, recalled, { task: "tools", passages });
  await withdrawRepeat(turn, call.run, made);
  return composed.kind === "written" && composed.reply.generated ? composed.reply : undefined;
}

/** A model may ask again for what was just done, and staff might then refund twice. */
async function withdrawRepeat(
  { runs, store }: TurnContext,
  run: string,
  made: Effect[],
): Promise<void> {
  const [asked] = await runs.approvals.list({ run, status: "pending" });
  const isRepeat = made.some(
    ({ action, args }) => action === asked?.action && isDeepStrictEqual(args, asked.args),
  );
  if (isRepeat) await store.write((tx) => runs.approvals.withdraw(tx, run));
}

/** A later call of the same turn is with a person, whose decision starts the job again. */
export async function isWaiting({ approvals, ledger }: Runs, run: string): Promise<boolean> {
  const asked = await approvals.list({ run, status: "pending" });
  const unknown = await ledger.list({ run, status: "unknown" });
  return asked.length + unknown.length > 0;
}
