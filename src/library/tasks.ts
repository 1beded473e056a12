import type { Failure } from "./common.js";

interface Limits {
  /** Model calls. */
  steps?: number | undefined;
  tokens?: number | undefined;
  cost?: number | undefined;
  /** Of work. Waiting for a person does not count. */
  minutes?: number | undefined;
}

interface PlanStep {
  id: string;
  do: string;
  /** Steps that must finish first. */
  needs: string[];
  /** All that it may call. */
  tools: string[];
  role?: string | undefined;
}

export interface TaskRequest {
  goal: string;
  /** Used in place of one that the model writes. */
  plan?: { steps: (Partial<PlanStep> & { id: string; do: string })[]; outOfScope?: string[] };
  savedPlan?: string | undefined;
  team?: string | undefined;
  /** Waits for a person once there is a plan. */
  review?: boolean | undefined;
  /** Whether it may ask questions. Default true. */
  clarify?: boolean | undefined;
  limits?: Limits | undefined;
  /** What a model judges the outcome by. */
  rubric?: string | undefined;
  /** What the result must hold. */
  reference?: string[] | undefined;
}

export interface ResearchRequest {
  /** The kind of product whose market is researched. */
  product: string;
  question?: string | undefined;
  /** Your own product, as your documents name it. */
  ours?: string | undefined;
  urls?: string[] | undefined;
  documents?: { url: string; title: string; text: string }[] | undefined;
  limits?: Limits | undefined;
}

interface Step extends PlanStep {
  /** `refused`: it ended without a call that a person refused. */
  status: "pending" | "running" | "waiting" | "done" | "refused" | "failed";
  wait?: { kind: "approval" | "unknown_outcome" | "question"; id: string } | undefined;
  result?: string | undefined;
  error?: Failure | undefined;
}

export interface Task {
  id: string;
  goal: string;
  status: "running" | "waiting" | "review" | "paused" | "done" | "partial" | "failed" | "cancelled";
  steps: Step[];
  outOfScope: string[];
  /** Those without an answer are waiting for one. */
  questions: { id: string; question: string; answer?: string | undefined }[];
  limits: Limits;
  spent: { steps: number; tokens: number; cost: number; ms: number };
  result?: string | undefined;
  /** Figures in the result that no tool gave. */
  unsupported: string[];
  /** Why it failed or is partial. */
  error?: Failure | undefined;
  /** Each from 0 to 1. `outcome` is null where nothing judged it. */
  score?: { process: number; outcome: number | null; reason: string } | undefined;
  createdAt: number;
}

export interface TaskEvent {
  offset: number;
  at: number;
  type: "note" | "thought" | "call" | "result" | "retry" | "failure";
  text: string;
  step?: string | undefined;
  tool?: string | undefined;
  args?: unknown;
  /** The code of a failed call. */
  error?: string | undefined;
}

export interface TaskFile {
  path: string;
  version: number;
  mediaType: string;
  size: number;
  /** The step that wrote it. */
  step: string;
}

export interface RapportTasks {
  /** Stores and queues the task. */
  start(request: TaskRequest): Promise<Task>;
  research(request: ResearchRequest): Promise<Task>;
  /** Resolves once the task has ended, or waits for a person. */
  run(id: string): Promise<Task>;
  get(id: string): Promise<Task>;
  events(id: string, after?: number): Promise<TaskEvent[]>;
  /** By the questions' ids. */
  answer(id: string, answers: Record<string, string>): Promise<Task>;
  /** Replaces a plan that is under review. */
  editPlan(id: string, plan: { steps: PlanStep[]; outOfScope: string[] }): Promise<Task>;
  pause(id: string): Promise<Task>;
  /** Also accepts a plan under review, and goes on with a task that failed or ran out of budget. */
  resume(id: string, limits?: Limits): Promise<Task>;
  /** Final. What was waiting for approval can no longer run. */
  cancel(id: string): Promise<Task>;
  files: {
    /** The newest version of each file. */
    list(task: string): Promise<TaskFile[]>;
    read(task: string, path: string, version?: number): Promise<TaskFile & { bytes: Uint8Array }>;
  };
}
