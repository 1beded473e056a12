import { useEffect, useState } from "react";
import { useDraft } from "../../draft.js";
import type { FieldProblem, Settings } from "./context.js";
import { editsBetween, type Files, newProblems } from "./saving.js";
import { recordOf, startsWith, valueIn, withValue } from "./values.js";

/** What was typed, and the draft as it stood at the first keystroke. */
interface Typed {
  revision: number;
  before: Files;
  after: Files;
}

/** By form. What was typed outlasts a visit to another tab or page. */
const typedIn = new Map<string, Typed>();

addEventListener("beforeunload", (event) => typedIn.size > 0 && event.preventDefault());

export interface Unsaved extends Settings {
  hasChanges: boolean;
  /** Resolves with false, and sets `problems`, if the change is not valid. */
  save(): Promise<boolean>;
  undo(): void;
}

export function useUnsaved(form: string): Unsaved {
  const { draft, edit } = useDraft();
  const [typed, setTyped] = useState(typedIn.get(form));
  const [problems, setProblems] = useState<FieldProblem[]>([]);
  useEffect(() => {
    if (typed) typedIn.set(form, typed);
    else typedIn.delete(form);
  }, [form, typed]);

  return {
    hasChanges: typed !== undefined,
    problems,
    get: (path) => valueIn(typed?.after ?? draft.values, path),
    getSaved: (path) => valueIn(typed?.before ?? draft.values, path),
    set(path, value) {
      setProblems((all) => all.filter((problem) => !startsWith(problem.path, path)));
      setTyped((last = { revision: draft.revision, before: draft.values, after: draft.values }) => {
        const after = recordOf(withValue(last.after, path, value, last.before));
        return editsBetween(last.before, after).length > 0 ? { ...last, after } : undefined;
      });
    },
    async save() {
      if (!typed) return true;
      const found = await newProblems(typed.before, typed.after);
      setProblems(found);
      if (found.length > 0) return false;
      await edit(editsBetween(typed.before, typed.after), typed.revision);
      setTyped(undefined);
      return true;
    },
    undo() {
      setTyped(undefined);
      setProblems([]);
    },
  };
}
