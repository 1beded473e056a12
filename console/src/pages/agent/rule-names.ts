import type { Language } from "../../i18n.js";
import { inWords } from "./forms/form/names.js";
import { listOf, recordOf } from "./forms/form/values.js";
import { bestTextIn, textIn } from "./forms/form/wording.js";

/** The team's own words for what settings name by a key. */
export interface RuleNames {
  /** Its policy's title, or else that of a flow which calls it. */
  tool(name: string): string;
  flow(name: string): string;
  /** A flow's slot, or a tool's argument of the same name. */
  detail(name: string): string;
}

/** The first of the agents to have words for a name gives them. */
export function ruleNamesOf(agents: unknown[], language: Language): RuleNames {
  const flows = agents.flatMap((agent) => Object.entries(recordOf(recordOf(agent).flows)));
  const written = flows.map(([key, flow]) => ({ key, ...partsOf(flow) }));
  const firstOf = (wordings: unknown[]): string | undefined =>
    wordings.map((wording) => textIn(wording, language)).find(Boolean);
  return {
    tool(name) {
      const titles = agents.map((agent) => policyOf(agent, name).title);
      const callers = written.filter(({ calls }) => calls.includes(name));
      return firstOf([...titles, ...callers.map(({ title }) => title)]) ?? inWords(name);
    },
    flow: (name) =>
      bestTextIn(written.find(({ key }) => key === name)?.title, language) || inWords(name),
    detail: (name) =>
      firstOf(written.map(({ slots }) => recordOf(slots[name]).label)) ?? inWords(name),
  };
}

export function policyOf(agent: unknown, tool: string): Record<string, unknown> {
  return recordOf(recordOf(recordOf(recordOf(agent).tools).policies)[tool]);
}

function partsOf(flow: unknown): {
  title: unknown;
  slots: Record<string, unknown>;
  calls: unknown[];
} {
  const { title, slots, steps } = recordOf(flow);
  return { title, slots: recordOf(slots), calls: listOf(steps).map((step) => recordOf(step).call) };
}

export function asHeading(name: string): string {
  return name.replace(/^./, (letter) => letter.toUpperCase());
}
