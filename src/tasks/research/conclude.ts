import { fold } from "../../text/index.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { assignmentOf } from "./assignment.js";
import { briefAsHtml } from "./brief-html.js";
import { briefAsMarkdown } from "./brief-markdown.js";
import { changesBetween } from "./changes.js";
import { dataOf, describeFact, type Fact, factsOf, type Reading, readingsOf } from "./facts.js";
import { layOut, type Source } from "./layout.js";
import { searchingsOf } from "./search.js";
import { WORDING } from "./wording.js";
import { type Writing, writingSchema } from "./write.js";

/** Writes the brief's files from what there is, and keeps its facts for the next report. */
export async function saveBrief(run: Run, { task, place }: Attempt): Promise<StepOutcome> {
  const assignment = assignmentOf(task);
  const { product, language } = assignment;
  const facts = factsOf(task);
  if (facts.every(({ isOurs }) => isOurs)) return { status: "failed", error: whyNoReport(task) };

  const writings = dataOf(task, "research.advise");
  const writing = writingSchema.safeParse(writings[0]).data;
  const draft = writing?.draft;
  const { locale, partial, unwritten } = WORDING[language];
  const days = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: run.timeZone() });
  const dayOf = (at: number) => days.format(at);
  const recalled = await run.conclusions.recall(product, task.id);
  const last = recalled.find(({ topic, data }) => data && fold(topic) === fold(product));
  const body = layOut({
    assignment,
    facts,
    draft,
    day: dayOf(run.runtime.now()),
    earlier: last && { since: dayOf(last.at), changes: changesBetween(last.data as Fact[], facts) },
    notices: draft ? [] : [writings.length === 0 ? partial : unwritten],
  });
  const brief = { ...body, method: methodOf(task, facts, body.sources, writing) };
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

function methodOf(task: Task, facts: Fact[], cited: Source[], writing?: Writing): string[] {
  const { leftOut = 0, unshown = 0 } = writing ?? {};
  const { ours, language } = assignmentOf(task);
  const words = WORDING[language];
  const readings = readingsOf(task);
  const unread = readings.flatMap((reading) => reading.unread ?? []);
  // A brief that cites no staff-only document may be sent out, so it names none.
  const nameOf = ({ source }: Reading, title: string) =>
    source?.origin === "staff" ? words.staffDocument : title;
  const inPart = readings.flatMap((reading) =>
    reading.readInPart === undefined ? [] : nameOf(reading, reading.readInPart),
  );
  const unused = readings.flatMap((reading) => {
    const page = reading.source?.page;
    if (!page || cited.some((source) => source.page.id === page.id)) return [];
    return nameOf(reading, page.title || page.url);
  });
  const rejected = readings.reduce((sum, reading) => sum + reading.rejected, 0);
  const sentences = [
    words.counts(readings.length - unread.length),
    unused.length > 0 && words.unused(unused),
    unshown > 0 && words.unshown(unshown),
    rejected + leftOut > 0 && words.leftOut(rejected, leftOut),
    ours !== "" && !facts.some(({ isOurs }) => isOurs) && words.notOurs(ours),
    searchingsOf(task).some(({ outage }) => outage) && words.outage,
    searchingsOf(task).some(({ cutShort }) => cutShort) && words.cutShort,
    inPart.length > 0 && words.readInPart(inPart),
    unread.length > 0 && words.unread(unread),
  ];
  return sentences.filter((sentence) => sentence !== false);
}
