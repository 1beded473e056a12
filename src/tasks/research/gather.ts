import { z } from "zod";
import { RapportError, reportOf } from "../../errors.js";
import type { StoredPage } from "../../evidence/index.js";
import { detectLanguage } from "../../text/index.js";
import { ask, isBadAnswer } from "../engine/ask.js";
import { extractPrompt } from "../prompts.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { checkProposals, type Proposal } from "./check.js";
import { KINDS, type Kind, linesAbout, type Reading } from "./facts.js";

const MOST_FOUND = 8;
const QUERIES = {
  en: ["brands and prices", "features comparison", "reviews"],
  zh: ["品牌 价格", "功能 对比", "评测 口碑"],
};

const WANTED: Record<Kind, string> = {
  price: 'what each product costs now. "value" is the price as it is written.',
  feature: 'the features. "value" is a few words of the quote, and "topic" one word for them.',
  opinion: "what reviewers and owners say.",
};

/** Adds a reading step for each page that was given or found. */
export async function findPages(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { step } = attempt;
  const [product = "", ...given] = step.input ?? [];
  const queries = run.evidence.canSearch() ? QUERIES[detectLanguage(product)] : [];
  const searches = await Promise.all(
    queries.map((words) => search(run, attempt, `${product} ${words}`)),
  );
  const lists = searches.filter((found) => Array.isArray(found));
  const outage = searches.find((found) => found instanceof RapportError);

  // The best of each search first.
  const ranked = Array.from({ length: MOST_FOUND }, (_, rank) =>
    lists.flatMap((urls) => urls[rank] ?? []),
  );
  const sources = [...new Set([...given, ...[...new Set(ranked.flat())].slice(0, MOST_FOUND)])];
  if (sources.length === 0) {
    const message = `The search worked and found nothing on "${product}", so there is no report. Try other words, or give pages of your own.`;
    return { status: "failed", error: outage ? reportOf(outage) : { code: "no_results", message } };
  }
  const add = sources.map((source, index) => ({
    id: `read-${index + 1}`,
    do: `Read ${source}`,
    needs: [step.id],
    tools: [],
    routine: "research.read",
    input: [product, source],
  }));
  return { status: "done", text: sources.join("\n"), data: { outage: Boolean(outage) }, add };
}

function search(run: Run, attempt: Attempt, query: string): Promise<string[] | RapportError> {
  return observed(run, attempt, { tool: "web_search", args: { query } }, async (signal) => {
    const urls = (await run.evidence.search(query, { signal })).map(({ url }) => url);
    return { value: urls, text: urls.join("\n") || "Nothing was found." };
  });
}

/** Stores a call's result, shows it among the task's events, and returns its failure as a value. */
async function observed<T>(
  run: Run,
  { step, place }: Attempt,
  call: { tool: string; args: object },
  work: (signal: AbortSignal) => Promise<{ value: T; text: string }>,
): Promise<T | RapportError> {
  const name = `${place.name}/${JSON.stringify(call.args).slice(0, 300)}`;
  const event = { ...call, step: step.id, text: "" };
  const signal = AbortSignal.any([run.signal, run.budget.signal]);
  await run.record({ ...event, type: "call" }, `${name}/call`);
  try {
    const { value, text } = await run.runs.steps.once({ ...place, name }, () => work(signal));
    await run.record({ ...event, type: "result", text }, name);
    return value;
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof RapportError)) throw error;
    await run.record({ ...event, type: "result", text: error.message, error: error.code }, name);
    return error;
  }
}

/** The model proposes facts, and only those that the stored page bears out are kept. */
export async function readPage(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const [product = "", source = ""] = attempt.step.input ?? [];
  const page = await pageAt(run, attempt, source);
  if (!page) {
    const data: Reading = { facts: [], rejected: 0, unread: source };
    return { status: "done", text: `${source} could not be read.`, data };
  }

  const proposals: Proposal[] = [];
  for (const kind of KINDS) {
    const place = { ...attempt.place, name: `${attempt.place.name}/${kind}` };
    proposals.push(...(await run.runs.steps.once(place, () => propose(run, kind, page, product))));
  }
  const { facts, rejections } = checkProposals(proposals, page);
  for (const [index, text] of rejections.entries()) {
    await run.record(
      { type: "note", step: attempt.step.id, text },
      `${attempt.place.name}/${index}`,
    );
  }
  const data: Reading = { facts, rejected: rejections.length };
  const text = data.facts
    .map(({ brand, quote }) => `${brand}: “${quote}” (${page.url})`)
    .join("\n");
  return { status: "done", text: text || "The page bore out no fact.", data };
}

async function pageAt(run: Run, attempt: Attempt, source: string): Promise<StoredPage | undefined> {
  const given = await run.evidence.page(source);
  if (given) return given;
  const call = { tool: "fetch_page", args: { url: source } };
  const id = await observed(run, attempt, call, async (signal) => {
    const { id, title } = await run.evidence.fetch(source, { signal });
    return { value: id, text: `${title} (stored as ${id})` };
  });
  return typeof id === "string" ? run.evidence.page(id) : undefined;
}

async function propose(
  run: Run,
  kind: Kind,
  page: StoredPage,
  product: string,
): Promise<Proposal[]> {
  const lines = linesAbout(kind, page, product);
  if (lines.length === 0) return [];
  try {
    const { facts } = await ask(run, {
      purpose: `research.${kind}`,
      system: run.prompt(extractPrompt, { product, wanted: WANTED[kind] }),
      messages: [{ role: "user", text: `Page: ${page.title}\n\n${lines.join("\n")}` }],
      schema: answerSchema(kind, lines),
    });
    return facts.map((fact) => ({ ...fact, kind }));
  } catch (error) {
    if (!isBadAnswer(error)) throw error;
    await run.note(
      `Nothing of kind ${kind} was taken from ${page.url}. ${reportOf(error).message}`,
    );
    return [];
  }
}

/** A server that constrains its output can only quote a line. Any other answer is checked later. */
function answerSchema(kind: Kind, lines: string[]) {
  const words = z.string().meta({ maxLength: 40 });
  const quoted = z.object({ quote: z.string().meta({ enum: lines }), brand: words });
  const proposals: Record<Kind, z.ZodType<Omit<Proposal, "kind">>> = {
    price: quoted.extend({ value: words }),
    feature: quoted.extend({ value: words, topic: words }),
    opinion: quoted,
  };
  // A sentence may compare two brands, and a table's row holds a fact in each cell.
  const maxItems = lines.join(" | ").split(/ \| |[,，] ?(?!\d)/).length;
  return z.object({ facts: z.array(proposals[kind]).meta({ maxItems }) });
}
