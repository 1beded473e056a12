import { api } from "../../../../api/index.js";
import type { FieldProblem } from "./context.js";
import { type Change, changesBetween, isSame, recordOf } from "./values.js";

/** Each file's values, by the file's name. */
export type Files = Record<string, unknown>;

const KINDS: Record<string, "rapport" | "brand"> = {
  "rapport.yaml": "rapport",
  "brand.yaml": "brand",
};

export function editsBetween(before: Files, after: Files) {
  return Object.keys(after).flatMap((file) =>
    changesBetween(before[file], after[file]).map((change) => editOf(file, change)),
  );
}

function editOf(file: string, { keys, value }: Change) {
  const path = [...keys];
  return value === undefined ? { file, path, remove: true as const } : { file, path, value };
}

/** Only those that the change brings: a masked secret, or a colleague's mistake, stops nobody. */
export async function newProblems(before: Files, after: Files): Promise<FieldProblem[]> {
  const changed = Object.keys(after).filter((file) => !isSame(before[file], after[file]));
  const byFile = changed.map(async (file) => {
    const [old, found] = await Promise.all([problemsOf(file, before), problemsOf(file, after)]);
    return found.filter((problem) => !old.some((each) => isSame(each, problem)));
  });
  return (await Promise.all(byFile)).flat();
}

async function problemsOf(file: string, files: Files): Promise<FieldProblem[]> {
  const body = { kind: KINDS[file] ?? "agent", values: recordOf(files[file]) } as const;
  const { problems } = await api("POST /api/v1/settings/problems", { body });
  return problems.map((problem) => ({ ...problem, path: [file, ...problem.path] }));
}
