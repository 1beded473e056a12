import { createContext, use } from "react";
import type { Result } from "../../../../api/index.js";
import { language } from "../../../../i18n.js";
import { useFormStrings } from "./strings.js";
import { type Path, startsWith } from "./values.js";

/** Its path starts with the file's name. */
export type FieldProblem = Result<"POST /api/v1/settings/problems">["problems"][number];

/** The draft's values, with what has been typed and not yet saved. */
export interface Settings {
  get(path: Path): unknown;
  /** Without what has been typed. */
  getSaved(path: Path): unknown;
  /** `undefined` removes the setting, so that its default holds. */
  set(path: Path, value: unknown): void;
  problems: FieldProblem[];
}

export const SettingsContext = createContext<Settings | undefined>(undefined);

export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error("A setting was rendered outside a SettingsForm.");
  return settings;
}

/** The first problem at this path or, unless `exactly`, anywhere beneath it. */
export function useProblem(path: Path, { exactly = false } = {}): string | undefined {
  const t = useFormStrings();
  const isEnglish = language.use() === "en";
  const problem = useSettings().problems.find(
    (each) => startsWith(each.path, path) && (!exactly || each.path.length === path.length),
  );
  if (!problem) return undefined;
  const { kind, limit = 0, message } = problem;
  if (kind !== "invalid") return t.problems[kind](limit);
  // Only the server can name this cause, and it speaks English.
  const isPredicate = isEnglish && /^(?:is|should|acts) /.test(message);
  return isPredicate ? `This ${message}.` : t.problems.invalid(message);
}
