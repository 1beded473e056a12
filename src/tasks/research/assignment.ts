import { detectLanguage, type Language } from "../../text/index.js";
import { describeToday } from "../engine/brief.js";
import type { Task } from "../task.js";
import type { Run } from "../types.js";
import { WORDING } from "./wording.js";

/** Optional reading stops at this share of any limit, which leaves the rest for the brief. */
const READING_SHARE = 0.6;

export interface Assignment {
  product: string;
  /** Empty where the user gave none, as is `ours`. */
  question: string;
  ours: string;
  language: Language;
}

/** It is the input of the plan's last step, so that a saved plan keeps it. */
export function assignmentOf({ steps }: Task): Assignment {
  const report = steps.find(({ routine }) => routine === "research.report");
  const [product = "", question = "", ours = ""] = report?.input ?? [];
  return { product, question, ours, language: detectLanguage(question || product) };
}

export function describeAssignment(run: Run, task: Task): string {
  const { product, question, ours, language } = assignmentOf(task);
  return [
    `The market: ${product}`,
    `The question: ${question || "Who competes here, at what prices, with what strengths and faults, and what should we do about it?"}`,
    ...(ours ? [`Our product: ${ours}`] : []),
    `The brief's language: ${WORDING[language].language}`,
    describeToday(run),
  ].join("\n");
}

export function hasRoomToRead({ budget }: Run, { limits }: Task): boolean {
  const { ms, ...rest } = budget.spent();
  const spent = { ...rest, minutes: ms / 60_000 };
  const names = ["steps", "tokens", "cost", "minutes"] as const;
  return names.every((name) => spent[name] < (limits[name] ?? Infinity) * READING_SHARE);
}
