import { HOUR_MS } from "../../durations.js";
import type { TurnContext } from "../context.js";
import { answer, type Spoken } from "../reply/reply.js";
import { obey } from "./machine.js";
import type { Flow } from "./settings.js";
import { describeRun, runsOf, voiceOf } from "./situation.js";
import type { Command, FlowRun } from "./types.js";

const JUST_NOW_MS = HOUR_MS;

/** The request that the customer confirmed a moment ago, whether it is done or waits for staff. */
export function lastRequest(turn: TurnContext): FlowRun | undefined {
  const { endedFlow } = turn.progress;
  const isRecent = turn.services.runtime.now() - (endedFlow?.endedAt ?? 0) < JUST_NOW_MS;
  return (isRecent && endedFlow) || runsOf(turn).findLast(({ waiting }) => waiting);
}

/** The run as it was before any action used its values. */
export function unlocked(run: FlowRun): FlowRun {
  const slots = Object.entries(run.slots).map(([name, { value, from }]) => [name, { value, from }]);
  return { ...run, slots: Object.fromEntries(slots) };
}

/** What has been done cannot be amended here, so staff are told what the customer now wants. */
export function passChangeToStaff(
  turn: TurnContext,
  flow: Flow,
  run: FlowRun,
  changes: Command[],
): Spoken {
  const { say, word } = voiceOf(turn, flow);
  const wanted = changes.reduce((now, change) => obey(flow, now, change, []), unlocked(run));
  const changed = changes.flatMap((change) => {
    const slot = change.kind === "set" && flow.slots[change.slot];
    if (!slot) return [];
    return say("flowChange", {
      label: word(slot.label, wanted),
      value: word(`{${change.slot}}`, wanted),
    });
  });
  const summary =
    changed.length > 0 ? `They now want: ${describeRun(turn, wanted)}` : "See their last message.";
  const text = `The customer wants to change or undo what they confirmed: ${describeRun(turn, run)}\n${summary}`;
  turn.progress.notes.push({ text, needsPerson: true, amends: run.id });
  turn.trace.note("flow", {
    decision: `${run.flow} change passed to staff`,
    decided: { code: "flow", flow: run.flow, state: "amended" },
  });
  const echoes = changes.flatMap((change) =>
    change.kind === "set" && flow.slots[change.slot]?.type === "text" ? String(change.value) : [],
  );
  return { ...answer(turn.phrases.join(say("flowChangePassed"), ...changed)), echoes };
}
