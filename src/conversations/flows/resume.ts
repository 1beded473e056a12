import type { Customer, Tx } from "../../store/types.js";
import { announce, changeState, contextOutsideTurn } from "../delivery/announce.js";
import { stateOf } from "../delivery/load.js";
import type { Parts } from "../parts.js";
import { keepToRules } from "../turn/checks.js";
import type { Reply, TurnContext } from "../turn/context.js";
import { RESUME_JOB, type ResumePayload } from "./actions.js";
import { Advance } from "./advance.js";
import { obey } from "./machine.js";
import type { FlowRun } from "./types.js";

const AFTER_THE_TURN_MS = 2000;

/** Finishes an action once a person has decided or settled it, and tells the customer. */
export function defineResumeJob(parts: Parts): void {
  const { store, log, runs, runtime } = parts;
  const enqueue = parts.jobs.define<ResumePayload>({ name: RESUME_JOB, run: resume });
  const later = (tx: Tx, payload: ResumePayload): Promise<void> =>
    enqueue(tx, payload, { runAt: runtime.now() + AFTER_THE_TURN_MS });

  async function resume(
    payload: ResumePayload,
    { signal }: { signal: AbortSignal },
  ): Promise<void> {
    const customer = await parts.customers.require(payload.customer);
    const seen = await log.get(payload.conversation);
    if (seen.turn_due !== null) return store.write((tx) => later(tx, payload));
    const turn = await contextOutsideTurn(parts, customer, seen, signal);
    const run = turn.state.flows.find(({ id }) => id === payload.run);
    const flow = run && turn.agent.flows[run.flow];
    if (!run || !flow || !(run.waiting || (await parts.actions.hasYes(run)))) return;

    const confirmed = run.waiting ? run : obey(flow, run, { kind: "confirm" }, []);
    const reply = await keepToRules(turn, await new Advance(turn, flow, confirmed).go());
    await store.write(async (tx) => {
      const now = await log.get(seen.id, tx);
      if (now.revision === seen.revision) return tell(tx, parts, turn, customer, run, reply);
      // The customer may have cancelled meanwhile, and then nobody is to be asked again.
      const remains = stateOf(customer, turn.agent, now).flows.some(({ id }) => id === run.id);
      return remains ? later(tx, payload) : runs.approvals.withdraw(tx, run.id);
    });
  }
}

/** A wait stays where its approval will look for it; a question goes where the customer now is. */
async function tell(
  tx: Tx,
  parts: Parts,
  turn: TurnContext,
  customer: Customer,
  before: FlowRun,
  reply: Reply,
): Promise<void> {
  const next = reply.flows?.find(({ id }) => id === before.id);
  if (before.waiting && next?.waiting && next.after === before.after) return;
  const keep = (conversation: string, run: FlowRun | undefined) =>
    changeState(tx, parts, customer, conversation, ({ flows }) => ({
      flows: [...flows.filter(({ id }) => id !== before.id), ...(run ? [run] : [])],
    }));
  await keep(turn.conversation, next?.waiting ? next : undefined);
  const current = await announce(tx, parts, turn, customer, reply);
  if (next && !next.waiting) await keep(current, next);
}
