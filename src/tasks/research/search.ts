import { z } from "zod";
import { RapportError, reportOf } from "../../errors.js";
import type { SearchHit } from "../../evidence/index.js";
import { truncateTokens } from "../../text/index.js";
import { listed, paragraphs } from "../engine/brief.js";
import type { PlanStep } from "../plans/plan.js";
import { followPrompt, searchPrompt } from "../prompts.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { assignmentOf, describeAssignment, hasRoomToRead } from "./assignment.js";
import { askOnce, observed } from "./calls.js";
import { dataOf, describeFact, type Origin, readingsOf } from "./facts.js";
import { ownDocuments, publicPassages } from "./own-documents.js";
import { WORDING } from "./wording.js";

const MOST_QUERIES = 4;
const FIRST_PAGES = 8;
const FURTHER_PAGES = 6;
const MOST_FOLLOW_UPS = 2;

/** What a searching step leaves. */
export interface Searching {
  outage: boolean;
  queries?: string[];
  hits?: SearchHit[];
  /** What the products are to be compared on. */
  aspects?: string[];
  /** The budget left no room to follow up. */
  cutShort?: boolean;
}

/** `at` is an address, or the id of a stored document. */
interface Source {
  at: string;
  name?: string;
  origin?: Origin;
}

const texts = z.array(z.string());
const planSchema = z.object({ queries: texts, aspects: texts });
const followUpSchema = z.object({ queries: texts, open: texts });

export function searchingsOf(task: Task): Searching[] {
  return dataOf<Searching>(task, "research.find", "research.follow");
}

/** Adds a reading step for each of our documents, and each page that was given or found. */
export async function findPages(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task, step } = attempt;
  const assignment = assignmentOf(task);
  const plan = await askOnce(run, attempt, "plan", {
    purpose: "research.search",
    system: run.prompt(searchPrompt, { assignment: describeAssignment(run, task) }),
    messages: [{ role: "user", text: (await publicPassages(run, assignment)) || "No passages." }],
    schema: planSchema,
  });
  const queries = [...(plan?.queries.slice(0, MOST_QUERIES) ?? []), assignment.product];
  const { outage, ...searched } = await search(run, attempt, queries);
  const found = searched.hits.slice(0, FIRST_PAGES).map(({ url }) => url);
  const addresses = [...new Set([...(step.input ?? []).slice(1), ...found])];
  if (addresses.length === 0) {
    const message = `The search worked and found nothing on "${assignment.product}", so there is no report. Try other words, or give pages of your own.`;
    return { status: "failed", error: outage ? reportOf(outage) : { code: "no_results", message } };
  }
  const own = await ownDocuments(run, assignment);
  const sources: Source[] = [
    ...own.map(({ page, origin }) => ({ at: page.id, name: page.title, origin })),
    ...(await Promise.all(addresses.map((at) => sourceAt(run, at)))),
  ];
  return toRead(attempt, sources, { ...searched, outage: Boolean(outage), aspects: plan?.aspects });
}

async function sourceAt(run: Run, at: string): Promise<Source> {
  const given = await run.evidence.page(at);
  return given ? { at, name: given.title, origin: "given" } : { at };
}

/** The model sees what is still missing, and searches again or opens a link. */
export async function followUp(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task } = attempt;
  const known = task.steps.flatMap(({ routine, input }) =>
    routine === "research.read" ? (input?.[1] ?? []) : [],
  );
  const leads = leadsOf(task).filter(({ url }) => !known.includes(url));
  if (leads.length === 0 && !run.evidence.canSearch())
    return toRead(attempt, [], { outage: false });
  if (!hasRoomToRead(run, task)) return toRead(attempt, [], { outage: false, cutShort: true });

  const asked = searchingsOf(task).flatMap(({ queries = [] }) => queries);
  const next = await askOnce(run, attempt, "next", {
    purpose: "research.follow",
    system: run.prompt(followPrompt, { assignment: describeAssignment(run, task) }),
    messages: [{ role: "user", text: describeProgress(task, asked, leads) }],
    schema: followUpSchema,
  });
  const queries = (next?.queries ?? []).filter((query) => !asked.includes(query));
  const { outage, ...searched } = await search(run, attempt, queries.slice(0, MOST_QUERIES));
  // Only an address that a search or a page gave, so that none can be made to carry data out.
  const opened = (next?.open ?? []).filter((url) => leads.some((lead) => lead.url === url));
  const found = searched.hits.map(({ url }) => url).filter((url) => !known.includes(url));
  const addresses = [...new Set([...opened, ...found])].slice(0, FURTHER_PAGES);
  const sources = addresses.map((at) => ({ at }));
  return toRead(attempt, sources, { ...searched, outage: Boolean(outage) });
}

function leadsOf(task: Task): SearchHit[] {
  const links = readingsOf(task).flatMap(({ links = [] }) => links);
  return [
    ...links.map((url) => ({ url, title: "Linked from a page that was read", snippet: "" })),
    ...searchingsOf(task).flatMap(({ hits = [] }) => hits),
  ];
}

/** Nothing from a staff-only or given document is shown, so none of it can reach a search service. */
function describeProgress(task: Task, asked: string[], leads: SearchHit[]): string {
  const facts = readingsOf(task)
    .flatMap((reading) => reading.facts)
    .filter(({ origin }) => origin === undefined || origin === "public");
  const unread = leads.map(
    ({ url, title, snippet }) => `${url} ${truncateTokens(`${title}. ${snippet}`, 80)}`,
  );
  return paragraphs(
    listed(facts.map(describeFact), "Found so far:") || "Nothing has been found.",
    listed(asked, "Searched for:"),
    listed(unread, "Unread:"),
  );
}

/** The best hit of each search comes first. */
async function search(run: Run, attempt: Attempt, wanted: string[]) {
  const queries = run.evidence.canSearch() ? [...new Set(wanted.filter((one) => one.trim()))] : [];
  const answers = await Promise.all(
    queries.map((query) =>
      observed(run, attempt, { tool: "web_search", args: { query } }, async (signal) => {
        const hits = await run.evidence.search(query, { signal });
        return { value: hits, text: hits.map(({ url }) => url).join("\n") || "Nothing was found." };
      }),
    ),
  );
  const ranked = answers
    .flatMap((hits) => (Array.isArray(hits) ? hits.map((hit, rank) => ({ hit, rank })) : []))
    .sort((a, b) => a.rank - b.rank);
  const hits = [...new Map(ranked.map(({ hit }) => [hit.url, hit])).values()];
  return { queries, hits, outage: answers.find((answer) => answer instanceof RapportError) };
}

function toRead({ task, step }: Attempt, sources: Source[], data: Searching): StepOutcome {
  const { product, language } = assignmentOf(task);
  const words = WORDING[language].steps;
  const count = (name: string) => task.steps.filter(({ routine }) => routine === name).length;
  const reads = sources.map(({ at, name = at, origin }, index) => ({
    id: `read-${count("research.read") + index + 1}`,
    do: words.read(name),
    needs: [step.id],
    tools: [],
    routine: "research.read",
    input: origin ? [product, at, origin] : [product, at],
  }));
  const round = count("research.follow") + 1;
  const follow: PlanStep = {
    id: `follow-${round}`,
    do: words.follow,
    needs: reads.map(({ id }) => id),
    tools: [],
    routine: "research.follow",
  };
  const add = reads.length > 0 && round <= MOST_FOLLOW_UPS ? [...reads, follow] : reads;
  const text = sources.map(({ at, name = at }) => name).join("\n") || words.noMore;
  return { status: "done", text, data, add };
}
