import type { FlowRun } from "../../conversations/index.js";
import { fold, phraseMatcher } from "../../text/index.js";
import { evaluate } from "./conditions.js";
import type { Expectation } from "./settings.js";
import type { ObservedCall, Unmet } from "./types.js";

/** What the agent did in one step, or in a whole conversation. */
export interface Heard {
  replies: string[];
  outcome?: string | undefined;
  intent?: string | null | undefined;
  handoff?: string | undefined;
  notice: boolean;
  cited: string[];
  /** The tools that were reached, a policy's reads among them. */
  reached: string[];
}

/** All that an expectation can look at. */
export interface Observed extends Heard {
  customer: string;
  run: FlowRun | undefined;
  /** Since the scenario began. */
  calls: ObservedCall[];
  facts: string[];
  /** What memory finds for the phrases that should have been forgotten. */
  found: string[];
}

type Phrase = string | number;
type Check = Unmet["check"];

export function unmet(expected: Expectation, observed: Observed): Unmet[] {
  const { outcome, intent, handoff, flow, slots = {}, notice, calls } = expected;
  const { run } = observed;
  return [
    ...differs("outcome", outcome, observed.outcome),
    ...differs("intent", intent, observed.intent),
    ...differs("handoff", handoff, observed.handoff),
    ...differs("flow", flow, run?.flow),
    ...differs("notice", notice, observed.notice),
    ...differs("calls", calls?.join(", "), observed.reached.join(", ")),
    ...Object.entries(slots).flatMap(([subject, value]) =>
      differs("slots", value, run?.slots[subject]?.value).map((each) => ({ ...each, subject })),
    ),
    ...unmetPhrases(expected, observed),
    ...unmetCalls(expected, observed.calls),
    ...unmetConditions(expected, observed),
  ];
}

function differs(check: Check, expected: unknown, actual: unknown): Unmet[] {
  if (expected === undefined) return [];
  const shown = (value: unknown): string => String(value ?? "") || "none";
  const allowed = [expected].flat().map(shown);
  const was = shown(actual);
  return allowed.includes(was) ? [] : [{ check, expected: allowed, actual: [was] }];
}

function each(check: Check, missed: (Phrase | Phrase[])[], actual: string[] = []): Unmet[] {
  return missed.map((one) => ({ check, expected: [one].flat().map(String), actual }));
}

function unmetPhrases(expected: Expectation, { replies, cited, facts, found }: Observed): Unmet[] {
  const { says = [], never = [], sources = [], remembers = [], forgets = [] } = expected;
  const unsaid = says.filter((one) => !holds(replies, one));
  const said = never.filter((one) => holds(replies, one));
  const uncited = sources.filter(
    (one) => !cited.some((document) => fold(document).includes(fold(String(one)))),
  );
  const unknown = remembers.filter((one) => !holds(facts, one));
  const known = forgets.filter((one) => holds([...facts, ...found], one));
  return [
    ...each("says", unsaid),
    ...each("never", said),
    ...each("sources", uncited, cited),
    ...each("remembers", unknown),
    ...each("forgets", known),
  ];
}

function holds(texts: string[], anyOf: Phrase | Phrase[]): boolean {
  const find = phraseMatcher([anyOf].flat().map(String));
  return texts.some((text) => find(text).length > 0);
}

function unmetCalls(expected: Expectation, calls: ObservedCall[]): Unmet[] {
  const statusesOf = (tool: string): string[] => [
    ...new Set(calls.filter((call) => call.tool === tool).map(({ status }) => status)),
  ];
  const lacking = (["made", "waiting", "refused"] as const).flatMap((status) =>
    (expected[status] ?? [])
      .filter((tool) => !statusesOf(tool).includes(status))
      .flatMap((tool) => each(status, [tool], statusesOf(tool))),
  );
  // A call that failed had passed every policy, and may only have lacked an answer to stand in.
  const wentAhead = (expected.notMade ?? []).filter((tool) =>
    statusesOf(tool).some((status) => status === "made" || status === "failed"),
  );
  return [...lacking, ...each("notMade", wentAhead)];
}

function unmetConditions({ require = [] }: Expectation, observed: Observed): Unmet[] {
  const { calls, customer, replies, facts, handoff = "none", run } = observed;
  const known = { calls, customer, replies, facts, handoff, flow: run?.flow ?? "none" };
  return require.flatMap(({ that, else: subject }): Unmet[] => {
    const { holds, mistake } = evaluate(that, known);
    const actual = mistake ? [mistake] : [];
    return holds ? [] : [{ check: "require", subject, expected: [that], actual }];
  });
}
