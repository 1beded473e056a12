import { isDeepStrictEqual } from "node:util";
import type { WorkspaceFiles } from "../workspace/index.js";
import { rewrite } from "./rewrite.js";
import type { Place } from "./types.js";
import { readValue, valueAt, withFile, withValue } from "./values.js";

/** Gives `into` the values that `from` has at these places. */
export function copySettings(
  places: Place[],
  { from, into }: { from: WorkspaceFiles; into: WorkspaceFiles },
): WorkspaceFiles {
  return places.reduce((files, place) => {
    const { file, path } = place;
    const text = files.get(file);
    if (text === undefined || !from.has(file) || path.length === 0) {
      return withFile(files, file, from.get(file));
    }
    const source = readValue(file, from.get(file));
    let wanted = withValue(readValue(file, text), path, valueAt(source, path));
    // A section whose last setting has gone goes too.
    for (let parent = path.slice(0, -1); parent.length > 0; parent = parent.slice(0, -1)) {
      const isLeftOver =
        valueAt(source, parent) === undefined && isDeepStrictEqual(valueAt(wanted, parent), {});
      if (isLeftOver) wanted = withValue(wanted, parent, undefined);
    }
    return withFile(files, file, rewrite(file, text, wanted));
  }, into);
}
