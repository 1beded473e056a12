import { z } from "zod";
import type { ChatMessage } from "../../models/index.js";
import { estimateTokens } from "../../text/index.js";
import { listed, paragraphs } from "../engine/brief.js";
import { writePrompt } from "../prompts.js";
import type { Task } from "../task.js";
import type { Attempt, Run, StepOutcome } from "../types.js";
import { describeAssignment } from "./assignment.js";
import { askOnce } from "./calls.js";
import { checkDraft } from "./check-draft.js";
import { type Draft, draftSchema, mapPassages } from "./draft.js";
import { describeFact, type Fact, factsOf, readingsOf } from "./facts.js";

const MOST_MENDS = 2;
/** The writer is shown facts up to this many times `tasks.readTokens`. */
const READS_OF_FACTS = 2;

/** What the writing step leaves: a draft whose every passage has passed the checks. */
export const writingSchema = z.object({
  draft: draftSchema,
  leftOut: z.number(),
  unshown: z.number().default(0),
});
export type Writing = z.infer<typeof writingSchema>;

const mendsSchema = z.object({ passages: z.array(z.object({ id: z.string(), text: z.string() })) });

/** The model writes the brief. A passage that fails the checks goes back, and at last is left out. */
export async function writeDraft(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task, step, place } = attempt;
  const facts = factsOf(task);
  if (facts.every(({ isOurs }) => isOurs)) return { status: "done", text: "Nothing was found." };

  const assignment = describeAssignment(run, task);
  const system = run.prompt(writePrompt, { assignment });
  const chosen = factsWithin(facts, run.settings().readTokens * READS_OF_FACTS);
  const shown: ChatMessage = { role: "user", text: describeFindings(task, facts, chosen) };
  const request = { purpose: "research.write", system, messages: [shown], schema: draftSchema };
  const first = await askOnce(run, attempt, "draft", request, "reasoning");
  if (!first) return { status: "done", text: "The model wrote no brief that could be used." };

  let draft = first;
  let problems = checkDraft(draft, { facts, assignment });
  for (let round = 1; round <= MOST_MENDS && problems.size > 0; round++) {
    const text = listed(describeProblems(problems), "Sent back:");
    await run.record({ type: "note", step: step.id, text }, `${place.name}/problems-${round}`);
    const messages = [shown, ...mendingMessages(draft, problems)];
    const mending = { purpose: "research.mend", system, messages, schema: mendsSchema };
    const mends = await askOnce(run, attempt, `mend-${round}`, mending, "reasoning");
    const mended = new Map(mends?.passages.map((passage) => [passage.id, passage.text]));
    draft = mapPassages(draft, (passage) => mended.get(passage.id) ?? passage.text);
    problems = checkDraft(draft, { facts, assignment });
  }
  const kept = mapPassages(draft, ({ id, text }) => (problems.has(id) ? "" : text));
  const text =
    listed(describeProblems(problems), "Left out:") || "Every passage passed the checks.";
  const data: Writing = {
    draft: kept,
    leftOut: problems.size,
    unshown: facts.length - chosen.length,
  };
  return { status: "done", text, data };
}

/** Sources take turns, so that one long page cannot crowd out the others. The order is kept. */
function factsWithin(facts: Fact[], tokens: number): Fact[] {
  const turnOf = (fact: Fact) => facts.filter(({ page }) => page.id === fact.page.id).indexOf(fact);
  const turns = facts.map((fact) => ({ fact, turn: turnOf(fact) }));
  const chosen = new Set<Fact>();
  let room = tokens;
  for (const { fact } of turns.sort((a, b) => a.turn - b.turn)) {
    const size = estimateTokens(describeWithQuote(fact));
    if (size > room) continue;
    room -= size;
    chosen.add(fact);
  }
  return facts.filter((fact) => chosen.has(fact));
}

function describeWithQuote(fact: Fact): string {
  return `${describeFact(fact)} Quote: ${JSON.stringify(fact.quote)}`;
}

/** A fact's number is its place among all the facts, which is how the brief's marks are read. */
function describeFindings(task: Task, facts: Fact[], chosen: Fact[]): string {
  const entries = chosen.map((fact, index) => {
    const { page, origin } = fact;
    const isNewSource = page.id !== chosen[index - 1]?.page.id;
    const whose = origin === "staff" ? "our own, staff only" : origin === "public" && "our own";
    const source = isNewSource ? `\nSource: ${page.title} (${whose || page.url})\n` : "";
    return `${source}[${facts.indexOf(fact) + 1}] ${describeWithQuote(fact)}`;
  });
  const unread = readingsOf(task).flatMap((reading) => reading.unread ?? []);
  return paragraphs(entries.join("\n").trim(), listed(unread, "Could not be read:"));
}

function describeProblems(problems: Map<string, string>): string[] {
  return [...problems].map(([id, problem]) => `${id}: ${problem}`);
}

function mendingMessages(draft: Draft, problems: Map<string, string>): ChatMessage[] {
  const heading =
    'These passages failed the check. Ids count from 0. Give each again under "passages", with its "id" and its whole mended "text":';
  return [
    { role: "assistant", text: JSON.stringify(draft) },
    { role: "user", text: listed(describeProblems(problems), heading) },
  ];
}
