import type { WorkspaceFiles } from "../workspace/index.js";
import { settingAt } from "./context.js";
import { rewrite } from "./rewrite.js";
import type { Place } from "./types.js";
import { readValue, withFile, withValue } from "./values.js";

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
    const wanted = withValue(readValue(file, text), path, settingAt(from, place));
    return withFile(files, file, rewrite(file, text, wanted));
  }, into);
}
