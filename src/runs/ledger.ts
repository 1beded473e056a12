import { ConflictError, InputError, NotFoundError, reportOf, ServiceError } from "../errors.js";
import { type Customer, CustomerErasedError, LEASE_MS, RENEW_MS, type Tx } from "../store/index.js";
import { amendBody, type EffectRow, effectTable } from "./effect-table.js";
import { failureText } from "./failure-text.js";
import {
  type CallBody,
  callRow,
  DECISIONS_TOPIC,
  describeCall,
  digestOf,
  openBody,
  ownerOf,
  type RunsDeps,
  resumeRun,
} from "./records.js";
import { holdIfRepeat, logCall } from "./restore.js";
import type {
  Approval,
  Approvals,
  Call,
  EffectOutcome,
  EffectStatus,
  Ledger,
  Safeguards,
} from "./types.js";

/** Says that an outside call certainly had no effect: it was refused, or never left. */
export class NotPerformedError extends ServiceError {}

type GuardedCall = Call & Safeguards;
type Act<T> = (context: { idempotencyKey: string }) => Promise<T>;
type Ending = { status: EffectStatus } & Pick<CallBody, "result" | "error" | "errorCode">;

const SETTLED_AS = { happened: "done", retry: "retry", abandon: "failed" } as const;

export function createLedger(deps: RunsDeps, approvals: Approvals): Ledger {
  const { store, runtime } = deps;
  const table = effectTable(deps);
  const inFlight = new Map<string, Promise<EffectOutcome<unknown>>>();
  const running = () => ({ status: "running", alive_until: runtime.now() + LEASE_MS }) as const;
  const describe = async (row: EffectRow) => describeCall(await ownerOf(deps, row), row);

  /** The record at this place, or an unsettled one of the same call under another name. */
  async function earlierRecord(tx: Tx, call: Call): Promise<EffectRow | undefined> {
    const { run, name } = call;
    const digest = digestOf(deps, call);
    const [here] = await table.find(tx, { run, name, recovered: 0 });
    if (here && here.digest !== digest) {
      const problem = `${name} of ${run} has already been recorded with other arguments.`;
      throw new ConflictError("call_changed", problem);
    }
    return (
      here ??
      (await table.find(tx, { run, digest, recovered: 0 })).find((row) => row.status === "unknown")
    );
  }

  /** The approval that keeps the call from being made. One that is given is spent here. */
  async function missingApproval(
    tx: Tx,
    call: GuardedCall,
    isRetry: boolean,
  ): Promise<Approval | undefined> {
    const spendOrAsk = async (asking: Call) =>
      (await approvals.use(tx, asking)) ? undefined : approvals.request(tx, asking);
    if (!call.clear) return call.needsApproval && !isRetry ? spendOrAsk(call) : undefined;

    // Once a person has been asked, their answer counts, though the rule may no longer hold.
    const asked = await approvals.at(tx, call);
    if (asked?.status === "withdrawn" || asked?.status === "refused") return asked;
    const basis = await call.clear(tx);
    if (isRetry && asked?.status === "used") return undefined;
    return basis || asked ? spendOrAsk({ ...call, basis }) : undefined;
  }

  /** Returns the row if the call is to be made now, and otherwise the reason why not. */
  async function begin<T>(
    tx: Tx,
    call: GuardedCall,
  ): Promise<EffectRow | { stop: EffectOutcome<T> }> {
    const fresh = () => ({
      ...callRow(deps, "effect", call),
      ...running(),
      awaited: 0,
      recovered: 0,
    });
    const earlier = (await earlierRecord(tx, call)) ?? (await holdIfRepeat(deps, tx, call, fresh));
    if (earlier?.status === "running") await table.change(tx, earlier, { awaited: 1 });
    if (earlier && earlier.status !== "retry") return { stop: outcomeOf(call.customer, earlier) };
    const approval = await missingApproval(tx, call, earlier !== undefined);
    if (approval) {
      const status = approval.status === "pending" ? "awaiting_approval" : "refused";
      return { stop: { status, approval } };
    }
    const row = earlier ? await table.change(tx, earlier, running()) : fresh();
    if (!earlier) await tx.insertInto("effects").values(row).execute();
    await logCall(deps, tx, call.customer, row);
    return row;
  }

  async function make<T>({ id }: EffectRow, act: Act<T>): Promise<Ending> {
    const stillRunning = (tx: Tx) =>
      tx
        .updateTable("effects")
        .set(running())
        .where((eb) => eb.and({ id, status: "running" }))
        .execute();
    const heartbeat = setInterval(() => {
      store.write(stillRunning).catch((error) => {
        runtime.log.warn({ id, error: failureText(error) }, "ledger entry not renewed");
      });
    }, RENEW_MS).unref();
    try {
      const result = await act({ idempotencyKey: id });
      return { status: "done", result, error: undefined, errorCode: undefined };
    } catch (error) {
      const status = statusAfter(error);
      const { code, message } = reportOf(error);
      return { status, error: message, errorCode: status === "unknown" ? undefined : code };
    } finally {
      clearInterval(heartbeat);
    }
  }

  async function finish<T>(
    tx: Tx,
    started: EffectRow,
    { status, ...body }: Ending,
  ): Promise<EffectOutcome<T>> {
    const [row] = await table.find(tx, { id: started.id });
    if (!row) throw whyGone(started);
    const owner = await ownerOf(deps, row);
    // The customer was erased meanwhile, so the nameless record must not gain their result.
    const kept = started.customer_id && !owner ? {} : body;
    // A person may have settled it meanwhile. Only the news that it did happen overrules them.
    const settled = row.status !== "running" && row.status !== "unknown";
    if (settled && status !== "done") return outcomeOf(owner, row);
    const ended = await table.change(tx, row, {
      status,
      body: amendBody(owner, row, kept),
      awaited: 0,
    });
    await logCall(deps, tx, owner, ended);
    if (status === "unknown") await store.signal(tx, DECISIONS_TOPIC);
    else if (row.awaited) await resumeRun(deps, tx, row);
    return outcomeOf(owner, ended);
  }

  async function perform<T>(call: GuardedCall, act: Act<T>): Promise<EffectOutcome<T>> {
    const begun = await store.write((tx) => begin<T>(tx, call));
    if ("stop" in begun) return begun.stop;
    const ending = await make(begun, act);
    const outcome = await store.write((tx) => finish<T>(tx, begun, ending));
    // Throws if they were erased meanwhile, which ends the run.
    if (call.customer) await deps.customers.require(call.customer.id);
    return outcome;
  }

  /** A replay in this process joins the call under way, but an error is the first caller's own. */
  function performOrJoin<T>(call: GuardedCall, act: Act<T>): Promise<EffectOutcome<T>> {
    const key = JSON.stringify([call.name, call.customer?.id, digestOf(deps, call)]);
    const underWay = inFlight.get(key) as Promise<EffectOutcome<T>> | undefined;
    if (underWay) return underWay.catch(() => performOrJoin(call, act));
    const outcome = perform(call, act).finally(() => inFlight.delete(key));
    inFlight.set(key, outcome);
    return outcome;
  }

  return {
    perform: performOrJoin,

    settle: (id, { outcome, by, note }) =>
      store.write(async (tx) => {
        const [row] = await table.find(tx, { id });
        if (!row) throw new NotFoundError("effect_not_found", `The ledger has no entry ${id}.`);
        if (row.status !== "unknown") {
          throw new ConflictError(
            "already_settled",
            `This call's status is ${row.status}, not unknown.`,
          );
        }
        const owner = await ownerOf(deps, row);
        if (outcome === "retry" && openBody<CallBody>(owner, row).args === null)
          throw cannotRetry();
        const error = outcome === "abandon" ? `${by} found that it had not happened.` : undefined;
        const body = amendBody(owner, row, { decision: { by, note, at: runtime.now() }, error });
        const settled = await table.change(tx, row, {
          status: SETTLED_AS[outcome],
          body,
          awaited: 0,
        });
        await logCall(deps, tx, owner, settled);
        await resumeRun(deps, tx, row);
        return describeCall(owner, settled);
      }),

    async get(id) {
      const [row] = await table.find(store.db, { id });
      return row && describe(row);
    },

    list: async (filter = {}) => Promise.all((await table.page(store.db, filter)).map(describe)),
  };
}

function whyGone({ customer_id, run }: EffectRow): NotFoundError {
  if (customer_id) return new CustomerErasedError(customer_id);
  return new NotFoundError("run_discarded", `The run ${run} was deleted.`);
}

function cannotRetry(): ConflictError {
  return new ConflictError("arguments_gone", "This call's arguments are no longer kept.", {
    fix: "Settle it as happened, or abandon it and do it yourself.",
  });
}

function statusAfter(error: unknown): EffectStatus {
  if (!(error instanceof NotPerformedError || error instanceof InputError)) return "unknown";
  return error.retryable ? "retry" : "failed";
}

function outcomeOf<T>(owner: Customer | undefined, row: EffectRow): EffectOutcome<T> {
  const effect = describeCall(owner, row);
  const { status, error = "It did not happen.", result = null } = effect;
  if (status === "done") return { status, result: result as T | null, effect };
  if (status === "running" || status === "unknown") return { status: "unknown", effect };
  return { status: "failed", error, retryable: status === "retry", effect };
}
