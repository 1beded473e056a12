/** An empty cell is null. What cannot be worked out is undefined. */
export type Value = string | number | boolean | null | undefined;

/** Finds the value that a reference such as `$C2` stands for. */
export type Lookup = (reference: string) => Value;

const TOKEN = /"(?:[^"]|"")*"|<>|<=|>=|[\w$.]+\(?|\S/g;
const REFERENCE = /^\$?[A-Z]{1,3}\$?\d+$/;
/** What SEARCH gives for a text that is not there. */
const ERROR = Number.NaN;

const COMPARISONS = new Map<string, (order: number) => boolean>([
  ["=", (order) => order === 0],
  ["<>", (order) => order !== 0],
  ["<", (order) => order < 0],
  ["<=", (order) => order <= 0],
  [">", (order) => order > 0],
  [">=", (order) => order >= 0],
]);

const textOf = (value: Value): string => String(value ?? "").toLowerCase();

/** Excel's own rules for "contains" and "is blank" are written with these. */
const FUNCTIONS = new Map<string, (...values: Value[]) => Value>([
  ["AND(", (...values) => values.every(Boolean)],
  ["OR(", (...values) => values.some(Boolean)],
  ["NOT(", (value) => !value],
  ["ISBLANK(", (value) => value === null],
  ["ISERROR(", (value) => Number.isNaN(value)],
  ["ISNUMBER(", (value) => Number.isFinite(value)],
  ["LEN(", (value) => textOf(value).length],
  ["TRIM(", (value) => textOf(value).trim()],
  ["SEARCH(", search],
]);

function search(part: Value, whole: Value, start?: Value): Value {
  if (start !== undefined || /[*?~]/.test(textOf(part))) return undefined;
  return textOf(whole).indexOf(textOf(part)) + 1 || ERROR;
}

/** As Excel sorts: numbers, then texts in any case, then booleans. An empty cell is 0, "" or FALSE. */
function orderOf(left: Value, right: Value): number {
  const rankOf = (value: Value) => ["number", "string", "boolean"].indexOf(typeof value);
  const [a, b] = [rankOf(left ?? right), rankOf(right ?? left)];
  if (a !== b) return a - b;
  if (typeof (left ?? right) === "string") return textOf(left).localeCompare(textOf(right), "en");
  return Number(left) - Number(right);
}

/** Works out comparisons and a few functions. Anything else, such as `TODAY()`, is undefined. */
export function evaluate(formula: string, lookup: Lookup): Value {
  const tokens = [...(formula.match(TOKEN) ?? [])];

  function call(name: string): Value {
    const values = [comparison()];
    while (tokens[0] === ",") {
      tokens.shift();
      values.push(comparison());
    }
    if (tokens.shift() !== ")" || values.includes(undefined)) return undefined;
    return name === "(" ? values[0] : FUNCTIONS.get(name)?.(...values);
  }

  function operand(): Value {
    const token = tokens.shift() ?? "";
    if (token.startsWith('"')) return token.slice(1, -1).replaceAll('""', '"');
    if (token.endsWith("(")) return call(token.toUpperCase());
    if (REFERENCE.test(token)) return lookup(token);
    if (/^(?:true|false)$/i.test(token)) return /true/i.test(token);
    return /^\d+(?:\.\d+)?$/.test(token) ? Number(token) : undefined;
  }

  function comparison(): Value {
    const left = operand();
    const holds = COMPARISONS.get(tokens[0] ?? "");
    if (!holds) return left;
    tokens.shift();
    const right = operand();
    return left === undefined || right === undefined ? undefined : holds(orderOf(left, right));
  }

  const value = comparison();
  return tokens.length === 0 ? value : undefined;
}
