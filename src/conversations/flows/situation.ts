import { type Moment, type Wording, wordingIn } from "../../text/index.js";
import type { TurnContext } from "../context.js";
import type { PhraseName } from "../reply/phrases.js";
import { showData } from "../reply/show-data.js";
import { scopeOf, valueAt } from "./scope.js";
import type { Flow } from "./settings.js";
import { PLACEHOLDER } from "./steps.js";
import type { FlowRun } from "./types.js";
import { showValue } from "./values.js";

/** Without those whose flow has left the agent's file. */
export function runsOf({ progress, agent }: Pick<TurnContext, "progress" | "agent">): FlowRun[] {
  return progress.flows.filter(({ flow }) => Object.hasOwn(agent.flows, flow));
}

export function momentOf({ services }: Pick<TurnContext, "services">): Moment {
  return { now: services.runtime.now(), timeZone: services.timeZone() };
}

/** Speaks of one flow in the customer's language and script. */
export interface Voice {
  say(phrase: PhraseName, values?: Record<string, string>): string;
  /** The team's own wording, with the run's values in it. */
  word(wording: Wording, run: FlowRun): string;
}

export function voiceOf(
  { phrases, language, identity }: Pick<TurnContext, "phrases" | "language" | "identity">,
  flow: Flow,
): Voice {
  const show = (run: FlowRun, path: string): string => {
    const [slot, value] = [flow.slots[path], run.slots[path]?.value];
    if (typeof value === "boolean") return phrases.say(value ? "yes" : "no");
    if (!slot || value === undefined) return showData(valueAt(scopeOf(run, identity), path));
    const shown = showValue(slot, value, language);
    return slot.type === "text" ? shown : phrases.script(shown);
  };
  return {
    say: (phrase, values) => phrases.say(phrase, { title: phrases.word(flow.title), ...values }),
    word: (wording, run) =>
      phrases.word(wording).replace(PLACEHOLDER, (_, path) => show(run, path)),
  };
}

/** The run in a line, for staff, for memory's search and for the model. */
export function describeRun(
  { agent, language }: Pick<TurnContext, "agent" | "language">,
  run: FlowRun,
): string {
  const values = Object.entries(run.slots).map(([name, { value }]) => `${name}: ${value}`);
  return [wordingIn(agent.flows[run.flow]?.title ?? run.flow, language), ...values].join(", ");
}
