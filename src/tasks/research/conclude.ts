import { dayIn, fold, formatDay } from "../../text/index.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { assignmentOf } from "./assignment.js";
import { briefAsHtml } from "./brief-html.js";
import { briefAsMarkdown } from "./brief-markdown.js";
import { changesBetween } from "./changes.js";
import { dataOf, describeFact, type Fact, factsOf, readingsOf } from "./facts.js";
import { layOut } from "./layout.js";
import { searchingsOf } from "./search.js";
import { WORDING } from "./wording.js";
import { writingSchema } from "./write.js";

/** Writes the brief's files from what there is, and keeps its facts for the next report. */
export async function saveBrief(run: Run, { task, place }: Attempt): Promise<StepOutcome> {
  const assignment = assignmentOf(task);
  const { product, language } = assignment;
  const facts = factsOf(task);
  if (facts.every(({ isOurs }) => isOurs)) return { status: "failed", error: whyNoReport(task) };

  const writings = dataOf(task, "research.advise");
  const { draft, leftOut = 0 } = writingSchema.safeParse(writings[0]).data ?? {};
  const dayOf = (at: number) => formatDay(dayIn(run.timeZone(), at));
  const recalled = await run.conclusions.recall(product, task.id);
  const last = recalled.find(({ topic, data }) => data && fold(topic) === fold(product));
  const { partial, unwritten } = WORDING[language];
  const brief = layOut({
    assignment,
    facts,
    draft,
    day: dayOf(run.runtime.now()),
    earlier: last && { since: dayOf(last.at), changes: changesBetween(last.data as Fact[], facts) },
    notices: draft ? [] : [writings.length === 0 ? partial : unwritten],
    method: methodOf(task, facts, leftOut),
  });
  const text = briefAsMarkdown(brief, dayOf);
  await run.files.write(place, { path: "report.md", content: text });
  await run.files.write(place, { path: "report.html", content: briefAsHtml(brief, dayOf) });

  // Later tasks are told the conclusion, and may search the web with it.
  const prices = facts.filter(({ kind, origin }) => kind === "price" && !origin);
  const conclusion = prices.map(describeFact).join("; ") || "No price was found.";
  await run.conclusions.save(place, { topic: product, conclusion, data: facts });
  return { status: "done", text };
}

function whyNoReport(task: Task) {
  const { steps } = task;
  const ofOthers = steps.filter(({ input = [] }) => !["public", "staff"].includes(input[2] ?? ""));
  const readings = readingsOf({ ...task, steps: ofOthers });
  if (readings.length > 0 && readings.every(({ unread }) => unread)) {
    return { code: "pages_unavailable", message: "No page could be read, so there is no report." };
  }
  return { code: "no_facts", message: "No fact passed the checks, so there is no report." };
}

function methodOf(task: Task, facts: Fact[], leftOut: number): string[] {
  const { ours, language } = assignmentOf(task);
  const words = WORDING[language];
  const readings = readingsOf(task);
  const unread = readings.flatMap((reading) => reading.unread ?? []);
  const inPart = readings.flatMap((reading) => reading.readInPart ?? []);
  const rejected = readings.reduce((sum, reading) => sum + reading.rejected, 0);
  const sentences = [
    words.counts(readings.length - unread.length),
    rejected + leftOut > 0 && words.leftOut(rejected, leftOut),
    ours !== "" && !facts.some(({ isOurs }) => isOurs) && words.notOurs(ours),
    searchingsOf(task).some(({ outage }) => outage) && words.outage,
    searchingsOf(task).some(({ cutShort }) => cutShort) && words.cutShort,
    inPart.length > 0 && words.readInPart(inPart),
    unread.length > 0 && words.unread(unread),
  ];
  return sentences.filter((sentence) => sentence !== false);
}
