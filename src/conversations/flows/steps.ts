import type { ActionStep, Flow, LookupStep, Step } from "./settings.js";

/** `{date}`, `{booking.rate}` or `{customer.id}`. */
export const PLACEHOLDER = /\{([A-Za-z]\w*(?:\.\w+)*)\}/g;

export function isAction(step: Step): step is ActionStep {
  return "call" in step || "desk" in step;
}

/** Names a step's result, and its entry in the ledger. */
export function nameOf(step: ActionStep | LookupStep): string {
  if (step.id) return step.id;
  if ("lookup" in step) return step.lookup;
  return "call" in step ? step.call : "desk";
}

export function failureTarget(step: Step | undefined): string | undefined {
  return step && "onFailure" in step ? step.onFailure : undefined;
}

export function indexOf({ steps }: Flow, id: string | undefined): number {
  return id === undefined ? -1 : steps.findIndex((step) => step.id === id);
}
