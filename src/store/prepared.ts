import type { Compilable, CompiledQuery } from "kysely";
import { LRUCache } from "lru-cache";
import type { Db } from "./types.js";

const SHAPES_KEPT = 32;

/** Stands for the value at `index` while a query is built. */
class Slot {
  constructor(readonly index: number) {}

  [Symbol.toPrimitive](): never {
    throw new Error("A prepared query passes its values on as they are, and computes none.");
  }
}

/**
 * For the queries of every turn, which take longer to build than to run. `build` is called once for
 * each shape of `values`, with stand-ins that it must not look at.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const compiled = new LRUCache<string, CompiledQuery<Row>>({ max: SHAPES_KEPT });
  return async (db, values) => {
    const leaves: unknown[] = [];
    const shape = db.getExecutor().adapter.constructor.name + shapeOf(values, leaves);
    let query = compiled.get(shape);
    if (!query) {
      query = build(db, withSlots(values, { next: 0 }) as Values).compile();
      compiled.set(shape, query);
    }
    const parameters = query.parameters.map((each) =>
      each instanceof Slot ? leaves[each.index] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

function shapeOf(value: unknown, leaves: unknown[]): string {
  if (value === undefined) return "-";
  if (!isBranch(value)) {
    leaves.push(value);
    return "?";
  }
  let shape = "(";
  for (const key in value) shape += key + shapeOf(value[key], leaves);
  return `${shape})`;
}

function withSlots(value: unknown, counter: { next: number }): unknown {
  if (value === undefined) return undefined;
  if (!isBranch(value)) return new Slot(counter.next++);
  if (Array.isArray(value)) return value.map((each) => withSlots(each, counter));
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withSlots(each, counter)]),
  );
}
