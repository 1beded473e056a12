import { InputError } from "../../errors.js";
import type { Call, Effect, Jobs, Runs } from "../../runs/index.js";
import type { Runtime } from "../../runtime.js";
import type { Store, Tx } from "../../store/types.js";
import { wordingIn } from "../../text/index.js";
import type { CallOutcome, Tool, Toolbox } from "../../tools/index.js";
import type { TurnContext } from "../turn/context.js";
import type { Result } from "./machine.js";
import { fillArgs, holds, scopeOf } from "./scope.js";
import type { ActionStep, LookupStep } from "./settings.js";
import { identityOf } from "./situation.js";
import { nameOf } from "./steps.js";
import type { FlowRun } from "./types.js";

export const RESUME_JOB = "conversations.resume-flow";
/** Long enough for the turn to commit by itself, as it nearly always does. */
const FOLLOW_UP_MS = 15_000;

export type ResumePayload = { customer: string; conversation: string; run: string };

export type Acted =
  { status: "over"; result: Result } | { status: "approval" | "unknown_outcome" | "refused" };

/** All that a flow does outside its turn's commit. Each part may run twice and do no harm. */
export class FlowActions {
  readonly #deps: { store: Store; runs: Runs; jobs: Jobs; toolbox: Toolbox; runtime: Runtime };

  constructor(deps: { store: Store; runs: Runs; jobs: Jobs; toolbox: Toolbox; runtime: Runtime }) {
    this.#deps = deps;
  }

  /**
   * The point of no return. A message that came before it keeps the yes from being recorded, and
   * the turn that a later one restarts finds the record.
   */
  recordYes(turn: TurnContext, run: FlowRun): Promise<boolean> {
    const { store, runs } = this.#deps;
    return store.write(async (tx) => {
      if (!(await isCurrent(tx, turn))) return false;
      await runs.steps.save(tx, placeOf(turn, run, yesTo(run)), true);
      await this.#followUp(tx, turn, run);
      return true;
    });
  }

  async hasYes(run: FlowRun): Promise<boolean> {
    return (await this.#deps.runs.steps.list(run.id)).some(({ name }) => name === yesTo(run));
  }

  /** False if the action has begun after all. */
  async withdraw(turn: TurnContext, run: FlowRun): Promise<boolean> {
    const { store, runs } = this.#deps;
    await store.write(async (tx) => {
      await runs.approvals.withdraw(tx, run.id);
      await this.#followUp(tx, turn, run);
    });
    const effects = await runs.ledger.list({ run: run.id });
    return effects.every(({ name }) => Object.hasOwn(run.results, name));
  }

  async lookUp(turn: TurnContext, run: FlowRun, step: LookupStep): Promise<Result> {
    const { toolbox, runtime } = this.#deps;
    const args = fillArgs(step.args, scopeOf(run, identityOf(turn)));
    const options = { place: placeOf(turn, run, runtime.id("lookup")), signal: turn.signal };
    const acted = await this.#using(turn, step.lookup, (tool) => {
      if (tool.risk === "read")
        return toolbox.call(tool, args, { ...options, needsApproval: false });
      throw new InputError("lookup_acts", `${tool.name} changes things, so it needs a \`call\`.`);
    });
    return acted.status === "over" ? acted.result : { ok: false };
  }

  /** `request` is what the desk is asked, for a step that files one. */
  async act(turn: TurnContext, run: FlowRun, step: ActionStep, request: string): Promise<Acted> {
    const { runs, toolbox } = this.#deps;
    const place = placeOf(turn, run, nameOf(step));
    const earlier = (await runs.ledger.list({ run: run.id })).find(
      ({ name }) => name === place.name,
    );
    // Forgetting blanks a record's arguments, and the ledger would then see another call.
    if (earlier?.args === null) return forgotten(earlier);
    const options = safeguardsOf(turn, run, step);
    if ("call" in step) {
      const args = fillArgs(step.args, scopeOf(run, identityOf(turn)));
      return this.#using(turn, step.call, (tool) =>
        toolbox.call(tool, args, { ...options, place }),
      );
    }
    const values = Object.entries(run.slots).map(([name, { value }]) => [name, value]);
    const call = { ...place, ...options, action: run.flow, args: Object.fromEntries(values) };
    const { status } = await runs.ledger.perform(call, async () => request);
    if (status === "awaiting_approval") return { status: "approval" };
    if (status === "unknown") return { status: "unknown_outcome" };
    return status === "refused" ? { status } : over({ ok: status === "done", value: null });
  }

  async #using(
    { trace, signal }: TurnContext,
    name: string,
    call: (tool: Tool) => Promise<CallOutcome>,
  ): Promise<Acted> {
    const failed = (why: string): Acted => {
      trace.note("tool", { decision: `${name} failed`, evidence: [why] });
      return over({ ok: false });
    };
    try {
      const [tool] = await this.#deps.toolbox.resolve([name]);
      if (!tool) return failed("It offers no tool.");
      const explain = ({ status }: CallOutcome) => ({ decision: `${name}: ${status}` });
      const outcome = await trace.stage("tool", () => call(tool), explain);
      if (outcome.status === "waiting") {
        return { status: outcome.wait.kind === "approval" ? "approval" : "unknown_outcome" };
      }
      const { ok, data, text, error } = outcome.result;
      if (ok) return over({ ok, value: data ?? text });
      return error?.code === "refused" ? { status: "refused" } : failed(text);
    } catch (error) {
      // A failure of the database leaves the outcome open, so the turn must be taken again.
      if (signal.aborted || !(error instanceof InputError)) throw error;
      return failed(error.message);
    }
  }

  /** In case the turn ends elsewhere, as when a person takes over just after the yes. */
  #followUp(tx: Tx, turn: TurnContext, run: FlowRun): Promise<void> {
    const { jobs, runtime } = this.#deps;
    return jobs.enqueue(tx, RESUME_JOB, payloadOf(turn, run), {
      runAt: runtime.now() + FOLLOW_UP_MS,
    });
  }
}

function over(result: Result): Acted {
  return { status: "over", result };
}

function forgotten({ status }: Effect): Acted {
  if (status === "running" || status === "unknown") return { status: "unknown_outcome" };
  return over({ ok: status === "done", value: null });
}

function yesTo({ revision }: FlowRun): string {
  return `yes/${revision}`;
}

function placeOf({ customer }: TurnContext, run: FlowRun, name: string) {
  const messageIds = [...new Set(Object.values(run.slots).flatMap(({ from }) => from))];
  return { run: run.id, name, customer: customer ?? undefined, messageIds };
}

function payloadOf({ customer, conversation }: TurnContext, run: FlowRun): ResumePayload {
  return { customer: customer?.id ?? "", conversation, run: run.id };
}

function safeguardsOf(
  turn: TurnContext,
  run: FlowRun,
  { verified, approval }: ActionStep,
): Pick<Call, "summary" | "resume"> & { needsApproval: boolean } {
  const customer = identityOf(turn);
  const unverified = verified && !customer.verified;
  const applies =
    typeof approval === "object" && holds(approval, scopeOf(run, customer), { unknown: true });
  const title = wordingIn(turn.agent.flows[run.flow]?.title ?? run.flow, turn.agent.language);
  return {
    needsApproval: unverified || applies || approval === true,
    summary: `${title}: ${customer.id}${unverified ? " (identity not verified)" : ""}`,
    resume: { job: RESUME_JOB, payload: payloadOf(turn, run) },
  };
}

async function isCurrent(tx: Tx, { conversation, revision }: TurnContext): Promise<boolean> {
  const row = await tx
    .selectFrom("conversations")
    .select("revision")
    .where("id", "=", conversation)
    .executeTakeFirst();
  return row?.revision === revision;
}
