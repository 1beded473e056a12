import { detectLanguage, fold } from "../../text/index.js";
import { dayOf } from "../learning/conclusions.js";
import { saveReport } from "../reports/write-report.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { type Fact, factsOf, readingsOf } from "./facts.js";
import { type Advice, layOut, priceRange } from "./layout.js";
import { WORDING, type Words } from "./wording.js";

export async function writeBrief(run: Run, { task, step, place }: Attempt): Promise<StepOutcome> {
  const [product = ""] = step.input ?? [];
  const language = detectLanguage(product);
  const words = WORDING[language];
  const facts = factsOf(task);
  if (facts.length === 0) return { status: "failed", error: whyNoReport(task) };

  const advice = (dataOf(task, "research.advise") ?? []) as Advice[];
  const recalled = await run.conclusions.recall(product, task.id);
  const last = recalled.find(({ topic, data }) => data && fold(topic) === fold(product));
  const earlier = last && { day: dayOf(last.at), facts: last.data as Fact[] };
  const laidOut = layOut({ facts, advice, earlier, method: methodOf(task, words) }, words);
  const draft = { ...laidOut, language, title: words.title(product) };
  const text = await saveReport(run.files, place, "report", draft);

  const brands = [...new Set(facts.map(({ brand }) => brand))].join(", ");
  const conclusion = `${words.brand}: ${brands}. ${words.range}: ${priceRange(facts) || "–"}.`;
  await run.conclusions.save(place, { topic: product, conclusion, data: facts });
  return { status: "done", text };
}

function dataOf({ steps }: Task, routine: string): unknown {
  return steps.find((step) => step.routine === routine)?.data;
}

function whyNoReport(task: Task) {
  const readings = readingsOf(task);
  if (readings.length > 0 && readings.every(({ unread }) => unread)) {
    return { code: "pages_unavailable", message: "No page could be read, so there is no report." };
  }
  return { code: "no_facts", message: "No fact passed the checks, so there is no report." };
}

function methodOf(task: Task, words: Words): string[] {
  const readings = readingsOf(task);
  const unread = readings.flatMap((reading) => reading.unread ?? []);
  const rejected = readings.reduce((sum, reading) => sum + reading.rejected, 0);
  const { outage } = (dataOf(task, "research.find") ?? {}) as { outage?: boolean };
  const isPartial = task.steps.some(
    ({ routine, status }) => routine === "research.advise" && status !== "done",
  );
  return [
    ...(isPartial ? [words.partial] : []),
    words.counts(readings.length - unread.length, factsOf(task).length, rejected),
    ...(outage ? [words.outage] : []),
    ...(unread.length > 0 ? [`${words.unread} ${unread.join(", ")}`] : []),
  ];
}
