import { z } from "zod";
import type { Effect, Place } from "../../runs/index.js";
import { wordingIn } from "../../text/index.js";
import { defineTool, type Tool } from "../../tools/index.js";
import { type ProposedCall, precheck, type Refusal } from "../actions/clearance.js";
import { keepRefusal, lookUp, type Outcome, perform, refused } from "../actions/perform.js";
import { proposeCall } from "../actions/propose.js";
import { record } from "../actions/records.js";
import { toolNamed } from "../actions/requests.js";
import type { TurnContext } from "../context.js";
import { defaultPolicy } from "../policies/policy.js";
import { moneyOf } from "./filing.js";
import { policyOfStep } from "./rules.js";
import { fillArgs, scopeOf } from "./scope.js";
import type { ActionStep, Flow, LookupStep } from "./settings.js";
import { voiceOf } from "./situation.js";
import { nameOf } from "./steps.js";
import type { FlowRun } from "./types.js";

/** A run and its flow, at one of its steps. */
interface At<Step> {
  flow: Flow;
  run: FlowRun;
  step: Step;
}

export async function lookUpStep(
  turn: TurnContext,
  { run, step }: At<LookupStep>,
): Promise<Outcome> {
  const tool = await toolNamed(turn, step.lookup);
  if (tool?.risk !== "read") return failed(`${step.lookup} is no tool that only reads.`);
  const args = fillArgs(step.args, scopeOf(run, turn.identity));
  const call = proposeCall(
    turn,
    tool,
    args,
    placeOf(turn, run, turn.services.runtime.id("lookup")),
  );
  if ("failure" in call) return failed(call.failure.text);
  const outcome = await lookUp(turn, call);
  record(turn, { ...call, policy: defaultPolicy(false) }, outcome);
  return outcome;
}

/** Why the action that a confirmation leads to would be refused, so that nobody is asked in vain. */
export async function refusalOf(
  turn: TurnContext,
  at: At<ActionStep>,
): Promise<Refusal | undefined> {
  const call = await callOf(turn, at);
  if ("status" in call) return undefined;
  const refusal = await precheck(turn, call).then(() => undefined, keepRefusal);
  if (refusal) refused(turn, call, refusal);
  return refusal;
}

export async function actOnStep(turn: TurnContext, at: At<ActionStep>): Promise<Outcome> {
  const { flow, run, step } = at;
  const effects = await turn.services.runs.ledger.list({ run: run.id });
  const earlier = effects.find(({ name }) => name === nameOf(step));
  // Forgetting blanks a record's arguments, and the ledger would then see another call.
  if (earlier?.args === null) return outcomeOfForgotten(earlier);
  // An interrupted turn may have gone on to the step for this one's failure. Both must not be made.
  const wentOn = effects.some((each) => each !== earlier && !Object.hasOwn(run.results, each.name));
  if (wentOn && (!earlier || earlier.status === "retry")) return failed("It was not done.");
  const call = await callOf(turn, at);
  if ("status" in call) return call;

  await turn.undertake([{ flow: run }]);
  const doubt = step.verified && !turn.identity.verified ? " (identity not verified)" : "";
  const summary = `${wordingIn(flow.title, turn.agent.language)}: ${turn.identity.id}${doubt}`;
  const outcome = await perform(turn, call, summary);
  record(turn, call, outcome);
  return outcome;
}

async function callOf(turn: TurnContext, at: At<ActionStep>): Promise<ProposedCall | Outcome> {
  const { flow, run, step } = at;
  const values = scopeOf(run, turn.identity);
  const tool = "call" in step ? await toolNamed(turn, step.call) : deskTool(turn, { ...at, step });
  if (!tool) return failed(`${nameOf(step)} is not available.`);
  const slots = Object.entries(run.slots).map(([name, { value }]) => [name, value]);
  const args = "call" in step ? fillArgs(step.args, values) : Object.fromEntries(slots);
  // The team wrote this step, so the customer's yes is enough where the tool has no policy.
  const trusted = { ...tool, needsApproval: false };
  const call = proposeCall(turn, trusted, args, placeOf(turn, run, nameOf(step)));
  if ("failure" in call) return failed(call.failure.text);
  const base = "call" in step ? call.policy : defaultPolicy(false);
  return {
    ...call,
    policy: policyOfStep(base, flow, step, values),
    money: moneyOf(flow, run, step),
  };
}

/** Filing a request is a call like any other, so it is approved and recorded in the same way. */
function deskTool(
  turn: TurnContext,
  { flow, run, step }: At<Extract<ActionStep, { desk: unknown }>>,
): Tool {
  return defineTool({
    name: run.flow,
    manual: { purpose: "Sends the request to staff, for a person to carry out.", errors: [] },
    schema: z.record(z.string(), z.unknown()),
    risk: "write",
    rate: Infinity,
    run: async () => voiceOf(turn, flow).word(step.desk, run),
  });
}

function placeOf({ customer }: TurnContext, run: FlowRun, name: string): Place {
  const messageIds = [...new Set(Object.values(run.slots).flatMap(({ from }) => from))];
  return { run: run.id, name, customer: customer ?? undefined, messageIds };
}

function failed(text: string): Outcome {
  return { status: "failed", byService: false, result: { ok: false, text } };
}

function outcomeOfForgotten({ status }: Effect): Outcome {
  if (status === "running" || status === "unknown") return { status: "waiting", on: "outcome" };
  if (status === "done") return { status: "done", result: { ok: true, text: "It was done." } };
  return failed("It was not done.");
}
