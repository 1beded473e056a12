import { z } from "zod";
import { figuresMissingFrom } from "../../evidence/index.js";
import { detectLanguage, fold } from "../../text/index.js";
import { ask, isBadAnswer } from "../engine/ask.js";
import { dayOf } from "../learning/conclusions.js";
import { cuesOf } from "../learning/likeness.js";
import { advisePrompt } from "../prompts.js";
import { saveReport } from "../reports/write-report.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { type Fact, factsOf, readingsOf } from "./facts.js";
import { type Advice, layOut, priceRange } from "./layout.js";
import { WORDING, type Words } from "./wording.js";

const MOST_FACTS_SHOWN = 60;

const adviceSchema = z.object({
  advice: z
    .array(
      z.object({
        facts: z.array(z.number()).meta({ minItems: 1, maxItems: 4 }),
        text: z.string().meta({ maxLength: 300 }),
      }),
    )
    .meta({ maxItems: 3 }),
});

/** Advice is kept only if it cites facts, and their quotes hold every figure in it. */
export async function advise(run: Run, { task, step }: Attempt): Promise<StepOutcome> {
  const [product = ""] = step.input ?? [];
  const facts = factsOf(task).slice(0, MOST_FACTS_SHOWN);
  const proposed = facts.length > 0 ? await proposeAdvice(run, product, facts) : [];
  const data: Advice[] = proposed
    .map(({ text, facts: numbers }) => ({
      text,
      facts: numbers.flatMap((n) => facts[n - 1] ?? []),
    }))
    .filter(isFounded);
  const text = data.map((advice) => advice.text).join("\n");
  return { status: "done", text: text || "No advice passed the checks.", data };
}

async function proposeAdvice(run: Run, product: string, facts: Fact[]) {
  const { language } = WORDING[detectLanguage(product)];
  const text = facts
    .map(({ brand, quote }, index) => `${index + 1}. ${brand}: ${quote}`)
    .join("\n");
  try {
    const system = run.prompt(advisePrompt, { product, language });
    const messages = [{ role: "user" as const, text }];
    const request = { purpose: "research.advise", system, messages, schema: adviceSchema };
    return (await ask(run, request, "reasoning")).advice;
  } catch (error) {
    if (isBadAnswer(error)) return [];
    throw error;
  }
}

function isFounded({ text, facts }: Advice): boolean {
  const quotes = facts.map(({ quote }) => quote).join("\n");
  const quoted = cuesOf(`${quotes} ${facts.map(({ brand }) => brand).join(" ")}`);
  const isMoreThanQuote = cuesOf(text).filter((cue) => !quoted.includes(cue)).length >= 2;
  return facts.length > 0 && isMoreThanQuote && figuresMissingFrom(quotes, text).length === 0;
}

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
