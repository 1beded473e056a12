import {
  type Box,
  boxAround,
  centreOf,
  contains,
  heightOf,
  overlapAcross,
  overlapDown,
  widthOf,
} from "../formats/box.js";
import { blocksOfGrid, type GridRow } from "../formats/grid.js";
import { isFigure } from "../formats/header-row.js";
import { joinWrapped } from "./hyphens.js";
import { groupsOf } from "./runs.js";
import type { Run } from "./types.js";

/** In points. Rules that come this close meet. */
const SLACK = 3;
/** A page with more is a drawing. */
const MOST_RULES = 4000;

interface Cell extends Box {
  runs: Run[];
}

const isLevel = (rule: Box) => widthOf(rule) > heightOf(rule);
const meet = (a: Box, b: Box) => overlapAcross(a, b) > -SLACK && overlapDown(a, b) > -SLACK;

/** The groups in which each rule is linked to another. */
function connected(rules: Box[], linked: (a: Box, b: Box) => boolean): Box[][] {
  const left = new Set(rules);
  return rules.flatMap((seed) => {
    if (!left.delete(seed)) return [];
    const group = [seed];
    for (const rule of group) {
      for (const other of left) if (linked(rule, other) && left.delete(other)) group.push(other);
    }
    return [group];
  });
}

/** The nearest rule on each side, or else the table's edge. An underline reaches neither wall. */
function cellAround(run: Run, rules: Box[], frame: Box): Box {
  const [x, y] = centreOf(run);
  const walls = rules.filter((rule) => !isLevel(rule) && rule.top <= y && y <= rule.bottom);
  const across = walls.map((wall) => centreOf(wall)[0]);
  const left = Math.max(frame.left, ...across.filter((at) => at < x));
  const right = Math.min(frame.right, ...across.filter((at) => at > x));
  const floors = rules.filter(
    (r) => isLevel(r) && r.left < left + SLACK && r.right > right - SLACK,
  );
  const down = floors.map((floor) => centreOf(floor)[1]);
  const top = Math.max(frame.top, ...down.filter((at) => at < y));
  return { left, right, top, bottom: Math.min(frame.bottom, ...down.filter((at) => at > y)) };
}

function cellsOf(runs: Run[], rules: Box[], frame: Box): Cell[] {
  const cells = new Map<string, Cell>();
  for (const run of runs) {
    const box = cellAround(run, rules, frame);
    const cell = cells.get(JSON.stringify(box)) ?? { ...box, runs: [] };
    cell.runs.push(run);
    cells.set(JSON.stringify(box), cell);
  }
  return [...cells.values()];
}

/** Rules that only frame the columns, or a whole section, leave several values in one box. */
function holdsSeveral({ runs }: Cell): boolean {
  const sideBySide = runs.some((a, at) =>
    runs.slice(at + 1, at + 3).some((b) => overlapDown(a, b) > a.size / 2),
  );
  return sideBySide || runs.filter((run) => isFigure(run.text)).length > 1;
}

/** The middle of each row or column. */
function tracksOf(edges: number[]): number[] {
  const groups = groupsOf(
    edges.toSorted((a, b) => a - b),
    (_, a, b) => b - a < SLACK,
  );
  return groups.slice(1).map(([end = 0], at) => (end + (groups[at]?.[0] ?? 0)) / 2);
}

function gridOf(cells: Cell[]): GridRow[] {
  const columns = tracksOf(cells.flatMap((cell) => [cell.left, cell.right]));
  const placed = cells.map((box) => {
    const runs = box.runs.toSorted((a, b) =>
      overlapDown(a, b) > a.size / 2 ? a.left - b.left : a.top - b.top,
    );
    const text = joinWrapped(runs.map((run) => run.text));
    return { box, cell: { text, marked: runs.every((run) => run.bold) } };
  });
  return tracksOf(cells.flatMap((cell) => [cell.top, cell.bottom])).map((y) => {
    const row = placed.filter(({ box }) => box.top < y && y < box.bottom);
    return columns.map((x) => row.find(({ box }) => contains(box, [x, y]))?.cell);
  });
}

function tableOf(runs: Run[], rules: Box[], frame: Box): Run | undefined {
  const cells = cellsOf(runs, rules, frame);
  const [first] = runs;
  if (!first || cells.filter(holdsSeveral).length * 6 > cells.length) return undefined;
  const table = blocksOfGrid(gridOf(cells));
  if (!table.some((block) => block.type === "table")) return undefined;
  return {
    ...first,
    ...frame,
    baseline: frame.top + first.size,
    text: "",
    table,
    ocr: runs.some((run) => run.ocr),
  };
}

/** Puts one run in the place of each table whose cells are boxed in by rules. */
export function withRuledTables(runs: Run[], pieces: Box[]): Run[] {
  if (pieces.length > MOST_RULES) return runs;
  const inLine = (a: Box, b: Box) => isLevel(a) === isLevel(b) && meet(a, b);
  const rules = connected(pieces, inLine).map(boxAround);
  let rest = runs;
  for (const grid of connected(rules, meet)) {
    const frame = boxAround(grid);
    const inside = new Set(rest.filter((run) => !run.table && contains(frame, centreOf(run))));
    const table = tableOf([...inside], grid, frame);
    if (table) rest = [...rest.filter((run) => !inside.has(run)), table];
  }
  return rest.toSorted((a, b) => a.order - b.order);
}
