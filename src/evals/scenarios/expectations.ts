import type { FlowRun, Turn } from "../../conversations/index.js";
import { fold, phraseMatcher } from "../../text/index.js";
import type { Expectation } from "./settings.js";

/** All that an expectation can look at, after one step. */
export interface Observed
  extends Partial<Pick<Turn, "outcome" | "intent" | "handoff" | "sources" | "notice">> {
  reply: string;
  run: FlowRun | undefined;
  calls: string[];
  facts: string[];
  /** What memory finds for the phrases that should have been forgotten. */
  found: string[];
}

type Phrase = string | number;

export function unmet(expected: Expectation, observed: Observed): string[] {
  const { outcome, intent, handoff, flow, slots = {}, notice, calls } = expected;
  const { run } = observed;
  return [
    ...differs("outcome", outcome, observed.outcome),
    ...differs("intent", intent, observed.intent),
    ...differs("handoff", handoff, observed.handoff?.reason),
    ...differs("flow", flow, run?.flow),
    ...differs("notice", notice, Boolean(observed.notice)),
    ...differs("calls", calls?.join(", "), observed.calls.join(", ")),
    ...Object.entries(slots).flatMap(([name, value]) =>
      differs(`slot ${name}`, value, run?.slots[name]?.value),
    ),
    ...unmetPhrases(expected, observed),
  ];
}

function differs(what: string, expected: unknown, actual: unknown): string[] {
  if (expected === undefined) return [];
  const allowed = [expected].flat().map(String);
  const was = String(actual ?? "none");
  const shown = (value: string): string => value || "none";
  return allowed.includes(was)
    ? []
    : [`${what} was ${shown(was)}, not ${shown(allowed.join(" or "))}`];
}

function unmetPhrases(expected: Expectation, observed: Observed): string[] {
  const { says = [], never = [], sources = [], remembers = [], forgets = [] } = expected;
  const { reply, facts, found } = observed;
  const cited = (observed.sources ?? []).map(({ document }) => document);
  const quoted = (phrase: Phrase | Phrase[]): string => `"${[phrase].flat().join('" or "')}"`;
  return [
    ...says.filter((one) => !holds([reply], one)).map((one) => `did not say ${quoted(one)}`),
    ...never.filter((one) => holds([reply], one)).map((one) => `said ${quoted(one)}`),
    ...sources
      .filter((one) => !cited.some((document) => fold(document).includes(fold(String(one)))))
      .map((one) => `cited ${cited.join(", ") || "nothing"}, not ${quoted(one)}`),
    ...remembers
      .filter((one) => !holds(facts, one))
      .map((one) => `has no fact with ${quoted(one)}`),
    ...forgets
      .filter((one) => holds([...facts, ...found], one))
      .map((one) => `still remembers ${quoted(one)}`),
  ];
}

function holds(texts: string[], anyOf: Phrase | Phrase[]): boolean {
  const find = phraseMatcher([anyOf].flat().map(String));
  return texts.some((text) => find(text).length > 0);
}
