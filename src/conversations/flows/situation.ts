import { type Moment, type Wording, wordingIn } from "../../text/index.js";
import type { TurnContext } from "../turn/context.js";
import type { PhraseName } from "../turn/phrases.js";
import { scopeOf, valueAt } from "./scope.js";
import type { Flow } from "./settings.js";
import { PLACEHOLDER } from "./steps.js";
import type { FlowRun, Identity } from "./types.js";
import { showValue } from "./values.js";

const ABSENCE_MS = 6 * 3_600_000;

/** Without those whose flow has left the agent's file. */
export function runsOf({ state, agent }: TurnContext): FlowRun[] {
  return state.flows.filter(({ flow }) => Object.hasOwn(agent.flows, flow));
}

export function identityOf({ customer, role }: TurnContext): Identity {
  return { id: customer?.externalId ?? "", verified: role !== null, role };
}

export function momentOf({ runtime, timeZone }: TurnContext): Moment {
  return { now: runtime.now(), timeZone: timeZone() };
}

export function isReturning({ runtime, state }: TurnContext): boolean {
  return state.lastTurnAt !== null && runtime.now() - state.lastTurnAt > ABSENCE_MS;
}

/** Speaks of one flow in the customer's language and script. */
export interface Voice {
  say(phrase: PhraseName, values?: Record<string, string>): string;
  /** The team's own wording, with the run's values in it. */
  word(wording: Wording, run: FlowRun): string;
}

export function voiceOf(turn: TurnContext, flow: Flow): Voice {
  const { phrases, language } = turn;
  const written = (wording: Wording): string => phrases.script(wordingIn(wording, language));
  const show = (run: FlowRun, path: string): string => {
    const [slot, value] = [flow.slots[path], run.slots[path]?.value];
    if (typeof value === "boolean") return phrases.say(value ? "yes" : "no");
    if (!slot || value === undefined) {
      return String(valueAt(scopeOf(run, identityOf(turn)), path) ?? "?");
    }
    const shown = showValue(slot, value, language);
    return slot.type === "text" ? shown : phrases.script(shown);
  };
  return {
    say: (phrase, values) => phrases.say(phrase, { title: written(flow.title), ...values }),
    word: (wording, run) => written(wording).replace(PLACEHOLDER, (_, path) => show(run, path)),
  };
}

/** The run in a line, for memory's search and for the prompt of an answer on the side. */
export function describeRun({ agent, language }: TurnContext, run: FlowRun): string {
  const values = Object.entries(run.slots).map(([name, { value }]) => `${name}: ${value}`);
  return [wordingIn(agent.flows[run.flow]?.title ?? run.flow, language), ...values].join(", ");
}
