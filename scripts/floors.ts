import { posix } from "node:path";

/** Lowest first. A part imports from the floors below it, and from its own where no cycle results. */
const FLOORS = [
  [
    "batches",
    "durations",
    "errors",
    "http",
    "pacing",
    "records",
    "runtime",
    "threads",
    "wakeup",
    "text",
    "workspace",
  ],
  ["models", "classify", "questions", "search", "runs", "store", "files", "mail"],
  [
    "safety",
    "brand",
    "persona",
    "knowledge",
    "memory",
    "tools",
    "evidence",
    "assets",
    "access",
    "alerts",
    "attachments",
    "widget",
    "messaging",
    "versions",
  ],
  ["conversations", "reviews", "campaigns", "tasks"],
  ["app", "evals"],
  ["cli", "server", "library", "index"],
];
/** The jobs never import each other: wiring hands one what it needs from another. */
const JOBS = 3;

/** The same, for the folders of a turn inside conversations/. */
const STAGES = [
  "reply",
  "policies",
  "guests",
  "actions",
  "flows",
  "reading",
  "checks",
  "moves",
  "leaders",
  "turn",
  "delivery",
];

const IMPORT =
  /^(?:import|export)\b[^;=]*?["'](\.[^"']*)\.js["'];|\bimport\(["'](\.[^"']*)\.js["']\)/gm;

interface Edge {
  from: string;
  to: string;
}

/** `sources` holds each file's text by its path inside src/, such as `store/schema.ts`. */
export function floorProblems(sources: Map<string, string>): string[] {
  const edges = [...sources].flatMap(([from, text]) => importsOf(from, text));
  const betweenParts = edges
    .map(({ from, to }) => ({ from: partOf(from), to: partOf(to) }))
    .filter(({ from, to }) => from !== to);
  const unplaced = [...new Set([...sources.keys()].map(partOf))].filter(
    (part) => floorOf(part) < 0,
  );
  return [
    ...unplaced.map((part) => `${part} is on no floor`),
    ...edges.flatMap(wrongDirection),
    ...edges.flatMap(wrongStage),
    ...cyclesIn(betweenParts).map((cycle) => `folders in a cycle: ${cycle}`),
    ...cyclesIn(edges).map((cycle) => `files in a cycle: ${cycle}`),
  ];
}

function importsOf(from: string, text: string): Edge[] {
  return [...text.matchAll(IMPORT)].map(([, path, lazyPath]) => ({
    from,
    to: posix.join(posix.dirname(from), `${path ?? lazyPath}.ts`),
  }));
}

function partOf(path: string): string {
  return path.replace(/\.ts$/, "").split("/")[0] ?? path;
}

function floorOf(part: string): number {
  return FLOORS.findIndex((parts) => parts.includes(part));
}

function wrongDirection({ from, to }: Edge): string[] {
  const [source, target] = [partOf(from), partOf(to)];
  if (floorOf(target) < 0) return [`${from} imports ${to}, which is on no floor`];
  if (floorOf(target) > floorOf(source)) return [`${from} imports ${to}, from a floor above`];
  const betweenJobs = source !== target && floorOf(source) === JOBS && floorOf(target) === JOBS;
  return betweenJobs ? [`${from} imports ${to}, from another job`] : [];
}

function wrongStage({ from, to }: Edge): string[] {
  const [source = -1, target = -1] = [from, to].map((path) =>
    STAGES.findIndex((stage) => path.startsWith(`conversations/${stage}/`)),
  );
  return source >= 0 && target > source ? [`${from} imports ${to}, from a later stage`] : [];
}

function cyclesIn(edges: Edge[]): string[] {
  const cycles = new Set<string>();
  const finished = new Set<string>();
  const visit = (node: string, path: string[]): void => {
    if (path.includes(node)) {
      cycles.add([...path.slice(path.indexOf(node)), node].join(" → "));
      return;
    }
    if (finished.has(node)) return;
    for (const { to } of edges.filter(({ from }) => from === node)) visit(to, [...path, node]);
    finished.add(node);
  };
  for (const { from } of edges) visit(from, []);
  return [...cycles];
}
