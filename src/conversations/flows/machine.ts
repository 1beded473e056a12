import type { Wording } from "../../text/index.js";
import type { Identity } from "../actions/types.js";
import { holds, scopeOf } from "./scope.js";
import type { ActionStep, Flow, LookupStep, Step } from "./settings.js";
import { failureTarget, indexOf, isAction, nameOf } from "./steps.js";
import type { Command, Filled, FlowRun } from "./types.js";

/** What stops the walk. `slots` are the missing ones of a step; the first is asked for. */
export type Need =
  | { kind: "slots"; slots: string[] }
  | { kind: "confirm"; text: Wording }
  | { kind: "say"; text: Wording; index: number }
  | { kind: "lookup"; step: LookupStep }
  | { kind: "action"; step: ActionStep }
  | { kind: "end"; text?: Wording }
  /** A step failed with nowhere to go, or the flow was edited from under the run. */
  | { kind: "stuck" };

export function newRun(id: string, flow: string): FlowRun {
  return {
    id,
    flow,
    slots: {},
    results: {},
    failed: [],
    after: null,
    confirmed: 0,
    revision: 0,
    said: [],
    waiting: false,
    misses: 0,
    asides: 0,
  };
}

/** Walks the steps to the first that needs something. */
export function needOf(flow: Flow, run: FlowRun, customer: Identity): Need {
  const scope = scopeOf(run, customer);
  let confirmations = run.confirmed;
  let index = run.after === null ? 0 : following(flow, run, lastActionIndex(flow, run));
  for (let step = flow.steps[index]; step; step = flow.steps[index]) {
    if ("confirm" in step && confirmations-- <= 0) return { kind: "confirm", text: step.confirm };
    const need = needAt(step, index, run);
    if (need) return need;
    const jumps = "goto" in step && holds(step.if ?? {}, scope);
    index = jumps && "goto" in step ? indexOf(flow, step.goto) : following(flow, run, index);
  }
  return { kind: index < 0 ? "stuck" : "end" };
}

function needAt(step: Step, index: number, run: FlowRun): Need | undefined {
  if ("collect" in step) {
    const slots = step.collect.filter((name) => !Object.hasOwn(run.slots, name));
    return slots.length > 0 ? { kind: "slots", slots } : undefined;
  }
  if ("say" in step && !run.said.includes(index)) return { kind: "say", text: step.say, index };
  if ("lookup" in step && !Object.hasOwn(run.results, nameOf(step)))
    return { kind: "lookup", step };
  if (isAction(step)) return { kind: "action", step };
  return "end" in step ? { kind: "end", text: step.end } : undefined;
}

function following(flow: Flow, run: FlowRun, index: number): number {
  const step = flow.steps[index];
  if (!step) return -1;
  const failed = (isAction(step) || "lookup" in step) && run.failed.includes(nameOf(step));
  return failed ? indexOf(flow, failureTarget(step)) : index + 1;
}

function lastActionIndex({ steps }: Flow, { after }: FlowRun): number {
  return steps.findIndex((step) => isAction(step) && nameOf(step) === after);
}

/** `from` is the messages that gave the command. */
export function obey(flow: Flow, run: FlowRun, command: Command, from: string[]): FlowRun {
  if (command.kind === "confirm") {
    return { ...run, confirmed: run.confirmed + 1, revision: run.revision + 1 };
  }
  if (command.kind !== "set" && command.kind !== "clear") return run;
  const { [command.slot]: before, ...others } = run.slots;
  if (before?.locked) return run;
  if (command.kind === "clear") return withSlots(flow, run, others);
  if (before?.value === command.value) return run;
  return withSlots(flow, run, { ...others, [command.slot]: { value: command.value, from } });
}

/** A yes and a lookup were about the old values, so they go. */
function withSlots(flow: Flow, run: FlowRun, slots: Record<string, Filled>): FlowRun {
  const stale = flow.steps
    .slice(lastActionIndex(flow, run) + 1)
    .flatMap((step) => ("lookup" in step ? nameOf(step) : []));
  const results = Object.entries(run.results).filter(([name]) => !stale.includes(name));
  return {
    ...run,
    slots,
    results: Object.fromEntries(results),
    failed: run.failed.filter((name) => !stale.includes(name)),
    confirmed: 0,
    revision: run.revision + 1,
  };
}

export interface Result {
  ok: boolean;
  /** What the tool gave, or why it failed. */
  value: unknown;
}

export function afterStep(run: FlowRun, step: ActionStep | LookupStep, result: Result): FlowRun {
  const name = nameOf(step);
  const recorded = {
    ...run,
    results: { ...run.results, [name]: result.value ?? null },
    failed: result.ok ? run.failed : [...run.failed, name],
  };
  if ("lookup" in step) return recorded;
  const locked = Object.entries(run.slots).map(([slot, one]) => [slot, { ...one, locked: true }]);
  return {
    ...recorded,
    slots: Object.fromEntries(locked),
    after: name,
    confirmed: 0,
    waiting: false,
  };
}

/** A run that has acted, waits to, or is `due` to, cannot ask again for what it loses, so it ends. */
export function forgetIn(runs: FlowRun[], messageIds: string[], due: string[]): FlowRun[] {
  const gone = new Set(messageIds);
  return runs.flatMap((run) => {
    const kept = Object.entries(run.slots).filter(
      ([, { from }]) => !from.some((id) => gone.has(id)),
    );
    if (kept.length === Object.keys(run.slots).length) return run;
    if (run.waiting || run.after !== null || due.includes(run.id)) return [];
    const { id, flow, revision, said } = run;
    return { ...newRun(id, flow), slots: Object.fromEntries(kept), revision: revision + 1, said };
  });
}

/** The run that the customer's messages go to: the latest that waits for no person. */
export function openRun(runs: FlowRun[]): FlowRun | undefined {
  return runs.findLast(({ waiting }) => !waiting);
}
