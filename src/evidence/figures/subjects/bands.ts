import { fold } from "../../../text/index.js";
import type { Row } from "../sources/row.js";
import { kindOf, measure } from "../values/same-value.js";
import { mentionsIn } from "../values/stated.js";
import type { Stated } from "../values/types.js";

/** The range that a row of a tariff covers: "1 to 5 kg", "under 12 years", 满200元. */
interface Band {
  kind: string;
  from: number;
  to: number;
}

const AT_MOST = /\b(?:up to|under|below|less|within)\b|[<≤]|以[内下]|不[满足超]/;
const AT_LEAST = /\b(?:over|above|more|longer|from)\b|[>≥+]|以上|超过|满/;
const OPEN_END = /^(?:or|and) (?:more|over|above|longer|less|under|below)\b/;
const RANGE = /\d\D{0,6}(?:[-–—~]|to|至|到)\D{0,2}\d/;

const bands = new WeakMap<Row, Band | undefined>();

function sizeOf(stated: Stated): number[] {
  if (stated.type !== "quantity" || !stated.unit) return [];
  return [measure(stated.amount, stated.unit)[1]];
}

function readBand(title: string): Band | undefined {
  const ends = /\d/.test(title) ? mentionsIn(title).filter((end) => sizeOf(end).length > 0) : [];
  const [first] = ends;
  const [from = 0, to] = ends.flatMap(sizeOf);
  if (!first) return undefined;
  const [kind, words] = [kindOf(first), fold(title)];
  if (to !== undefined) return RANGE.test(words) ? { kind, from, to } : undefined;
  if (AT_MOST.test(words)) return { kind, from: 0, to: from };
  return AT_LEAST.test(words) ? { kind, from, to: Infinity } : undefined;
}

/** In a sentence the range may follow its figure: "100% for 60 minutes or more". */
function textsOf({ form, titles, details: [tail = "", rest = ""] }: Row): string[] {
  if (form === "table" || form === "record") return titles;
  return [...titles, `${tail}${OPEN_END.exec(rest)?.[0] ?? ""}`];
}

/** Whether a row's range holds one of the figures. Undefined if it has no range of their kind. */
export function coversAny(row: Row, figures: readonly Stated[]): boolean | undefined {
  if (!bands.has(row)) bands.set(row, textsOf(row).map(readBand).find(Boolean));
  const band = bands.get(row);
  const sizes = figures.filter((figure) => kindOf(figure) === band?.kind).flatMap(sizeOf);
  return band && sizes.length > 0
    ? sizes.some((size) => band.from <= size && size <= band.to)
    : undefined;
}
