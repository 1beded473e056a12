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
import { advise } from "./advise.js";
import { writeBrief } from "./conclude.js";
import { findPages, readPage } from "./gather.js";
import { WORDING } from "./wording.js";

export const researchRoutines: ReadonlyMap<string, Routine> = new Map([
  ["research.find", { run: findPages }],
  ["research.read", { run: readPage }],
  ["research.advise", { run: advise }],
  ["research.report", { run: writeBrief, closing: true }],
]);

/** Market research is a task with a ready plan. */
export async function researchTask(
  evidence: Evidence,
  request: ResearchRequest,
): Promise<TaskRequest> {
  const { product, urls, documents, limits } = parseRequest(researchRequestSchema, request);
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
  const steps = [
    step("find", "Find pages to read", [], [product, ...sources]),
    step("advise", "Advise, from the checked facts", ["find"]),
    step("report", "Write the report", ["advise"]),
  ];
  return {
    goal: WORDING[detectLanguage(product)].goal(product),
    plan: { steps },
    clarify: false,
    limits,
  };
}
