import { boxAround, overlapAcross, widthOf } from "../formats/box.js";
import { groupsOf, medianOf } from "./runs.js";
import type { Line, Run } from "./types.js";

/** In font sizes. A column of running text is at least this wide; a table's column seldom is. */
const COLUMN_WIDTH = 12;

export const textOf = (line: Line): string => line.runs.map((run) => run.text).join(" ");

const areLevel = (a: Run, b: Run) =>
  !a.table && !b.table && Math.abs(a.baseline - b.baseline) <= Math.max(a.size, b.size) * 0.45;

/** Runs that were drawn apart, such as a label and its field, are one where they nearly touch. */
function joinNeighbours(runs: Run[]): Run[] {
  const sorted = runs.toSorted((a, b) => a.left - b.left);
  const touch = (a: Run, b: Run) =>
    b.left - a.right < a.size * 0.4 && b.left > a.right - a.size * 0.5 && b.order !== a.order + 1;
  return groupsOf(sorted, (_, a, b) => touch(a, b)).flatMap((group) => {
    const text = group.map((run) => run.text).join(" ");
    return group.slice(0, 1).map((first) => ({ ...first, ...boxAround(group), text }));
  });
}

function lineOf(runs: Run[], page: number): Line {
  const longest = runs.reduce((most, run) => (run.text.length > most.text.length ? run : most));
  const { baseline, size } = longest;
  return { ...boxAround(runs), page, baseline, size, runs: joinNeighbours(runs) };
}

/** Whether lines that were drawn later stand as a column of their own beside earlier ones. */
function areColumns(earlier: Line[], later: Line[]): boolean {
  const [first, second] = [boxAround(earlier), boxAround(later)];
  const right = later.filter((line) => line.top < first.bottom);
  const edge = boxAround(right);
  const left = earlier.filter((line) => line.bottom > second.top && overlapAcross(line, edge) < 0);
  const isWide = (lines: Line[]) => medianOf(lines.map((l) => widthOf(l) / l.size)) >= COLUMN_WIDTH;
  if (left.length >= 3 && right.length >= 2 && isWide(left) && isWide(right)) return true;
  // The columns of a table share their baselines. A sidebar and the text beside it do not.
  const level = right.filter((line) => left.some((l) => Math.abs(l.baseline - line.baseline) < 2));
  return (
    Math.min(left.length, right.length) >= 5 &&
    level.length * 2 < Math.min(left.length, right.length)
  );
}

/**
 * The lines of a page in reading order. Columns of text are read in the order in which they were
 * drawn. Everything else is read by position, since tables and forms are drawn in any order.
 */
export function linesOf(runs: Run[], page: number): Line[] {
  const drawn = groupsOf(runs, (_, a, b) => areLevel(a, b)).map((group) => ({
    ...lineOf(group, page),
    runs: group,
  }));
  const descents = groupsOf(drawn, (_, above, line) => line.baseline > above.baseline);
  const columns = groupsOf(descents, (before, _, later) => !areColumns(before.flat(), later));
  return columns.flatMap((column) => {
    const sorted = column
      .flat()
      .flatMap((line) => line.runs)
      .sort((a, b) => a.baseline - b.baseline);
    return groupsOf(sorted, ([first], last, run) => areLevel(first ?? last, run)).map((group) =>
      lineOf(group, page),
    );
  });
}
