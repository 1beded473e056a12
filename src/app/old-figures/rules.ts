import type { Agent } from "../../conversations/index.js";
import { isRecord } from "../../records.js";
import { everyWording, findMentions, isStopTerm, terms, type Unit } from "../../text/index.js";

export interface Figure {
  /** As the rule writes it. */
  text: string;
  amount: number;
  unit?: Unit | undefined;
}

/** A policy or a flow. */
export interface Rule {
  id: string;
  /** The tools that it acts with. Rules that share one are about the same matter. */
  tools: string[];
  titles: string[];
  /** What customers say to ask for it. */
  phrases: string[];
  figures: Figure[];
}

/** What is under these keys finds or names things, and states no rule. */
const WITHOUT_FIGURES = ["title", "read", "words", "intents", "pattern", "id", "goto", "options"];
const EXPRESSIONS = ["approval", "that"];
/** A number in an expression, with the name before it, as in `total.amount > 50`. */
const LITERAL = /(?:([A-Za-z_]\w*)\W+?)?\b(\d+(?:\.\d+)?)\b/g;
const BOUNDS = ["above", "below", "min", "max"];

export function rulesOf({ tools, flows }: Agent): Rule[] {
  const slots = Object.values(flows).flatMap((flow) => Object.entries(flow.slots));
  const units = new Map(slots.map(([name, { unit }]) => [name, unit])).set("totalDays", "days");
  const ofPolicies = Object.entries(tools.policies).map(([tool, policy]) => {
    const countsTotal = /\btotal\./.test(JSON.stringify(policy));
    const totalDays = countsTotal ? (policy.totalDays ?? tools.totalDays) : undefined;
    return {
      id: `policy ${tool}`,
      tools: [tool],
      titles: [...everyWording(policy.title), tool.replace(/^.+?__/, "").replaceAll("_", " ")],
      phrases: [],
      figures: figuresUnder("", { ...policy, totalDays }, units),
    };
  });
  const ofFlows = Object.entries(flows).map(([name, flow]) => ({
    id: `flow ${name}`,
    tools: flow.steps.flatMap((step) => ("call" in step ? step.call : [])),
    titles: everyWording(flow.title),
    phrases: flow.words,
    figures: figuresUnder("", flow, units),
  }));
  return [...ofPolicies, ...ofFlows];
}

function figuresUnder(
  key: string,
  value: unknown,
  units: Map<string, string | undefined>,
): Figure[] {
  const inUnitOf = (name: string, number: string): Figure[] =>
    figuresIn(`${number} ${units.get(name) ?? ""}`).map((figure) => ({ ...figure, text: number }));
  if (typeof value === "number") return inUnitOf(key, String(value));
  if (typeof value === "string") {
    if (!EXPRESSIONS.includes(key)) return figuresIn(value);
    return [...value.matchAll(LITERAL)].flatMap(([, name = "", text = ""]) => inUnitOf(name, text));
  }
  if (Array.isArray(value)) return value.flatMap((item) => figuresUnder(key, item, units));
  return Object.entries(isRecord(value) ? value : {})
    .filter(([name]) => !WITHOUT_FIGURES.includes(name))
    .flatMap(([name, inner]) => figuresUnder(BOUNDS.includes(name) ? key : name, inner, units));
}

export function figuresIn(text: string): Figure[] {
  return findMentions(text).flatMap((found) => (found.type === "quantity" ? found : []));
}

/** A figure with no unit, such as an expression's, is the same in any unit. */
export function isSameFigure(a: Figure, b: Figure): boolean {
  if (!a.unit || !b.unit) return a.amount === b.amount;
  return a.unit.name === b.unit.name && a.amount * a.unit.factor === b.amount * b.unit.factor;
}

/** Those that the rule states less often than it did. */
export function figuresDropped(before: Rule, after: Rule | undefined): Figure[] {
  const times = (figure: Figure, rule: Rule | undefined): number =>
    rule?.figures.filter((each) => isSameFigure(each, figure)).length ?? 0;
  return before.figures
    .filter((figure, at, all) => all.findIndex((each) => isSameFigure(each, figure)) === at)
    .filter((figure) => times(figure, after) < times(figure, before));
}

/** What a rule is about, by the team's own names for it and for the rules that share its tools. */
export function matterOf(
  rule: Rule,
  all: Rule[],
): { names: string[]; isIn(text: string): boolean } {
  const isRelated = (other: Rule): boolean =>
    other === rule || other.tools.some((tool) => rule.tools.includes(tool));
  const related = all.filter(isRelated);
  const titles = related.flatMap((each) => each.titles);
  const phrases = related.flatMap((each) => each.phrases);
  // A word such as "order", which other rules' titles have too, does not tell matters apart.
  const shared = all.flatMap((each) => (isRelated(each) ? [] : each.titles.flatMap(keyTerms)));
  const named = titles.flatMap(keyTerms);
  const own = named.filter((term) => !shared.includes(term));
  const signs = [
    ...(own.length > 0 ? own : named).map((term) => [term]),
    ...phrases.map(keyTerms),
  ].filter((sign) => sign.length > 0);
  return {
    names: [...new Set([...titles, ...phrases])],
    isIn(text) {
      const found = new Set(terms(text));
      return signs.some((sign) => sign.every((term) => found.has(term)));
    },
  };
}

function keyTerms(text: string): string[] {
  return terms(text).filter((term) => !isStopTerm(term));
}
