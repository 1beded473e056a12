import type { StoredPage } from "../../evidence/index.js";
import { type Entity, findEntities, fold, sentences } from "../../text/index.js";
import { cuesOf } from "../learning/likeness.js";
import type { Citation } from "../reports/write-report.js";
import type { Task } from "../task.js";

export const KINDS = ["price", "feature", "opinion"] as const;
export type Kind = (typeof KINDS)[number];

/** But for `topic`, all of it is the page's own words. */
export interface Fact extends Citation {
  kind: Kind;
  brand: string;
  /** What a feature is of, such as "tank". */
  topic: string;
  value: string;
}

/** What a reading step leaves. */
export interface Reading {
  facts: Fact[];
  rejected: number;
  /** The address, if it could not be read. */
  unread?: string;
}

const MOST_LINES = 12;
const LONGEST_LINE = 400;
const OPINION =
  /\b(?:review(?:er|ed)?s?|owners?|customers?|users?|buyers?|testers?|stars?|rated|complain\w*|praise\w*|love[ds]?|disappoint\w*|recommend\w*|pros|cons|(?:i|we) (?:found|liked?|think))\b|评[价测论分]|用户|买家|消费者|口碑|[好差]评|吐槽|推荐|[优缺]点/;

export function pricesIn(text: string): Entity[] {
  return findEntities(text, { now: 0, timeZone: "UTC" }).filter(({ type }) => type === "money");
}

export function linesOf(page: StoredPage): string[] {
  return page.text
    .split("\n")
    .flatMap((line) => (line.includes(" | ") ? [line] : sentences(line).map(({ text }) => text)));
}

/** The few lines worth showing a model, in the page's order. A small question suits a small model. */
export function linesAbout(kind: Kind, page: StoredPage, product: string): string[] {
  const wanted = cuesOf(`${product} ${page.title}`);
  const usable = [...new Set(linesOf(page))].filter(
    (line) => line.length <= LONGEST_LINE && line !== page.title && isAbout(kind, line),
  );
  const worth = (line: string) =>
    cuesOf(line).filter((cue) => wanted.includes(cue)).length + Number(/\d/.test(line));
  const best = usable.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_LINES);
  return usable.filter((line) => best.includes(line));
}

function isAbout(kind: Kind, line: string): boolean {
  if (kind === "price") return pricesIn(line).length > 0;
  if (cuesOf(line).length < 3) return false;
  if (kind === "opinion") return OPINION.test(fold(line));
  return line.includes(" | ") || !(OPINION.test(fold(line)) || pricesIn(line).length > 0);
}

export function readingsOf({ steps }: Task): Reading[] {
  const read = steps.filter(
    ({ routine, status }) => routine === "research.read" && status === "done",
  );
  return read.map(({ data }) => data as Reading);
}

/** Each once, under the shortest name of its brand: "Acme Pro" joins "Acme". */
export function factsOf(task: Task): Fact[] {
  const all = readingsOf(task).flatMap(({ facts }) => facts);
  const names = all.map(({ brand }) => brand).sort((a, b) => a.length - b.length);
  const spelled = (brand: string) =>
    names.find((name) => `${fold(brand)} `.startsWith(`${fold(name)} `)) ?? brand;
  const named = all.map((fact) => ({ ...fact, brand: spelled(fact.brand) }));
  const keyOf = ({ kind, brand, topic, value }: Fact) =>
    JSON.stringify([kind, brand, fold(topic), value]);
  return [...new Map(named.map((fact) => [keyOf(fact), fact])).values()];
}
