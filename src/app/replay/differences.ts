import { isDeepStrictEqual } from "node:util";
import { findEntities, type Moment } from "../../text/index.js";
import { type Answer, ASPECTS, type Aspect, type ReplayedTurn, type Verdict } from "./types.js";

const WEIGHTY: Aspect[] = ["actions", "arguments", "handoff"];

const asSet = (values: string[]): string[] => [...new Set(values)].sort();

/** Each aspect of an answer, in a form that a model's choice of words or of order leaves alone. */
const READERS: Record<Aspect, (answer: Answer, moment: Moment) => unknown> = {
  actions: ({ actions }) => actions.map(({ tool, status }) => `${tool} ${status}`).sort(),
  arguments: ({ actions }) => new Set(actions.map(({ args }) => args)),
  handoff: ({ handoff }) => handoff,
  outcome: ({ outcome }) => outcome,
  question: ({ question }) => question,
  sources: ({ sources }) => asSet(sources.map(({ document }) => document)),
  figures: ({ reply }, moment) => asSet(findEntities(reply, moment).map(({ value }) => value)),
  // Fixed words and quotes are the settings' own, so any change in them counts.
  wording: ({ reply, notice, source }) => [notice, source === "local" ? reply : null],
};

function isSame(aspect: Aspect, one: Answer, other: Answer, at: number): boolean {
  const moment = { now: at, timeZone: "UTC" };
  return isDeepStrictEqual(READERS[aspect](one, moment), READERS[aspect](other, moment));
}

export function differencesBetween(live: Answer, draft: Answer, at: number): Aspect[] {
  const differs = ASPECTS.filter((aspect) => !isSame(aspect, live, draft, at));
  return differs.includes("actions") ? differs.filter((aspect) => aspect !== "arguments") : differs;
}

/** Keeps of each turn's differences those that a second run gave again, on both sides. */
export function repeatedIn(first: ReplayedTurn[], second: ReplayedTurn[]): ReplayedTurn[] {
  return first.map((turn) => {
    const again = second.find(({ step }) => step === turn.step);
    const isRepeated = (aspect: Aspect): boolean =>
      again !== undefined &&
      isSame(aspect, turn.live, again.live, turn.at) &&
      isSame(aspect, turn.draft, again.draft, turn.at);
    return { ...turn, differs: turn.differs.filter(isRepeated) };
  });
}

/** The verdict on a conversation, with only the turns that show it. */
export function judged(turns: ReplayedTurn[]): { verdict: Verdict; turns: ReplayedTurn[] } {
  const changed = turns.filter(({ differs }) => differs.length > 0);
  if (changed.length > 0) {
    const acts = changed.some(({ differs }) => differs.some((each) => WEIGHTY.includes(each)));
    return { verdict: acts ? "action" : "reply", turns: changed };
  }
  const reworded = turns.filter(({ live, draft }) => live.reply !== draft.reply);
  return { verdict: reworded.length > 0 ? "reworded" : "same", turns: reworded };
}
