import type { Reply, TurnContext } from "../turn/context.js";
import { Advance } from "./advance.js";
import { newRun, obey, openRun } from "./machine.js";
import { proposeStart } from "./reading/proposals.js";
import { type FlowReading, NO_FLOW } from "./reading/read.js";
import { readSlots } from "./reading/slots.js";
import type { Flow } from "./settings.js";
import { isReturning, momentOf, runsOf, voiceOf } from "./situation.js";
import type { Command, FlowQuestion, FlowRun } from "./types.js";
import { isValid } from "./values.js";

const MISSES_THAT_BRING_A_PERSON = 3;

/** Carries out what a message told a flow, and words the flow's next step. */
export async function stepFlow(turn: TurnContext, reading: FlowReading): Promise<Reply> {
  const { offer } = reading;
  const commands: Command[] = offer ? [{ kind: "start", flow: offer }] : reading.commands;
  const [first] = commands;
  const { flow, run } = addressed(turn, first);
  const { say } = voiceOf(turn, flow);
  if (first?.kind === "cancel") return cancel(turn, flow, run, first.sure);
  if (run.waiting) return { outcome: "answered", text: say("flowStillWaiting") };
  if (first?.kind === "deny") return askAbout(run.flow, "change", say("flowWhatToChange"));

  const missed = commands.every(({ kind }) => kind === "invalid");
  const before = { ...run, misses: missed ? run.misses + 1 : 0, asides: 0 };
  if (before.misses >= MISSES_THAT_BRING_A_PERSON) return new Advance(turn, flow, before).giveUp();
  const from = turn.messages.map(({ id }) => id);
  const accepted = await acceptable(turn, flow, run, commands);
  const after = accepted.reduce((now, command) => obey(flow, now, command, from), before);
  const isNew = !runsOf(turn).includes(run);
  const opening = [
    ...(isNew ? [say("flowBegun")] : []),
    ...(reading.tooLate ? [say("flowTooLate")] : []),
    ...(reading.unclear ? [say("flowUnclear")] : []),
    ...(isReturning(turn) && run.revision > 0 ? [say("flowWelcomeBack")] : []),
    ...accepted.flatMap((command) => remarkOn(turn, flow, command, run, after)),
  ];
  const reply = await new Advance(turn, flow, after, opening).go();
  // A yes that has only reached the staff can still be taken back.
  const onlyWaits =
    reading.tooLate && reply.flows?.some(({ id, waiting }) => id === run.id && waiting);
  return onlyWaits && (await turn.actions.withdraw(turn, run))
    ? cancel(turn, flow, run, true)
    : reply;
}

/** Lets the chat model start a flow, for a request that would otherwise go unmet. */
export async function startProposedFlow(turn: TurnContext): Promise<Reply | undefined> {
  const name = await proposeStart(turn);
  const flow = name && turn.agent.flows[name];
  if (!flow) return undefined;
  const asking = { flow, slots: {}, asked: [], attentive: true, correcting: false };
  const values = readSlots(turn.text, { ...asking, moment: momentOf(turn) });
  return stepFlow(turn, { ...NO_FLOW, commands: [{ kind: "start", flow: name }, ...values] });
}

export function askAbout(flow: string, about: FlowQuestion["about"], text: string): Reply {
  return { outcome: "asked", text, awaiting: { kind: "flow", flow, about } };
}

function addressed(turn: TurnContext, command: Command | undefined): { flow: Flow; run: FlowRun } {
  const runs = runsOf(turn);
  const name = command && "flow" in command ? command.flow : openRun(runs)?.flow;
  const flow = name && turn.agent.flows[name];
  if (!flow) throw new Error("A flow's command was read where there is no flow.");
  const run = runs.find((one) => one.flow === name) ?? newRun(turn.runtime.id("flow"), name);
  return { flow, run };
}

/** Time may have spoilt a value, such as a date that has passed, and then no yes can stand. */
async function acceptable(
  turn: TurnContext,
  flow: Flow,
  run: FlowRun,
  commands: Command[],
): Promise<Command[]> {
  const confirms = commands[0]?.kind === "confirm";
  if (confirms && (await turn.actions.hasYes(run))) return commands;
  const spoilt = Object.entries(run.slots).flatMap(([name, { value, locked }]): Command[] => {
    const slot = flow.slots[name];
    if (!slot || locked || isValid(slot, value, momentOf(turn))) return [];
    const replaced = commands.some((one) => one.kind === "set" && one.slot === name);
    return replaced
      ? []
      : [
          { kind: "invalid", slot: name },
          { kind: "clear", slot: name },
        ];
  });
  if (!confirms) return [...spoilt, ...commands];
  return spoilt.length === 0 && (await turn.actions.recordYes(turn, run)) ? commands : spoilt;
}

function remarkOn(
  turn: TurnContext,
  flow: Flow,
  command: Command,
  before: FlowRun,
  after: FlowRun,
): string[] {
  const slot = "slot" in command ? flow.slots[command.slot] : undefined;
  if (!slot) return [];
  const { say, word } = voiceOf(turn, flow);
  const label = word(slot.label, after);
  if (command.kind === "invalid") {
    return [slot.invalid ? word(slot.invalid, after) : say("flowInvalid", { label })];
  }
  if (command.kind !== "set") return [];
  const old = before.slots[command.slot];
  if (!old || old.value === command.value) return [];
  return [say("flowChanged", { label, value: word(`{${command.slot}}`, after) })];
}

async function cancel(turn: TurnContext, flow: Flow, run: FlowRun, sure: boolean): Promise<Reply> {
  const { say } = voiceOf(turn, flow);
  if (!sure) return askAbout(run.flow, "cancel", say("flowAskCancel"));
  if (run.waiting && !(await turn.actions.withdraw(turn, run))) {
    return { outcome: "answered", text: say("flowTooLate") };
  }
  turn.trace.note("flow", { decision: `${run.flow} cancelled` });
  const flows = runsOf(turn).filter(({ id }) => id !== run.id);
  return { outcome: "answered", text: say("flowCancelled"), flows };
}
