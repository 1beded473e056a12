import { type Moment, phraseMatcher, type Range, withoutOverlaps } from "../../../text/index.js";
import { namesOfSlot, type Period, periodsOf, rolesOf } from "../roles.js";
import type { Flow, Slot } from "../settings.js";
import type { FlowRun } from "../types.js";

/** Where a flow stands when a message comes, and how the message speaks to it. */
export interface Asking {
  flow: Flow;
  slots: FlowRun["slots"];
  /** The missing slots of the step that the agent has just asked about. */
  asked: string[];
  /** The message is surely about the flow, so it may fill slots that nobody asked for. */
  attentive: boolean;
  /** Whether it replaces a value. A sure correction does so even where another was asked for. */
  corrects: "surely" | "maybe" | "no";
  /** It asks to move something, so "from Tuesday to Friday" is no range. */
  moves: boolean;
  moment: Moment;
}

/** A word of a message that names a slot. */
export interface Cue extends Range {
  slot: string;
  phrase: string;
}

/** A flow's slots, with what a customer may give in place of one: a last day for a number of nights. */
export interface Form {
  slots: Record<string, Slot>;
  periods: Required<Period>[];
  cuesIn(text: string): Cue[];
}

const forms = new WeakMap<Flow, Form>();

export function formOf(flow: Flow): Form {
  const form = forms.get(flow) ?? newForm(flow);
  forms.set(flow, form);
  return form;
}

function newForm(flow: Flow): Form {
  const slots = { ...flow.slots };
  // No declared slot has a space in its name.
  const periods = periodsOf(flow).map(({ type, end, length, ...rest }) => {
    const period = { ...rest, type, end: end ?? `${type} end`, length: length ?? `${type} length` };
    const unnamed = { label: "", ask: "", words: [] };
    slots[period.end] ??= { ...unnamed, type };
    if (end) slots[period.length] ??= { ...unnamed, type: "number", unit: UNIT_OF_LENGTH[type] };
    return period;
  });
  const matchers = Object.entries(slots).map(([slot, settings]) => ({
    slot,
    match: phraseMatcher(namesIn(slots, periods, slot, settings)),
  }));
  return {
    slots,
    periods,
    cuesIn(text) {
      const hits = matchers.flatMap(({ slot, match }) =>
        match(text).map((hit) => ({ ...hit, slot })),
      );
      const longest = withoutOverlaps(hits.toSorted((a, b) => b.phrase.length - a.phrase.length));
      // One word may name two slots: "pick-up" a date and a time.
      return longest.flatMap(({ start, end }) =>
        hits.filter((hit) => hit.start === start && hit.end === end),
      );
    },
  };
}

const UNIT_OF_LENGTH = { date: "night", time: "minute" };

function namesIn(
  slots: Form["slots"],
  periods: Form["periods"],
  name: string,
  slot: Slot,
): string[] {
  const period = periods.find(({ start, end }) => name === start || name === end);
  if (!period) return namesOfSlot(name, slot);
  const [side, other] =
    name === period.start ? (["start", period.end] as const) : (["end", period.start] as const);
  return namesOfSlot(name, slot, side, rolesOf(other, slots[other] ?? slot));
}

export function wantsText({ flow, asked }: Asking): boolean {
  return flow.slots[asked[0] ?? ""]?.type === "text";
}

export function openSlots({ flow, slots }: Pick<Asking, "flow" | "slots">): [string, Slot][] {
  return Object.entries(formOf(flow).slots).filter(([name]) => !slots[name]?.locked);
}

/** The slots that the customer's latest answer filled. */
export function latestSlots({ slots }: Pick<Asking, "slots">): string[] {
  const message = Object.values(slots).at(-1)?.from.at(-1);
  return Object.keys(slots).filter((name) => slots[name]?.from.at(-1) === message);
}
