import { InputError } from "../../errors.js";
import type { Evidence } from "../../evidence/index.js";
import { detectLanguage } from "../../text/index.js";
import {
  parseRequest,
  type ResearchRequest,
  researchRequestSchema,
  type TaskRequest,
} from "../task.js";
import type { Routine } from "../types.js";
import { saveBrief } from "./conclude.js";
import { readSource } from "./read.js";
import { findPages, followUp } from "./search.js";
import { WORDING } from "./wording.js";
import { writeDraft } from "./write.js";

export const researchRoutines: ReadonlyMap<string, Routine> = new Map([
  ["research.find", { run: findPages }],
  ["research.read", { run: readSource }],
  ["research.follow", { run: followUp }],
  ["research.advise", { run: writeDraft }],
  ["research.report", { run: saveBrief, closing: true }],
]);

/** Market research is a task with a ready plan. */
export async function researchTask(
  evidence: Evidence,
  request: ResearchRequest,
): Promise<TaskRequest> {
  const parsed = parseRequest(researchRequestSchema, request);
  const { product, question = "", ours = "", urls, documents, limits } = parsed;
  if (!evidence.canSearch() && urls.length + documents.length === 0) {
    throw new InputError(
      "no_search_service",
      "There is no search service, and no page was given.",
      {
        fix: "Set tools.web.search in rapport.yaml, or give addresses or documents to work from.",
      },
    );
  }
  const kept = await Promise.all(documents.map((document) => evidence.keep(document)));
  const sources = [...kept.map(({ id }) => id), ...urls];
  const step = (id: string, work: string, needs: string[], input = [product]) => ({
    id,
    do: work,
    needs,
    routine: `research.${id}`,
    input,
  });
  const words = WORDING[detectLanguage(question || product)];
  const steps = [
    step("find", words.steps.find, [], [product, ...sources]),
    step("advise", words.steps.write, ["find"]),
    step("report", words.steps.report, ["advise"], [product, question, ours]),
  ];
  return {
    goal: words.goal(product, question),
    plan: { steps },
    clarify: false,
    limits,
  };
}
