import type { Tx } from "../../store/types.js";
import { type CallOutcome, hasEffect, isRefusal, type ToolResult } from "../../tools/index.js";
import { totalsNamedIn, totalsOf } from "../policies/totals.js";
import { callTool } from "./call-tool.js";
import {
  type ActionContext,
  judge,
  type ProposedCall,
  precheck,
  Refusal,
  readScope,
  sourcesIn,
  withTotal,
} from "./clearance.js";

export const RESUME_JOB = "conversations.resume";

export type ResumePayload = { customer: string; conversation: string; run: string };

/** What became of a call. Only `done` changed anything, and `waiting` for its outcome may have. */
export type Outcome =
  | { status: "done"; result: ToolResult }
  | { status: "waiting"; on: "approval" | "outcome" }
  /** By staff, or because the customer withdrew it. */
  | { status: "declined"; by: "staff" | "customer"; result: ToolResult }
  | { status: "refused"; refusal: Refusal }
  /** `byService` tells the service's own no from an outage. */
  | { status: "failed"; byService: boolean; result: ToolResult };

/** Whether a call must go through the ledger, and so be undertaken first. */
export function needsLedger({ tool, policy }: Pick<ProposedCall, "tool" | "policy">): boolean {
  return hasEffect(tool) || policy.confirm !== undefined || policy.approvals.length > 0;
}

/** A call that changes nothing. Its policy may still keep one customer from another's order. */
export function lookUp(context: ActionContext, call: ProposedCall): Promise<Outcome> {
  const { signal } = context;
  return traced(context, call, async () => {
    if (call.policy.requirements.length > 0) await precheck(context, call);
    const options = { place: call.place, signal, needsApproval: false };
    return callTool(context, call.tool, call.args, options);
  });
}

/**
 * The one way in which a conversation changes anything, for a flow as for a model. Performing it
 * again gives the recorded outcome, or goes on where staff have decided.
 */
export function perform(
  context: ActionContext,
  call: ProposedCall,
  summary: string,
): Promise<Outcome> {
  const { services, customer, conversation } = context;
  const { tool, args, policy, place } = call;
  const payload: ResumePayload = { customer: customer?.id ?? "", conversation, run: place.run };
  const amounts = totalsNamedIn(sourcesIn(policy), totalsOf([args]));
  const linkedTo = Object.keys(amounts).length > 0 && context.identity.email;
  return traced(context, call, async () => {
    // A refusal counts only if the ledger finds that the call has not been made already.
    const read = await readScope(context, call).catch(keepRefusal);
    const clear = async (tx: Tx) => {
      // The turn that replaced this one may already have told the customer that it was not done.
      await context.requireCurrent(tx);
      if (read instanceof Refusal) throw read;
      if (customer && linkedTo) await services.runs.totals.link(tx, customer, linkedTo);
      return judge(context, call, await withTotal(context, tx, call, read));
    };
    const options = { place, summary, amounts, clear, resume: { job: RESUME_JOB, payload } };
    return callTool(context, tool, args, options).catch(async (error) => {
      // An approval that can no longer be used must not count towards a total.
      if (error instanceof Refusal) await withdrawApproval(context, place.run);
      throw error;
    });
  });
}

export function withdrawApproval(context: ActionContext, run: string): Promise<void> {
  const { store, runs } = context.services;
  return store.write(async (tx) => {
    await context.requireCurrent(tx);
    await runs.approvals.withdraw(tx, run);
  });
}

export function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Traces the refusal, and tells staff why where the policy could not be evaluated. */
export function refused(
  context: ActionContext,
  call: Pick<ProposedCall, "tool" | "args">,
  refusal: Refusal,
): Outcome {
  const tool = call.tool.name;
  const { because, detail } = refusal;
  context.trace.note("policy", {
    decision: `${tool} refused`,
    decided: { code: "policy", tool, because },
    evidence: [detail, JSON.stringify(call.args ?? {})],
  });
  const text = `${tool} was refused, because its policy could not be evaluated. ${detail}`;
  const isNew = !context.progress.notes.some((note) => note.text === text);
  if (isNew && (because === "broken" || because === "missing")) {
    context.progress.notes.push({ text, needsPerson: because === "broken" });
  }
  return { status: "refused", refusal };
}

async function traced(
  context: ActionContext,
  { tool, args }: ProposedCall,
  call: () => Promise<CallOutcome>,
): Promise<Outcome> {
  const attempt = () =>
    call().then(outcomeOf, (error) => refused(context, { tool, args }, keepRefusal(error)));
  return context.trace.stage("tool", attempt, (outcome) => ({
    decision: `${tool.name}: ${outcome.status}`,
    decided: { code: "tool", tool: tool.name, status: outcome.status },
    quotes: argumentLines(args),
    evidence: [JSON.stringify(args), ...(outcome.status === "failed" ? [outcome.result.text] : [])],
  }));
}

/** One line a value, such as `items.0.size: M`. */
function argumentLines(value: unknown, path: string[] = []): string[] {
  if (typeof value !== "object" || value === null) return [`${path.join(".")}: ${value}`];
  return Object.entries(value).flatMap(([name, inner]) => argumentLines(inner, [...path, name]));
}

function outcomeOf(outcome: CallOutcome): Outcome {
  if (outcome.status === "waiting") {
    return { status: "waiting", on: outcome.wait.kind === "approval" ? "approval" : "outcome" };
  }
  const { result } = outcome;
  const code = result.error?.code;
  if (result.ok) return { status: "done", result };
  if (code === "refused") return { status: "declined", by: "staff", result };
  if (code === "withdrawn") return { status: "declined", by: "customer", result };
  return { status: "failed", byService: isRefusal(result), result };
}
