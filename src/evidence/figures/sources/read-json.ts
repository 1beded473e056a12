import { tidy, type Unit } from "../../../text/index.js";
import { groupBy } from "../subjects/clauses.js";
import { ANY_UNIT, declaredCurrency, spacedKey, unitsOfKeys } from "../values/labels.js";
import { kindOf } from "../values/same-value.js";
import { mentionsIn, statedIn } from "../values/stated.js";
import type { Quantity, Stated } from "../values/types.js";
import { impliedBy } from "./implied.js";
import { readText } from "./read-text.js";
import { isNamingKey, nameByOwnTexts } from "./record-names.js";
import { type Fact, Row } from "./row.js";

/** The column of the fact that gives a list's length. */
export const LENGTH = "length";
const LENGTH_OF_PART = "flagged";

const DEEPEST = 24;
const SHORT_LIST = 8;
const SMALL_NUMBER = 12;
/** A longer string is a document of its own, and no name. */
const LONGEST_CELL = 80;
const NUMERIC = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const MAY_STATE = /[\d@.\p{sc=Han}]|\s/u;
export const QUANTITY_KEY = /\b(?:quantity|qty|count|units|nights)$|数量/;

type JsonObject = Record<string, unknown>;
interface Place {
  row: Row;
  /** The keys from the row down to the value, nearest first. */
  keys: string[];
  /** The keys that lead to the row, without indexes and ids. */
  path: string;
  depth: number;
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object may hold records by their ids or names, in place of a list. */
function holdsRecords(object: JsonObject): boolean {
  const values = Object.values(object);
  if (values.length === 0 || !values.every(isObject)) return false;
  const [first = {}, second = {}] = values;
  return /\d/.test(Object.keys(object)[0] ?? "") || Object.keys(first).some((key) => key in second);
}

/** How many records have each flag set, such as "available". */
function flagCounts(values: unknown[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [key, value] of values.filter(isObject).flatMap(Object.entries)) {
    if (value === true) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

function quantity(value: number, implied: Unit[]): Quantity {
  // A refund is stored as -250 and told as $250.
  const amount = tidy(Math.abs(value));
  return { type: "quantity", amount, text: String(amount), start: 0, end: 0, implied };
}

/** Platforms 9, 11 and 5 could be prices by their key, but are not added up as such. */
function isSmallOfAnyUnit({ amount, implied }: Quantity): boolean {
  return implied.includes(ANY_UNIT) && Number.isInteger(amount) && amount <= SMALL_NUMBER;
}

class JsonReader {
  readonly facts: Fact[] = [];
  readonly #units = new Map<string, Unit[]>();
  readonly #labels = new Map<string, string>();
  readonly #strings = new Map<string, Stated[]>();

  constructor(readonly currency: Unit) {}

  read(value: unknown, place: Place): void {
    if (place.depth > DEEPEST) return;
    if (typeof value === "number") this.#number(value, place);
    else if (typeof value === "string") this.#string(value, place);
    else if (Array.isArray(value))
      this.#list(
        value.map((item) => ["", item]),
        place,
      );
    else if (isObject(value) && holdsRecords(value)) this.#list(Object.entries(value), place);
    else if (isObject(value)) this.#fields(value, place);
  }

  #add(stated: Stated & Pick<Fact, "isTotal" | "cell">, { row, keys, path }: Place): void {
    const column = `${path}/${keys.join("<")}`;
    this.facts.push(row.add(stated, column, this.#label(keys)));
  }

  #label(keys: string[]): string {
    const label = keys.slice(0, 2).toReversed().join(" ");
    const spaced = this.#labels.get(label) ?? spacedKey(label);
    this.#labels.set(label, spaced);
    return spaced;
  }

  #fields(object: JsonObject, place: Place): void {
    for (const [key, value] of Object.entries(object)) {
      const inner = { ...place, keys: [key, ...place.keys], depth: place.depth + 1 };
      // A key may be data, as in {"2026-05-20": 3} or {"500 g": 24}.
      if (/\d/.test(key)) for (const stated of this.#stated(key)) this.#add(stated, place);
      this.read(value, inner);
    }
    if (place.keys.length > 0) return;
    for (const { key, amount, units } of impliedBy(place.row))
      this.#add(
        { ...quantity(amount, units), isTotal: key === "total" },
        { ...place, keys: [key] },
      );
    const { titles, details } = place.row;
    if (titles.length > 0) return;
    // With no key such as "name", a record goes by its first text, and its first without digits.
    const [first, worded] = [details[0], details.find((text) => !/\d/.test(text))];
    titles.push(...[...new Set([first, worded])].filter((text) => text !== undefined));
  }

  #number(value: number, place: Place): void {
    const keys = [...place.keys, place.path.slice(place.path.lastIndexOf("/") + 1)].filter(Boolean);
    const id = keys.join("<");
    const units = this.#units.get(id) ?? unitsOfKeys(keys, this.currency);
    this.#units.set(id, units);
    if (isNamingKey(place.keys[0])) place.row.titles.push(String(value));
    this.#add(quantity(value, units), place);
  }

  #stated(text: string): Stated[] {
    const stated = this.#strings.get(text) ?? (MAY_STATE.test(text) ? statedIn(text) : []);
    this.#strings.set(text, stated);
    return stated;
  }

  #string(text: string, place: Place): void {
    const { row, keys } = place;
    if (text.length > LONGEST_CELL) {
      row.details.push(text.slice(0, 4 * LONGEST_CELL));
      for (const fact of readJson(text) ?? readText(text)) this.facts.push(fact);
      return;
    }
    if (NUMERIC.test(text)) {
      this.#number(Number(text), place);
      return;
    }
    // An item's options, such as its colour, tell it from the other variants.
    const names = isNamingKey(keys[0]) || (row.parent && keys.length > 1);
    (names ? row.titles : row.details).push(text);
    for (const stated of this.#stated(text)) this.#add({ ...stated, cell: text }, place);
  }

  #list(entries: [key: string, value: unknown][], place: Place): void {
    const name = place.keys[0] ?? "";
    const [path, depth] = [`${place.path}/${name}`, place.depth + 1];
    const rows: Row[] = [];
    for (const [key, value] of entries) {
      if (typeof value !== "object") {
        this.read(value, place);
        continue;
      }
      const row = new Row("record", place.row);
      const inner = { row, keys: [], path, depth };
      if (key) row.titles.push(key);
      if (/\d/.test(key)) for (const stated of mentionsIn(key)) this.#add(stated, inner);
      this.read(value, inner);
      rows.push(row);
    }
    const values = entries.map(([, value]) => value);
    nameByOwnTexts(rows, values.filter(isObject));
    this.#counts(values, spacedKey(name), place.row);
    // A list in a list, such as the legs of one journey, is known by its items.
    if (!name && place.row.parent)
      place.row.details.push(...rows.slice(0, SHORT_LIST).flatMap(({ titles }) => titles));
    if (!place.row.parent && rows.length <= SHORT_LIST) place.row.items.push(...rows);
    this.#totals(rows, { ...place, keys: [`total ${name}`], path });
  }

  #counts(values: unknown[], name: string, row: Row): void {
    this.facts.push(row.add(quantity(values.length, []), LENGTH, name));
    for (const [key, count] of flagCounts(values)) {
      this.facts.push(row.add(quantity(count, []), LENGTH_OF_PART, `${name} ${spacedKey(key)}`));
    }
  }

  /** A record also states what its items add up to, with and without their quantities. */
  #totals(rows: Row[], place: Place): void {
    const numbers = rows.flatMap(({ facts }) => facts).filter((fact) => fact.type === "quantity");
    const counts = numbers.filter(({ label }) => QUANTITY_KEY.test(label));
    const countOf = new Map(counts.map(({ row, amount }) => [row, amount]));
    const summed = numbers.filter(
      (fact) => kindOf(fact) === "money" || counts[0]?.column === fact.column,
    );
    for (const [column, facts] of groupBy(summed, ({ column }) => column)) {
      const [first] = facts;
      if (!first || first.isTotal) continue;
      const isMoney = column !== counts[0]?.column;
      if (isMoney && facts.every(isSmallOfAnyUnit)) continue;
      const sum = (weight: (fact: Fact) => number): number =>
        facts.reduce((total, fact) => total + fact.amount * weight(fact), 0);
      const totals = [sum(() => 1), sum(({ row }) => (isMoney && countOf.get(row)) || 1)];
      for (const total of new Set(totals)) {
        if (total === first.amount) continue;
        const stated = { ...first, ...quantity(total, first.implied) };
        this.#add({ ...stated, isTotal: true }, { ...place, keys: [first.label, ...place.keys] });
      }
    }
  }
}

/** The facts of a tool's result, each in its record. Nothing if the text is not JSON. */
export function readJson(text: string): Fact[] | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const reader = new JsonReader(declaredCurrency(text));
  reader.read(value, { row: new Row("record"), keys: [], path: "", depth: 0 });
  return reader.facts;
}
