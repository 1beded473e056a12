import { isRecord } from "../../../../../../src/records.js";

/** A file's name, and then the keys and indices that lead to a setting in it. */
export type Path = readonly [file: string, ...keys: (string | number)[]];

type Keys = readonly (string | number)[];

/** With no value, the setting is removed. */
export interface Change {
  keys: Keys;
  value?: unknown;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const startsWith = (keys: Keys, start: Keys): boolean =>
  start.every((key, index) => key === keys[index]);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

export const textOf = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

export function valueIn(tree: unknown, keys: Keys): unknown {
  return keys.reduce(childOf, tree);
}

/** An empty key in YAML means the same as none. */
function childOf(parent: unknown, key: string | number): unknown {
  if (typeof parent !== "object" || parent === null || !Object.hasOwn(parent, key)) return;
  return Reflect.get(parent, key) ?? undefined;
}

/** A copy with one value set or removed. A parent that `saved` lacks goes when it is left empty. */
export function withValue(tree: unknown, keys: Keys, value: unknown, saved?: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  if (typeof key === "number") {
    const item = withValue(childOf(tree, key), rest, value, childOf(saved, key) ?? {});
    return listOf(tree).toSpliced(key, 1, item);
  }
  const child = withValue(childOf(tree, key), rest, value, childOf(saved, key));
  if (child !== undefined) return { ...recordOf(tree), [key]: child };
  const { [key]: _, ...others } = recordOf(tree);
  return saved === undefined && Object.keys(others).length === 0 ? undefined : others;
}

/** The settings that differ. A list is one setting, as it is to the server when edits meet. */
export function changesBetween(before: unknown, after: unknown, keys: Keys = []): Change[] {
  if (isSame(before ?? undefined, after ?? undefined)) return [];
  const names = Object.keys({ ...recordOf(before), ...recordOf(after) });
  if (!isRecord(after) || !isRecord(before ?? {}) || names.length === 0) {
    return [{ keys, value: after }];
  }
  return names.flatMap((name) =>
    changesBetween(childOf(before, name), childOf(after, name), [...keys, name]),
  );
}
