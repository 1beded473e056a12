import { diffArrays } from "diff";

/** Replaces the base's lines from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/** Past this many differing lines, a text counts as rewritten, which keeps the work bounded. */
export const MOST_DIFFERING_LINES = 2000;

/** Makes both sides' changes to `base`. Where they touch the same lines, only the winner's. */
export function mergeLines(base: string, winner: string, other: string): string {
  const lines = base.split("\n");
  const won = hunksOf(lines, winner.split("\n"));
  const kept = hunksOf(lines, other.split("\n")).filter((hunk) =>
    won.every((taken) => !overlap(hunk, taken)),
  );
  const lastFirst = [...won, ...kept].sort((a, b) => b.start - a.start || b.end - a.end);
  return lastFirst
    .reduce(
      (text, hunk) => text.slice(0, hunk.start).concat(hunk.lines, text.slice(hunk.end)),
      lines,
    )
    .join("\n");
}

function overlap(a: Hunk, b: Hunk): boolean {
  const isSame = a.start === b.start && a.end === b.end && a.lines.join() === b.lines.join();
  return isSame || (a.start < b.end && b.start < a.end);
}

function hunksOf(base: string[], changed: string[]): Hunk[] {
  const parts = diffArrays(base, changed, { maxEditLength: MOST_DIFFERING_LINES });
  if (!parts) return [{ start: 0, end: base.length, lines: changed }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const last = hunks.at(-1);
    if (added && last?.end === at) last.lines = value;
    else if (added) hunks.push({ start: at, end: at, lines: value });
    else if (removed) hunks.push({ start: at, end: at + value.length, lines: [] });
    if (!added) at += value.length;
  }
  return hunks.flatMap(lineByLine);
}

/** So that a change to one line does not drop the other side's change to its neighbour. */
function lineByLine(hunk: Hunk): Hunk[] {
  const { start, end, lines } = hunk;
  if (lines.length !== end - start) return [hunk];
  return lines.map((line, n) => ({ start: start + n, end: start + n + 1, lines: [line] }));
}
