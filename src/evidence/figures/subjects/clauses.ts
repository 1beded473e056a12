import { allMatches, insideAny, type Range, rangeOf, type Span } from "../../../text/index.js";
import { kindOf } from "../values/same-value.js";
import type { Stated } from "../values/types.js";

const BREAK =
  /[,;，；、)）]|\s[/|]\s|\b(?:and|but|or|while|whereas|plus|versus|vs|so)\b|[而但]|或者?|以及|加上/g;
/** The two ends of "5 to 7 days" share one clause. */
const RANGE_JOINT = /^ ?(?:[-–—~〜]|to|到|至) ?$/;

/** "A and B are $5 and $8 respectively" gives the names first, and then the figures in their order. */
const IN_TURN = /\brespectively\b|分[别別]/;
const BETWEEN_NAMES = /,? and |, |[、和与與跟及]/;

/** The part of a sentence that speaks of one figure, and not of another of its kind. */
export interface Clause {
  /** What stands before the figure. */
  lead: string;
  /** The end of the lead, after its last comma or "and". */
  near: string;
  /** What follows it, up to the next comma or "and". */
  tail: string;
  /** The rest of the sentence, if no other figure of its kind follows. */
  rest: string;
  /** The clauses of the figures before it. */
  earlier: string;
}

/** No clause is read further than this from its figure. */
const REACH = 240;

function rangesOf(
  kin: Stated[],
  slice: (start: number, end: number) => string,
): (Range & { ends: Stated[] })[] {
  const ranges: (Range & { ends: Stated[] })[] = [];
  for (const figure of kin) {
    const last = ranges.at(-1);
    if (last && RANGE_JOINT.test(slice(last.end, figure.start))) {
      last.end = figure.end;
      last.ends.push(figure);
    } else ranges.push({ start: figure.start, end: figure.end, ends: [figure] });
  }
  return ranges;
}

function clausesInTurn(sentence: Span, opening: string, count: number): Clause[] {
  const names = IN_TURN.test(sentence.text) ? opening.split(BETWEEN_NAMES) : [];
  if (count < 2 || names.length !== count) return [];
  return names.map((name) => ({ lead: name, near: name, tail: "", rest: "", earlier: opening }));
}

/** Cuts a sentence among its figures, which come in order and with offsets in the whole text. */
export function clausesOf(sentence: Span, figures: readonly Stated[]): Map<Stated, Clause> {
  const isInFigure = insideAny(
    figures.map(({ start, end }) => ({ start: start - sentence.start, end: end - sentence.start })),
  );
  const breakAt = new Map<number, number>();
  for (const range of allMatches(sentence.text, BREAK).map(rangeOf)) {
    if (!isInFigure(range)) breakAt.set(range.start + sentence.start, range.end + sentence.start);
  }
  const breaksIn = (start: number, end: number): Range[] => {
    const found: Range[] = [];
    for (let at = start; at < end; at++) {
      const to = breakAt.get(at);
      if (to) found.push({ start: at, end: to });
    }
    return found;
  };
  const slice = (start: number, end: number): string =>
    sentence.text.slice(Math.max(0, start - sentence.start), Math.max(0, end - sentence.start));

  function clauseOf(figure: Range, previous?: Range, next?: Range): Clause {
    const from = Math.max(previous?.end ?? sentence.start, figure.start - REACH);
    const to = Math.min(next?.start ?? sentence.end, figure.end + REACH);
    const before = breaksIn(from, figure.start);
    const start = (previous && before[0]?.end) ?? from;
    const end = breaksIn(figure.end, to)[0]?.start ?? to;
    return {
      lead: slice(start, figure.start),
      near: slice(before.at(-1)?.end ?? start, figure.start),
      tail: slice(figure.end, end),
      rest: next ? "" : slice(end, to),
      earlier: slice(start - REACH, start),
    };
  }

  const clauses = new Map<Stated, Clause>();
  for (const kin of groupBy(figures, kindOf).values()) {
    const ranges = rangesOf(kin, slice);
    const opening = slice(sentence.start, ranges[0]?.start ?? 0).slice(-REACH);
    const inTurn = clausesInTurn(sentence, opening, ranges.length);
    for (const [index, range] of ranges.entries()) {
      const clause = inTurn[index] ?? clauseOf(range, ranges[index - 1], ranges[index + 1]);
      for (const figure of range.ends) clauses.set(figure, clause);
    }
  }
  return clauses;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The figures that start in each range. Both come in the order of the text. */
export function figuresBy(ranges: readonly Range[], figures: readonly Stated[]): Stated[][] {
  let next = 0;
  return ranges.map(({ end }) => {
    const first = next;
    while ((figures[next]?.start ?? end) < end) next++;
    return figures.slice(first, next);
  });
}
