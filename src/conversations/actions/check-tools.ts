import { InputError, reportOf } from "../../errors.js";
import type { Toolbox } from "../../tools/index.js";
import { type PolicySettings, sourcesOf } from "../policies/settings.js";
import type { Agent } from "../settings.js";

interface Use {
  place: string;
  name: string;
  /** What to say if the tool changes things. */
  onlyReads?: string;
  /** The names of arguments that it gives, or that its expressions read. */
  args?: string[];
}

/** `args.amount` and `total.amount`, but not `order.total.gross` or a method such as `args.size()`. */
const ARGUMENT = /(?<![\w.])(?:args|total)\.(\w+)\b(?!\()/g;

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
      const args = "args" in step ? Object.keys(step.args) : [];
      if ("call" in step) return [{ place, name: step.call, args }];
      const onlyReads = "so it needs a `call`";
      return "lookup" in step ? [{ place, name: step.lookup, args, onlyReads }] : [];
    }),
  );
  const inPolicies = Object.entries(tools.policies).flatMap(([name, policy]): Use[] => [
    { place: `tools.policies.${name}`, name, args: argumentsIn(policy) },
    ...Object.entries(policy.read).map(([key, { tool, args }]) => ({
      args: Object.keys(args),
      place: `tools.policies.${name}.read.${key}`,
      name: tool,
      onlyReads: "and a policy may only read",
    })),
  ]);
  return [...tools.use.map((name) => ({ place: "tools.use", name })), ...inFlows, ...inPolicies];
}

function argumentsIn(policy: PolicySettings): string[] {
  const sources = sourcesOf(policy);
  const named = sources.flatMap((source) => [...source.matchAll(ARGUMENT)]);
  // `has(args.x)` says that the team knows that it may be absent.
  const optional = sources.join();
  return named
    .map(([, name = ""]) => name)
    .filter((name) => !optional.includes(`has(args.${name})`));
}

function problemOf({ name, onlyReads, args = [] }: Use, toolbox: Toolbox): string | undefined {
  try {
    const tool = toolbox.peek(name);
    if (!tool) return undefined;
    if (onlyReads && tool.risk !== "read") return `${name} changes things, ${onlyReads}.`;
    const { properties, additionalProperties } = tool.parameters;
    const known = Object.keys(properties ?? {});
    const stranger = additionalProperties === false && args.find((arg) => !known.includes(arg));
    if (!stranger) return undefined;
    return `${name} has no argument "${stranger}". It has: ${known.join(", ") || "none"}.`;
  } catch (error) {
    return reportOf(error).message;
  }
}
