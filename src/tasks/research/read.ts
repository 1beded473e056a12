import { z } from "zod";
import { RapportError } from "../../errors.js";
import type { StoredPage } from "../../evidence/index.js";
import type { ChatMessage } from "../../models/index.js";
import { listed, paragraphs } from "../engine/brief.js";
import { readPrompt } from "../prompts.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { describeAssignment, hasRoomToRead } from "./assignment.js";
import { askOnce, observed } from "./calls.js";
import { checkNotes, type Notes } from "./check-notes.js";
import { describeFact, KINDS, type Origin, type Reading } from "./facts.js";
import { partsOf } from "./page-parts.js";
import { searchingsOf } from "./search.js";

const MOST_PARTS = 8;
const MOST_LINKS_SHOWN = 100;
const MOST_LINKS_KEPT = 3;

const ORIGINS: Record<Origin | "web", string> = {
  web: "A page from the web",
  given: "A document that the user gave",
  public: "One of the company's own documents",
  staff: "One of the company's own documents",
};

const notesSchema = z.object({
  products: z.array(
    z.object({ name: z.string(), calledHere: z.array(z.string()), isOurs: z.boolean() }),
  ),
  facts: z.array(
    z.object({
      product: z.string(),
      kind: z.enum(KINDS),
      topic: z.string(),
      value: z.string(),
      quote: z.string(),
    }),
  ),
  links: z.array(z.string()),
}) satisfies z.ZodType<Notes>;

interface Part {
  page: StoredPage;
  origin: Origin | undefined;
  number: number;
  text: string;
  links: string[];
}

/** The model reads the whole source, and only the notes that it bears out are kept. */
export async function readSource(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const [, at = "", origin] = (attempt.step.input ?? []) as [string?, string?, Origin?];
  const source = await open(run, attempt, at);
  if (!source) return unread(at);

  const { page } = source;
  const readings: Reading[] = [];
  let readInPart: string | undefined;
  let number = 0;
  for (const text of partsOf(page.text, run.settings().readTokens)) {
    if (++number > 1 && (number > MOST_PARTS || !hasRoomToRead(run, attempt.task))) {
      readInPart = page.title;
      break;
    }
    const links = number === 1 ? source.links : [];
    const reading = await readPart(run, attempt, { page, origin, number, text, links });
    if (reading) readings.push(reading);
    else readInPart = page.title;
  }
  if (readings.length === 0) return unread(page.url);

  const { text: _, ...described } = page;
  const data: Reading = {
    source: { page: described, origin },
    facts: readings.flatMap(({ facts }) => facts),
    rejected: readings.reduce((sum, { rejected }) => sum + rejected, 0),
    links: readings.flatMap(({ links = [] }) => links),
    readInPart,
  };
  const text = listed(data.facts.map(describeFact)) || "It has nothing on the question.";
  return { status: "done", text, data };
}

function unread(address: string): StepOutcome {
  const data: Reading = { facts: [], rejected: 0, unread: address };
  return { status: "done", text: `${address} could not be read.`, data };
}

async function open(run: Run, attempt: Attempt, at: string) {
  const stored = await run.evidence.page(at);
  if (stored) return { page: stored, links: [] };
  const call = { tool: "fetch_page", args: { url: at } };
  const fetched = await observed(run, attempt, call, async (signal) => {
    const { page, links } = await run.evidence.browse(at, { signal });
    const value = { id: page.id, links: links.slice(0, MOST_LINKS_SHOWN) };
    return { value, text: `${page.title} (stored as ${page.id})` };
  });
  if (fetched instanceof RapportError) return undefined;
  const page = await run.evidence.page(fetched.id);
  return page && { page, links: fetched.links };
}

/** What fails the checks goes back to the model once. */
async function readPart(run: Run, attempt: Attempt, part: Part): Promise<Reading | undefined> {
  const { task, step, place } = attempt;
  const aspects = searchingsOf(task).flatMap((searching) => searching.aspects ?? []);
  const system = run.prompt(readPrompt, {
    assignment: describeAssignment(run, task),
    aspects: listed(aspects, "The products will be compared on:"),
  });
  const request = { purpose: "research.read", system, schema: notesSchema };
  const shown: ChatMessage = { role: "user", text: describePart(part) };
  const name = `part-${part.number}`;
  const notes = await askOnce(run, attempt, name, { ...request, messages: [shown] });
  if (!notes) return undefined;

  const { facts, faults } = checkNotes(notes, part);
  const links = notes.links.filter((link) => part.links.includes(link)).slice(0, MOST_LINKS_KEPT);
  if (faults.length === 0) return { facts, rejected: 0, links };

  const heading =
    "These facts failed the check. Give only them again, mended, and leave out any that the source does not state:";
  const messages: ChatMessage[] = [
    shown,
    { role: "assistant", text: JSON.stringify(notes) },
    { role: "user", text: listed(faults, heading) },
  ];
  const again = await askOnce(run, attempt, `${name}-mend`, { ...request, messages });
  const products = [...notes.products, ...(again?.products ?? [])];
  const mended = checkNotes({ products, facts: again?.facts ?? [] }, part);
  const rejected = Math.max(mended.faults.length, faults.length - mended.facts.length);
  const text = listed(faults, `Sent back, and ${rejected} then left out:`);
  await run.record({ type: "note", step: step.id, text }, `${place.name}/${name}/faults`);
  return { facts: [...facts, ...mended.facts], rejected, links };
}

function describePart({ page, origin, number, text, links }: Part): string {
  return paragraphs(
    `${ORIGINS[origin ?? "web"]}: ${page.url}${number > 1 ? `, part ${number}` : ""}\nTitle: ${page.title}`,
    text,
    listed(links, "Its links:"),
  );
}
