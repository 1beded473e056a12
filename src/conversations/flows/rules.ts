import { always, type Policy, type Rule } from "../policies/policy.js";
import { holds, type Scope, valueAt } from "./scope.js";
import type { ActionStep, Condition, Flow } from "./settings.js";

/** The tool's policy, with the step's own reasons for staff to approve. The flow asks for the yes. */
export function policyOfStep(base: Policy, flow: Flow, step: ActionStep, values: Scope): Policy {
  const { approval, verified } = step;
  const own: Rule[] = [
    ...(approval === true ? [always("approval: true")] : []),
    ...(typeof approval === "object" ? [ruleOf(approval, flow, step, values)] : []),
    ...(verified ? [unverified(values)] : []),
  ];
  return { ...base, approvals: [...base.approvals, ...own] };
}

function unverified(values: Scope): Rule {
  return { source: "!customer.verified", holds: () => !valueAt(values, "customer.verified") };
}

/** An upper limit on money is put to the running total, or three small refunds would slip under it. */
function ruleOf(condition: Condition, flow: Flow, step: ActionStep, values: Scope): Rule {
  const tests = Object.entries(condition).map(([name, test]) => {
    const isLimit = typeof test === "object" && "above" in test && test.below === undefined;
    const argument = isLimit && flow.slots[name]?.type === "money" && argumentOf(step, name);
    return { name, path: argument ? `total.${argument}` : name, test };
  });
  return {
    source: tests.map(({ path, test }) => describe(path, test)).join(" && "),
    holds: ({ total }) =>
      tests.every(({ name, path, test }) => {
        const scope = path === name ? values : { total };
        return holds({ [path]: test }, scope, { unknown: true });
      }),
  };
}

/** The path of the argument that carries a slot. A request for the desk carries all of them. */
function argumentOf(step: ActionStep, slot: string): string | undefined {
  return "call" in step ? pathTo(`{${slot}}`, step.args) : slot;
}

function pathTo(placeholder: string, args: object): string | undefined {
  for (const [key, value] of Object.entries(args)) {
    if (value === placeholder) return key;
    const isNested = typeof value === "object" && value !== null && !Array.isArray(value);
    const rest = isNested && pathTo(placeholder, value);
    if (rest) return `${key}.${rest}`;
  }
  return undefined;
}

function describe(path: string, test: Condition[string]): string {
  if (Array.isArray(test)) return `${path} in ${JSON.stringify(test)}`;
  if (typeof test !== "object") return `${path} == ${JSON.stringify(test)}`;
  const bounds = [
    ...(test.above === undefined ? [] : [`${path} > ${test.above}`]),
    ...(test.below === undefined ? [] : [`${path} < ${test.below}`]),
  ];
  return bounds.join(" && ");
}
