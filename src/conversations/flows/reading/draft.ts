import type { Value } from "../types.js";
import { isValid } from "../values.js";
import { type Asking, type Form, formOf } from "./asking.js";
import type { Candidate } from "./candidates.js";
import { inContext } from "./context.js";
import type { Values } from "./periods.js";

/** The values that one message has given so far, over those that the flow holds. */
export class Draft {
  readonly text: string;
  readonly asking: Asking;
  readonly form: Form;
  readonly #chosen = new Map<string, Candidate>();

  constructor(text: string, asking: Asking) {
    this.text = text;
    this.asking = asking;
    this.form = formOf(asking.flow);
  }

  has(slot: string): boolean {
    return this.#chosen.has(slot);
  }

  take(candidate: Candidate): void {
    this.#chosen.set(candidate.slot, candidate);
  }

  set(slot: string, value: Value): void {
    this.take({ slot, value, bare: false });
  }

  known(slot: string): Value | undefined {
    const chosen = this.#chosen.get(slot);
    return chosen ? this.valueOf(chosen) : this.asking.slots[slot]?.value;
  }

  /** Worked out anew each time, since the start of a range may be given after its end. */
  valueOf(candidate: Candidate): Value {
    const period = this.form.periods.find(({ end }) => end === candidate.slot);
    return inContext(candidate, period && this.known(period.start), this.text, this.asking);
  }

  fits(candidate: Candidate): boolean {
    const slot = this.form.slots[candidate.slot];
    return slot !== undefined && isValid(slot, this.valueOf(candidate), this.asking.moment);
  }

  /** Its form shows the slot. A code that breaks the pattern is some other, such as a flight number. */
  isEvident(candidate: Candidate): boolean {
    const isCode = this.form.slots[candidate.slot]?.type === "code";
    return !candidate.bare && (!isCode || this.fits(candidate));
  }

  values(): Values {
    return new Map([...this.#chosen].map(([slot, chosen]) => [slot, this.valueOf(chosen)]));
  }
}
