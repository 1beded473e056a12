import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** One of this folder's own YAML files, read and prepared on first use so that commands start fast. */
export function dataFile<Data, Value>(name: string, prepare: (data: Data) => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= prepare(parse(readFileSync(new URL(name, import.meta.url), "utf8")));
    return value;
  };
}
