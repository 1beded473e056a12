import { api } from "../../api/index.js";
import { useDraft } from "../agent/draft.js";
import { editsBetween, newProblems } from "../agent/forms/form/saving.js";
import { type Path, recordOf, startsWith, withValue } from "../agent/forms/form/values.js";
import { useStartStrings } from "./strings.js";

interface Publishing {
  /** Said if a value is not valid. */
  invalid: string;
  /** Runs on the draft. If it fails, the draft is put back. */
  check?(): Promise<unknown>;
}

/** Each step's settings go live at once, as a version that can be rolled back. */
export function usePublish(): (settings: [Path, unknown][], how: Publishing) => Promise<void> {
  const t = useStartStrings();
  const { draft, edit } = useDraft();
  return async (settings, { invalid, check }) => {
    const before = draft.values;
    const after = settings.reduce(
      (files, [path, value]) => recordOf(withValue(files, path, value, before)),
      before,
    );
    const edits = editsBetween(before, after);
    if (edits.length === 0 && draft.changes.length === 0) return void (await check?.());
    const hasOtherChanges = draft.changes.some(
      ({ file, path }) => !settings.some(([own]) => startsWith([file, ...path], own)),
    );
    if (hasOtherChanges) throw new Error(t.otherChanges);
    if ((await newProblems(before, after)).length > 0) throw new Error(invalid);

    const revision = edits.length > 0 ? await edit(edits) : draft.revision;
    await check?.().catch(async (error) => {
      await api("POST /api/v1/settings/draft/discard", { body: { revision } });
      throw error;
    });
    const { version } = await api("POST /api/v1/settings/draft/publish", { body: { revision } });
    if (version === null) throw new Error(t.heldBack);
  };
}
