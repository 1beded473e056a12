import type { Archive } from "../archive.js";
import { type Range, rangeOf } from "../tables/xlsx-sheet.js";
import { describeOverlay, type Overlay } from "../tables/xlsx-styles.js";
import { type Attributes, isTrue, readXml } from "../tables/xml.js";
import { evaluate, type Value } from "./xlsx-formula.js";

/** One rule of conditional formatting. */
export interface Rule {
  attributes: Attributes;
  ranges: Range[];
  formulas: string[];
  overlay: Overlay;
}

export interface Place {
  line: number;
  column: number;
}

/** What the rules do to a cell. `doubtful` is where one that would strike or hide it cannot be worked out. */
export type Effect = "struck" | "hidden" | "doubtful" | undefined;

const OPERATORS: Record<string, string> = {
  equal: "=",
  notEqual: "<>",
  lessThan: "<",
  lessThanOrEqual: "<=",
  greaterThan: ">",
  greaterThanOrEqual: ">=",
};
/** Stands for the cell itself, in a rule that compares its value. No sheet has a row 0. */
const ITSELF = "A0";

const rangesOf = (list: string): Range[] => list.split(" ").filter(Boolean).map(rangeOf);

/** By priority. Newer rules hold their own format, and name their cells after it. */
export async function readRules(archive: Archive, part: string, overlays: Overlay[]) {
  const rules: Rule[] = [];
  let ranges: Range[] = [];
  let rule: Rule | undefined;
  let text = "";
  await readXml(archive, part, {
    open(tag, attributes) {
      text = "";
      if (tag === "conditionalFormatting") ranges = rangesOf(attributes.sqref ?? "");
      else if (tag === "cfRule") {
        const overlay = { ...overlays[Number(attributes.dxfId)] };
        rule = { attributes, ranges, formulas: [], overlay };
        rules.push(rule);
      } else if (rule) describeOverlay(rule.overlay, tag, attributes);
    },
    text(more) {
      text += more;
    },
    close(tag) {
      if (tag === "formula" || tag === "f") rule?.formulas.push(text);
      if (tag === "sqref") ranges.push(...rangesOf(text));
      if (tag === "cfRule") rule = undefined;
      if (tag === "conditionalFormatting") ranges = [];
    },
  });
  return rules.sort((a, b) => Number(a.attributes.priority) - Number(b.attributes.priority));
}

function conditionOf({ attributes: { type, operator = "" }, formulas }: Rule): string {
  const [first = "", second] = formulas;
  if (type !== "cellIs") return first;
  const between = `AND(${ITSELF}>=${first},${ITSELF}<=${second})`;
  if (operator === "between") return between;
  return operator === "notBetween" ? `NOT(${between})` : `${ITSELF}${OPERATORS[operator]}${first}`;
}

/** A formula is written for the rule's first cell, and a reference without `$` moves with the cell. */
function applies(rule: Rule, place: Place, valueAt: (place: Place) => Value): boolean | undefined {
  const [{ top: firstLine = 0, left: firstColumn = 0 } = {}] = rule.ranges;
  const value = evaluate(conditionOf(rule), (reference) => {
    if (reference === ITSELF) return valueAt(place);
    const { top, left } = rangeOf(reference.replaceAll("$", ""));
    return valueAt({
      line: /\$\d/.test(reference) ? top : top + place.line - firstLine,
      column: reference.startsWith("$") ? left : left + place.column - firstColumn,
    });
  });
  return value === undefined ? undefined : typeof value !== "string" && Boolean(value);
}

function effectOfOverlay({ struck, blank, white, ink, fill }: Overlay, isFilled: boolean): Effect {
  const blendsIn = fill ? ink === fill : white && !isFilled;
  if (blank || blendsIn) return "hidden";
  return struck ? "struck" : undefined;
}

const holds = ({ top, bottom, left, right }: Range, { line, column }: Place): boolean =>
  top <= line && line <= bottom && left <= column && column <= right;

export function effectOn(
  place: Place & { isFilled: boolean },
  rules: Rule[],
  valueAt: (place: Place) => Value,
): Effect {
  const effects = new Set<Effect>();
  for (const rule of rules.filter(({ ranges }) => ranges.some((range) => holds(range, place)))) {
    const effect = effectOfOverlay(rule.overlay, place.isFilled);
    const stops = isTrue(rule.attributes.stopIfTrue);
    const isMet = (effect || stops) && applies(rule, place, valueAt);
    if (effect && isMet !== false) effects.add(isMet ? effect : "doubtful");
    if (stops && isMet) break;
  }
  return (["hidden", "doubtful", "struck"] as const).find((effect) => effects.has(effect));
}
