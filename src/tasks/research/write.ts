import { z } from "zod";
import type { ChatMessage } from "../../models/index.js";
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

/** What the writing step leaves: a draft whose every passage has passed the checks. */
export const writingSchema = z.object({ draft: draftSchema, leftOut: z.number() });

const mendsSchema = z.object({ passages: z.array(z.object({ id: z.string(), text: z.string() })) });

/** The model writes the brief. A passage that fails the checks goes back, and at last is left out. */
export async function writeDraft(run: Run, attempt: Attempt): Promise<StepOutcome> {
  const { task, step, place } = attempt;
  const facts = factsOf(task);
  if (facts.every(({ isOurs }) => isOurs)) return { status: "done", text: "Nothing was found." };

  const assignment = describeAssignment(run, task);
  const system = run.prompt(writePrompt, { assignment });
  const shown: ChatMessage = { role: "user", text: describeFindings(task, facts) };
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
  return { status: "done", text, data: { draft: kept, leftOut: problems.size } };
}

function describeFindings(task: Task, facts: Fact[]): string {
  const entries = facts.map((fact, index) => {
    const { page, origin, quote } = fact;
    const isNewSource = page.id !== facts[index - 1]?.page.id;
    const whose = origin === "staff" ? "our own, staff only" : origin === "public" && "our own";
    const source = isNewSource ? `\nSource: ${page.title} (${whose || page.url})\n` : "";
    return `${source}[${index + 1}] ${describeFact(fact)} Quote: ${JSON.stringify(quote)}`;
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
