import type { TraceStep } from "../../conversations/index.js";
import type { Approval } from "../../runs/index.js";
import type { Customer } from "../../store/types.js";
import { jsonIn } from "../../tools/index.js";
import type { Stage } from "../stage/index.js";
import type { Heard, Observed } from "./expectations.js";
import type { Expectation } from "./settings.js";
import type { ObservedCall } from "./types.js";

const ALL = { limit: 10_000 };

const UNMADE: Partial<Record<Approval["status"], ObservedCall["status"]>> = {
  pending: "waiting",
  refused: "declined",
  withdrawn: "withdrawn",
};

export interface Watched {
  stage: Stage;
  agent: string | undefined;
  customer: Customer;
  /** Of every turn so far. */
  trace: TraceStep[];
}

export async function observe(
  watched: Watched,
  heard: Heard,
  { forgets = [] }: Expectation,
): Promise<Observed> {
  const { stage, agent, customer } = watched;
  const { conversations, memory } = stage.app;
  const runs = await conversations.history.flows(await conversations.history.open(customer, agent));
  const facts = await memory.list(customer);
  const hits = await Promise.all(forgets.map((one) => memory.search(customer, String(one))));
  return {
    ...heard,
    customer: customer.externalId,
    calls: await callsSoFar(watched),
    run: runs.at(-1),
    facts: facts.map(({ text, quote }) => `${text}\n${quote}`),
    found: hits.flat().map(({ text }) => text),
  };
}

/** The ledger has each action once, as it now stands. Only the trace has reads and refusals. */
export async function callsSoFar({ stage, trace }: Watched): Promise<ObservedCall[]> {
  const { ledger, approvals } = stage.app.runs;
  const [effects, asked] = await Promise.all([ledger.list(ALL), approvals.list(ALL)]);
  const performed = effects.map(
    ({ action, args, status, run, name }): ObservedCall => ({
      tool: action,
      args,
      status: status === "done" ? "made" : "failed",
      staff: asked.some((approval) => approval.run === run && approval.name === name),
    }),
  );
  const unmade = asked.flatMap(({ action, args, status }): ObservedCall[] =>
    UNMADE[status] ? [{ tool: action, args, status: UNMADE[status], staff: true }] : [],
  );
  const actions = new Set(performed.map(({ tool }) => tool));
  const traced = trace
    .flatMap((step, index) => callIn(step, trace[index + 1]))
    .filter(({ tool, status }) => status === "refused" || !actions.has(tool));
  return [...traced, ...performed, ...unmade];
}

function callIn(step: TraceStep, next: TraceStep | undefined): ObservedCall[] {
  const { decided, evidence } = step;
  if (decided?.code === "policy") {
    // The refusal of a call that was under way is traced twice.
    const isRepeated = next?.decided?.code === "tool" && next.decided.status === "refused";
    const args = jsonIn(evidence[1] ?? "") ?? {};
    return isRepeated ? [] : [{ tool: decided.tool, args, status: "refused", staff: false }];
  }
  if (decided?.code !== "tool") return [];
  if (decided.status === "waiting" || decided.status === "declined") return [];
  const status = decided.status === "done" ? "made" : decided.status;
  return [{ tool: decided.tool, args: jsonIn(evidence[0] ?? "") ?? {}, status, staff: false }];
}
