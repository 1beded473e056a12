import { NotFoundError } from "../errors.js";
import type { StoredPage } from "../evidence/index.js";
import type { Tool } from "../tools/index.js";
import { type Controls, createControls } from "./controls.js";
import type { TasksDeps } from "./deps.js";
import { createRunner, type Runner } from "./engine/runner.js";
import { createFiles, type Files } from "./files.js";
import { createConclusions, saveToMemoryTool } from "./learning/conclusions.js";
import { exportRuns, reportTools, type ToolReport } from "./learning/history.js";
import { createLessons, type Lesson } from "./learning/lessons.js";
import { planOf } from "./plans/graph.js";
import { createSavedPlans, type SavedPlan } from "./plans/saved.js";
import { readDocumentTool } from "./read-document.js";
import { createRecords, type Records, TASKS_TOPIC, watch } from "./records.js";
import { writeReportTool } from "./reports/write-report.js";
import { researchRoutines, researchTask } from "./research/research.js";
import { startTask } from "./start.js";
import type { ResearchRequest, Task, TaskEvent, TaskRequest } from "./task.js";
import { checkSiteTool } from "./teams/check-site.js";
import { teamNames } from "./teams/team.js";
import type { Parts } from "./types.js";

export interface Tasks
  extends Controls,
    Pick<Records, "get" | "list" | "events">,
    Pick<Runner, "run" | "stop"> {
  /** Stores and queues the task. `run` works on it here, and so does any process that takes jobs. */
  start(request: TaskRequest): Promise<Task>;
  research(request: ResearchRequest): Promise<Task>;
  /** Each event after the offset, until the signal aborts. */
  follow(id: string, after: number, signal: AbortSignal): AsyncGenerator<TaskEvent>;
  files: Files;
  /** A page that a report cites, as it was stored. */
  page(id: string): Promise<StoredPage>;
  savePlan(id: string, name: string): Promise<void>;
  savedPlans(): Promise<SavedPlan[]>;
  teams(): string[];
  lessons(): Promise<Lesson[]>;
  toolReport(): Promise<ToolReport[]>;
  /** Scored runs, for fine-tuning. */
  export(leastOutcome?: number): AsyncGenerator<object>;
  /** For the toolbox. */
  tools: Tool[];
}

export function createTasks(deps: TasksDeps): Tasks {
  const parts: Parts = {
    ...deps,
    records: createRecords(deps),
    files: createFiles(deps),
    lessons: createLessons(deps),
    conclusions: createConclusions(deps),
    routines: researchRoutines,
  };
  const { records, files } = parts;
  const runner = createRunner(parts);
  const plans = createSavedPlans(deps.store);
  const start = (request: TaskRequest) => startTask({ ...parts, runner, plans }, request);

  async function* follow(id: string, after: number, signal: AbortSignal) {
    const changes = watch(deps.store, [TASKS_TOPIC], signal);
    let offset = after;
    try {
      for (;;) {
        const changed = changes.next();
        const isLast = signal.aborted;
        const events = await records.events(id, offset);
        yield* events;
        offset = events.at(-1)?.offset ?? offset;
        if (isLast) return;
        await changed;
      }
    } finally {
      changes.stop();
    }
  }

  return {
    ...createControls(parts, runner),
    start,
    async research(request) {
      deps.models.requireChat("chat", "research");
      return start(await researchTask(deps.evidence, request));
    },
    run: runner.run,
    stop: runner.stop,
    get: records.get,
    list: records.list,
    events: records.events,
    follow,
    files,
    async page(id) {
      const page = await deps.evidence.page(id);
      if (!page) throw new NotFoundError("page_not_found", `No page is stored as ${id}.`);
      return page;
    },
    async savePlan(id, name) {
      const task = await records.get(id);
      await plans.save({ name, goal: task.goal, team: task.team, plan: planOf(task) });
    },
    savedPlans: plans.list,
    teams: () => teamNames(deps),
    lessons: parts.lessons.list,
    toolReport: () => reportTools(records),
    export: (leastOutcome) => exportRuns(records, leastOutcome),
    tools: [
      readDocumentTool(deps.knowledge),
      writeReportTool(parts),
      saveToMemoryTool(parts.conclusions),
      checkSiteTool(files),
    ],
  };
}
