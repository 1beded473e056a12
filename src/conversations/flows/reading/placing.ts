import { joinsRange, type Range } from "../../../text/index.js";
import { unitNamed, unitOf } from "../roles.js";
import type { Option } from "../types.js";
import { latestSlots } from "./asking.js";
import type { Candidate, Stretch } from "./candidates.js";
import { applyShift, holdersOf, isOldValue, slotsCorrected } from "./corrections.js";
import { Cues } from "./cues.js";
import type { Draft } from "./draft.js";
import { before } from "./grammar.js";

const AND = /^[\s,，、+&]*(?:and|plus|with|[和加带])?\s*$/i;

/** Gives each value of a message to the slot that its form and its context name. */
export class Placing {
  /** The slots whose values the message calls wrong: the Thursday of "Friday, not Thursday". */
  readonly rejected: string[] = [];
  /** A correction that more than one slot could take. */
  doubt: Option[] = [];
  readonly #draft: Draft;
  readonly #cues: Cues;
  #previous: { stretch: Stretch; slot: string } | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#cues = new Cues(draft);
  }

  placeAll(stretches: Stretch[]): void {
    const [draft, cues] = [this.#draft, this.#cues];
    const old = stretches.filter((one, at) => isOldValue(one, stretches[at + 1], draft, cues));
    this.rejected.push(...old.flatMap((stretch) => holdersOf(stretch, draft)));
    const meant = stretches.filter((stretch) => !old.includes(stretch));
    for (const [at, stretch] of meant.entries()) {
      if (applyShift(stretch, draft, cues) || this.#addToParty(stretch)) continue;
      const chosen =
        this.#endOfRange(stretch) ??
        this.#startOfRange(stretch, meant[at + 1]) ??
        cues.claim(stretch, meant[at + 1]) ??
        this.#likeliest(stretch);
      if (!chosen) continue;
      const spoilsGoodValue = draft.has(chosen.slot) && !draft.fits(chosen);
      if (!spoilsGoodValue) draft.take(chosen);
      this.#previous = { stretch, slot: chosen.slot };
    }
  }

  /** "Two adults and a kid" are three guests, where the flow does not count them apart. */
  #addToParty({ entity, candidates, start }: Stretch): boolean {
    const [draft, last] = [this.#draft, this.#previous];
    const [only, another] = candidates.filter(({ slot: name }) => {
      const slot = draft.form.slots[name];
      return slot && unitNamed(unitOf(name, slot)) === "person";
    });
    if (!only || another || last?.slot !== only.slot) return false;
    const bothCount = entity?.unit === "person" && last.stretch.entity?.unit === "person";
    if (!bothCount || !AND.test(draft.text.slice(last.stretch.end, start))) return false;
    draft.set(only.slot, Number(draft.known(only.slot)) + Number(only.value));
    return true;
  }

  #startOfRange(stretch: Stretch, next: Stretch | undefined): Candidate | undefined {
    if (!next || !this.#isRange(stretch, next)) return undefined;
    const { asked, attentive } = this.#draft.asking;
    const starts = this.#draft.form.periods.flatMap(({ start, end }) => {
      const first = stretch.candidates.find(({ slot }) => slot === start);
      const last = next.candidates.find(({ slot }) => slot === end);
      if (!first || !last) return [];
      return asked[0] === start || (attentive && !(first.bare && last.bare)) ? first : [];
    });
    return starts.find(({ bare }) => !bare) ?? starts[0];
  }

  #endOfRange(stretch: Stretch): Candidate | undefined {
    const last = this.#previous;
    if (!last || !this.#isRange(last.stretch, stretch)) return undefined;
    const period = this.#draft.form.periods.find(({ start }) => start === last.slot);
    return stretch.candidates.find(({ slot }) => slot === period?.end);
  }

  #isRange(first: Range, last: Range): boolean {
    const { text } = this.#draft;
    const between = text.slice(first.end, last.start);
    return joinsRange(between) || (between === " and " && before(text, first).endsWith("between "));
  }

  #likeliest({ candidates }: Stretch): Candidate | undefined {
    const draft = this.#draft;
    const { slots, corrects } = draft.asking;
    const fresh = candidates.filter(({ slot }) => !draft.has(slot));
    const filled = corrects === "no" ? [] : fresh.filter(({ slot }) => slots[slot]);
    const rejected = filled.find(({ slot }) => this.rejected.includes(slot));
    const chosen = rejected ?? this.#answer(fresh, filled);
    if (chosen) return chosen;
    const corrected = slotsCorrected(filled, draft, this.#cues);
    if (corrected.length > 1) {
      this.doubt = corrected.map((one) => ({ slot: one.slot, value: draft.valueOf(one) }));
      return undefined;
    }
    return (
      corrected[0] ??
      fresh.find((one) => this.#standsIn(one.slot) && draft.isEvident(one)) ??
      // "Monday, or better Friday", with one date to fill, ends on the one that is meant.
      candidates.find((one) => draft.has(one.slot) && draft.isEvident(one))
    );
  }

  /** The missing slot that a value fills, unless it corrects one that was filled just now. */
  #answer(fresh: Candidate[], filled: Candidate[]): Candidate | undefined {
    const draft = this.#draft;
    const { flow, slots, asked, attentive, corrects } = draft.asking;
    const nextAsked = asked.find((name) => !draft.has(name));
    const missing = fresh.filter(({ slot }) => slot in flow.slots && !slots[slot]);
    const expected = asked.flatMap((name) => missing.filter(({ slot }) => slot === name));
    const evident = [...expected, ...(attentive ? missing : [])].find((one) =>
      draft.isEvident(one),
    );
    const isFirst = this.#previous === undefined;
    const isBare = !fresh.some((one) => draft.isEvident(one));
    const direct = expected.find(
      (one) => one.slot === nextAsked && isBare && (isFirst || draft.fits(one)),
    );
    const answer = evident ?? direct;
    if (corrects !== "surely" || !isFirst) return answer;
    const latest = latestSlots(draft.asking);
    const isRival = (one: Candidate): boolean =>
      latest.includes(one.slot) && draft.fits(one) && (!one.bare || !evident);
    return filled.some(isRival) ? undefined : answer;
  }

  /** Such as a last day, while the number of nights is missing. */
  #standsIn(name: string): boolean {
    const draft = this.#draft;
    const { flow, attentive } = draft.asking;
    const isWanted = ({ end, length }: { end: string; length: string }): boolean =>
      name === length ||
      (name === end && length in flow.slots && draft.known(length) === undefined);
    return attentive && !(name in flow.slots) && draft.form.periods.some(isWanted);
  }
}
