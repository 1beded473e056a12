import { containsQuote } from "../../evidence/index.js";
import { fold } from "../../text/index.js";
import type { Citation } from "../reports/write-report.js";
import type { Task } from "../task.js";

export const KINDS = ["price", "feature", "test", "opinion", "market"] as const;

/** A document of the workspace (`public` or `staff`), or one that was `given` with the request. */
export type Origin = "public" | "staff" | "given";

/** What a source states. The quote is its own words, and holds every figure of the value. */
export interface Fact extends Citation {
  kind: (typeof KINDS)[number];
  /** The product's name, or empty for the market as a whole. */
  brand: string;
  topic: string;
  value: string;
  /** Left out for a web page. */
  origin?: Origin | undefined;
  isOurs?: boolean;
}

/** What a reading step leaves. */
export interface Reading {
  facts: Fact[];
  rejected: number;
  /** What was read. */
  source?: Pick<Fact, "page" | "origin">;
  /** The address, if it could not be read. */
  unread?: string;
  /** The title, if only its first parts were read. */
  readInPart?: string | undefined;
  /** Its links that seemed worth following. */
  links?: string[];
}

export function dataOf<Data>({ steps }: Task, ...routines: string[]): Data[] {
  return steps
    .filter(({ routine = "", status }) => routines.includes(routine) && status === "done")
    .map(({ data }) => data as Data);
}

export function readingsOf(task: Task): Reading[] {
  return dataOf<Reading>(task, "research.read");
}

export function holdsName(text: string, name: string): boolean {
  return containsQuote(fold(text), fold(name));
}

/** Sources name one product at different lengths: "Ridge 3L" and "Northpeak Ridge 3L". */
export function mayBeSameProduct(a: string, b: string): boolean {
  return holdsName(a, b) || holdsName(b, a);
}

/** Those about the named product, unless one of the `others` has the very name that a fact gives. */
export function factsAbout(name: string, facts: Fact[], others: string[]): Fact[] {
  const taken = others.map(fold).filter((other) => other !== fold(name));
  return facts.filter(({ brand }) => mayBeSameProduct(brand, name) && !taken.includes(fold(brand)));
}

export function productsIn(facts: Fact[]): string[] {
  const named = facts.filter(({ brand }) => brand);
  return [...new Map(named.map(({ brand }) => [fold(brand), brand])).values()];
}

/** Each fact once. The web may test or judge our product, but not give its price or specification. */
export function factsOf(task: Task): Fact[] {
  const all = readingsOf(task).flatMap(({ facts }) => facts);
  const ours = productsIn(all.filter(({ isOurs }) => isOurs));
  const usable = all
    .map((fact) => ({ ...fact, isOurs: ours.some((name) => mayBeSameProduct(fact.brand, name)) }))
    .filter(
      ({ isOurs, origin, kind }) => !isOurs || origin || !["price", "feature"].includes(kind),
    );
  const keyOf = ({ brand, value, quote }: Fact) => JSON.stringify([fold(brand), value, quote]);
  return [...new Map(usable.map((fact) => [keyOf(fact), fact])).values()];
}

/** The texts whose figures these facts support. A quote that a rival's fact shares has its figures too. */
export function statedBy(some: Fact[], all: Fact[]): string[] {
  return some.flatMap(({ brand, value, quote }) => {
    const isShared = all.some((other) => other.quote === quote && other.brand !== brand);
    return isShared ? [value] : [value, quote];
  });
}

export function describeFact({ brand, isOurs, topic, kind, value }: Fact): string {
  return `${brand || "The market"}${isOurs ? " (ours)" : ""}, ${topic} (${kind}): ${value}`;
}
