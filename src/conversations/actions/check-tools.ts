import { InputError, reportOf } from "../../errors.js";
import type { Toolbox } from "../../tools/index.js";
import type { Agent } from "../settings.js";

interface Use {
  place: string;
  name: string;
  /** What to say if the tool changes things. */
  onlyReads?: string;
}

/** No file alone shows these mistakes, since a program may add tools of its own. */
export function checkToolsOf(agents: Iterable<Agent>, toolbox: Toolbox): void {
  const problems = [...agents].flatMap((agent) =>
    usesOf(agent).flatMap((use) => {
      const problem = problemOf(use, toolbox);
      return problem ? `agents/${agent.id}.yaml: ${use.place}: ${problem}` : [];
    }),
  );
  if (problems.length > 0) throw new InputError("invalid_settings", problems.join("\n"));
}

function usesOf({ tools, flows }: Agent): Use[] {
  const inFlows = Object.entries(flows).flatMap(([flow, { steps }]) =>
    steps.flatMap((step, index): Use[] => {
      const place = `flows.${flow}.steps.${index}`;
      if ("lookup" in step)
        return [{ place, name: step.lookup, onlyReads: "so it needs a `call`" }];
      return "call" in step ? [{ place, name: step.call }] : [];
    }),
  );
  const inPolicies = Object.entries(tools.policies).flatMap(([name, { read }]): Use[] => [
    { place: "tools.policies", name },
    ...Object.entries(read).map(([key, { tool }]) => ({
      place: `tools.policies.${name}.read.${key}`,
      name: tool,
      onlyReads: "and a policy may only read",
    })),
  ]);
  return [...tools.use.map((name) => ({ place: "tools.use", name })), ...inFlows, ...inPolicies];
}

function problemOf({ name, onlyReads }: Use, toolbox: Toolbox): string | undefined {
  try {
    const { risk = "read" } = toolbox.peek(name) ?? {};
    if (onlyReads && risk !== "read") return `${name} changes things, ${onlyReads}.`;
    return undefined;
  } catch (error) {
    return reportOf(error).message;
  }
}
