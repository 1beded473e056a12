import type { Range } from "../../../text/index.js";
import type { Cue } from "./asking.js";
import type { Candidate, Stretch } from "./candidates.js";
import type { Draft } from "./draft.js";
import { CLAUSE_END } from "./grammar.js";

/** How many characters may stand between a slot's word and its value. */
const REACH = 20;
/** "From 2" may be a date, a time or neither. */
const PREPOSITIONS = ["from", "until", "till"];

/** The words of a message that name slots. Each names one value. */
export class Cues {
  readonly #draft: Draft;
  #unused: Cue[];

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#unused = draft.form.cuesIn(draft.text);
  }

  names(slot: string): boolean {
    return this.#unused.some((cue) => cue.slot === slot);
  }

  /** By a word inside the value ("2 adults"), before it ("waist 86") or after it (10号入住). */
  claim(stretch: Stretch, next?: Stretch): Candidate | undefined {
    const { asking, form } = this.#draft;
    const askedOf = form.periods.filter(({ start, end, length }) =>
      [start, end, length].includes(asking.asked[0] ?? ""),
    );
    const isVague = ({ slot, phrase }: Cue): boolean =>
      PREPOSITIONS.includes(phrase) &&
      !askedOf.some(({ start, end }) => slot === start || slot === end);
    const cues = this.#unused.filter((cue) =>
      stretch.candidates.some(({ slot, bare }) => slot === cue.slot && !(bare && isVague(cue))),
    );
    // In "March 10 leaving March 13" the word belongs to what follows it.
    const leadsNext = (cue: Cue): boolean =>
      next !== undefined &&
      stretch.entity?.type !== "number" &&
      /^[a-z]/i.test(cue.phrase) &&
      this.#isNear(cue, next, REACH);
    const cue =
      cues.find(({ start, end }) => start >= stretch.start && end <= stretch.end) ??
      cues.findLast((each) => this.#isNear(each, stretch, REACH)) ??
      cues.find((each) => this.#isNear(stretch, each, 2) && !leadsNext(each));
    this.#unused = this.#unused.filter((each) => each !== cue);
    return stretch.candidates.find(({ slot }) => slot === cue?.slot);
  }

  #isNear(first: Range, second: Range, most: number): boolean {
    const gap = second.start - first.end;
    const between = this.#draft.text.slice(first.end, second.start);
    return gap >= 0 && gap <= most && !CLAUSE_END.test(between);
  }
}
