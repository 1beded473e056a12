import { figuresNotDerived, splitWorking } from "../../evidence/index.js";
import type { LoopRequest } from "../../tools/index.js";
import { callsIn } from "../learning/process.js";
import type { Task } from "../task.js";
import type { Attempt, Run } from "../types.js";
import { describeTask, momentOf, paragraphs } from "./brief.js";
import { unwrittenFiles } from "./step-files.js";

/** What code found wrong with a step's answer. */
export interface Faults {
  unwritten: string[];
  unsupported: string[];
}

/** Checks each answer of one attempt. Each kind of fault is sent back once, and then stands in `faults`. */
export function createReview(run: Run, attempt: Attempt) {
  const faults: Faults = { unwritten: [], unsupported: [] };
  const sentBack = new Set<keyof Faults>();

  const review: LoopRequest["review"] = async ({ text, observations, place }) => {
    const found = await run.runs.steps.once<Faults>(place, async () => ({
      unwritten: await unwrittenFiles(run, attempt, text, observations),
      unsupported: await unsupportedIn(run, text),
    }));
    Object.assign(faults, found);
    const kinds = (["unwritten", "unsupported"] as const).filter(
      (kind) => found[kind].length > 0 && !sentBack.has(kind),
    );
    if (kinds.length === 0) return undefined;
    for (const kind of kinds) sentBack.add(kind);
    const problems = paragraphs(...kinds.map((kind) => INSTRUCTIONS[kind](found[kind].join(", "))));
    await run.record({ type: "note", step: attempt.step.id, text: problems }, place.name);
    return paragraphs(problems, "Then give your whole answer again, with no word of this check.");
  };
  return { review, faults };
}

const INSTRUCTIONS: Record<keyof Faults, (names: string) => string> = {
  unwritten: (files) =>
    `No call has written ${files}. Write it now, or say that it was not written.`,
  unsupported: (figures) =>
    `No tool gave ${figures}, and no sum does. Work each out with a tool, give its sum as [= …], or leave it out.`,
};

async function unsupportedIn(run: Run, written: string): Promise<string[]> {
  const task = await run.records.get(run.id);
  const calls = callsIn(await run.records.events(run.id)).filter(({ error }) => !error);
  const sources = [
    describeTask(run, task),
    ...checkedResults(task),
    ...calls.map(({ text }) => text),
  ];
  const { text, working } = splitWorking(written);
  const figures = figuresNotDerived(text, { sources, working, moment: momentOf(run) });
  return [...new Set(figures.map((figure) => figure.text))];
}

/** What earlier steps said, without the figures that failed their check. */
function checkedResults({ steps }: Task): string[] {
  return steps.flatMap(({ result = "", unsupported, routine }) => {
    if (routine) return result;
    return unsupported?.reduce((text, figure) => text.replaceAll(figure, "?"), result) ?? [];
  });
}
