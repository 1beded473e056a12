import {
  byPosition,
  everyWording,
  isStopTerm,
  type Moment,
  phraseMatcher,
  type Range,
  redact,
  replaceRanges,
  sentences,
  terms,
  withoutOverlaps,
} from "../../../text/index.js";
import type { Flow, Slot } from "../settings.js";
import type { Command, FlowRun, Value } from "../types.js";
import { isValid } from "../values.js";
import { type Candidate, candidatesIn } from "./candidates.js";
import { isNegated, isRelative } from "./wording.js";

/** How many characters may stand between a slot's word and its value. */
const REACH = 16;
const TERMS_BESIDE_A_PLAIN_ANSWER = 2;
const SPAN_JOINT = /^\s*(?:to|until|till|through|[-–~～至]|住?到)\s*(?:the\s*)?$/i;

export interface Asking {
  flow: Flow;
  slots: FlowRun["slots"];
  /** The missing slots of the step that the agent has just asked about. */
  asked: string[];
  /** The message is surely about the flow, so it may fill slots that nobody asked for. */
  attentive: boolean;
  /** It may also replace values, without naming their slots. */
  correcting: boolean;
  moment: Moment;
}

interface Cue extends Range {
  slot: string;
}

export function commandFor(name: string, slot: Slot, value: Value, moment: Moment): Command {
  const kept = slot.type === "text" ? redact(String(value)) : value;
  return isValid(slot, kept, moment)
    ? { kind: "set", slot: name, value: kept }
    : { kind: "invalid", slot: name };
}

export function openSlots({ flow, slots }: Pick<Asking, "flow" | "slots">): [string, Slot][] {
  return Object.entries(flow.slots).filter(([name]) => !slots[name]?.locked);
}

/** The slots that a message names, by their labels or their words. */
export function cuesIn(text: string, slots: [string, Slot][]): Cue[] {
  const hits = slots.flatMap(([slot, { label, words }]) =>
    phraseMatcher([...everyWording(label), ...words])(text).map((hit) => ({ ...hit, slot })),
  );
  return withoutOverlaps(hits.sort((a, b) => b.phrase.length - a.phrase.length));
}

/** Gives each value in a message to the slot that it most likely belongs to. */
export function readSlots(text: string, asking: Asking): Command[] {
  const slots = openSlots(asking);
  const candidates = candidatesIn(text, slots, asking.moment);
  const stretches = withoutOverlaps(candidates.toSorted(byPosition));
  const rest = terms(replaceRanges(text, stretches, () => " ")).filter((term) => !isStopTerm(term));
  const isPlain = rest.length <= TERMS_BESIDE_A_PLAIN_ANSWER;
  const cues = cuesIn(text, slots);
  const attentive = asking.attentive || isPlain || (cues.length > 0 && stretches.length > 0);
  const reader = new SlotReader(cues, {
    ...asking,
    attentive,
    correcting: asking.correcting || (asking.attentive && isPlain),
  });
  // "Another $20" is a sum of its own, unless there is one here already to add it to.
  const isNewSum = ({ start }: Range): boolean =>
    candidates.some(
      ({ slot, bare, ...at }) =>
        at.start === start &&
        !bare &&
        asking.flow.slots[slot]?.type === "money" &&
        !asking.slots[slot],
    );
  const meant = stretches.filter(
    (one) => !isNegated(text, one) && (!isRelative(text, one) || isNewSum(one)),
  );
  for (const [index, stretch] of meant.entries()) {
    const readings = candidates.filter(({ start }) => start === stretch.start);
    const isSpanEnd = endsSpan(text, meant[index - 1], stretch, asking);
    reader.place(isSpanEnd ? readings.filter(({ slot }) => !reader.commands.has(slot)) : readings);
  }
  if (attentive) reader.placeFreeText(text);
  return [...reader.commands.values()];
}

/** "10 January to the 13th" is one stay. Unasked, "from Tuesday to Friday" is a move instead. */
function endsSpan(text: string, first: Range | undefined, last: Range, asking: Asking): boolean {
  if (!first || !SPAN_JOINT.test(text.slice(first.end, last.start))) return false;
  return asking.asked.length > 0 || !/(?:\bfrom|从)\s*$/i.test(text.slice(0, first.start));
}

class SlotReader {
  readonly commands = new Map<string, Command>();
  readonly #asking: Asking;
  #cues: Cue[];

  constructor(cues: Cue[], asking: Asking) {
    this.#cues = cues;
    this.#asking = asking;
  }

  /** `readings` are what each slot would make of one stretch. */
  place(readings: Candidate[]): void {
    const chosen = this.#named(readings) ?? this.#likeliest(readings);
    const command = chosen && this.#command(chosen.slot, chosen.value);
    if (!chosen || !command) return;
    const spoilsGoodValue = command.kind === "invalid" && this.commands.has(chosen.slot);
    if (!spoilsGoodValue) this.commands.set(chosen.slot, command);
  }

  /** Text has no form to know it by, so it runs from its slot's word to the sentence's end. */
  placeFreeText(text: string): void {
    for (const { slot, end } of this.#cues) {
      if (this.#asking.flow.slots[slot]?.type !== "text" || this.commands.has(slot)) continue;
      const [first] = sentences(text.slice(end).replace(/^(?:\s*(?:is\b|was\b|[:：是]))?\s*/, ""));
      const value = first?.text.replace(/[\s\p{P}]+$/u, "");
      const command = value && this.#command(slot, value);
      if (command) this.commands.set(slot, command);
    }
  }

  #named(readings: Candidate[]): Candidate | undefined {
    const pairs = this.#cues.flatMap((cue) =>
      readings.filter(({ slot }) => slot === cue.slot).map((reading) => ({ cue, reading })),
    );
    const between = (first: Range, second: Range, most: number): boolean =>
      second.start >= first.end && second.start - first.end <= most;
    const pair =
      pairs.findLast(({ cue, reading }) => between(cue, reading, REACH)) ??
      pairs.find(({ cue, reading }) => between(reading, cue, 1));
    this.#cues = this.#cues.filter((cue) => cue !== pair?.cue);
    return pair?.reading;
  }

  #likeliest(readings: Candidate[]): Candidate | undefined {
    const { flow, slots, asked, attentive, correcting } = this.#asking;
    const fresh = readings.filter(({ slot }) => !this.commands.has(slot));
    const among = (names: string[]): Candidate[] =>
      names.flatMap((name) => fresh.filter(({ slot }) => slot === name));
    const fits = ({ slot, value }: Candidate): boolean =>
      this.#command(slot, value)?.kind === "set";
    // A code that breaks the pattern is some other code, such as a flight number.
    const isEvident = (reading: Candidate): boolean =>
      !reading.bare && (fits(reading) || flow.slots[reading.slot]?.type !== "code");

    const expected = among(asked);
    const nextAsked = asked.find((name) => !this.commands.has(name));
    const missing = attentive ? fresh.filter(({ slot }) => !slots[slot]) : [];
    const replaceable = correcting ? among(Object.keys(slots).reverse()) : [];
    return (
      expected.find((one) => isEvident(one) || (one.slot === nextAsked && fits(one))) ??
      missing.find(isEvident) ??
      replaceable.find((one) => !one.bare && fits(one)) ??
      (this.commands.size === 0 ? expected.find(({ slot }) => slot === nextAsked) : undefined) ??
      replaceable.find((one) => fits(one) || isEvident(one)) ??
      // "From Monday to Friday", with one date to fill, ends on the one that is meant.
      readings.find((one) => this.commands.has(one.slot) && isEvident(one))
    );
  }

  #command(name: string, value: Value): Command | undefined {
    const slot = this.#asking.flow.slots[name];
    return slot && commandFor(name, slot, value, this.#asking.moment);
  }
}
