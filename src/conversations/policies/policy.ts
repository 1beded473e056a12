import type { Wording } from "../../text/index.js";
import { compileExpression, type Expression, ExpressionError, type Scope } from "./expression.js";
import { placeholdersIn } from "./placeholders.js";
import type { PolicySettings } from "./settings.js";

export interface Rule {
  /** As staff are shown it. */
  source: string;
  /** Throws an `ExpressionError` if it cannot be told. */
  holds(scope: Scope): boolean;
}

export interface Requirement extends Rule {
  otherwise?: Wording;
}

export interface Read {
  name: string;
  tool: string;
  argsIn(scope: Scope): Record<string, unknown>;
}

/** What must hold for a call, whoever proposes it. */
export interface Policy {
  reads: Read[];
  requirements: Requirement[];
  confirm?: Wording;
  /** Staff approve first if any of these holds. */
  approvals: Rule[];
  /** The expressions in its texts, by source. */
  placeholders: Map<string, Expression>;
  totalDays?: number;
}

export function always(source: string): Rule {
  return { source, holds: () => true };
}

/** For a tool that has no policy of the team's. */
export function defaultPolicy(needsApproval: boolean): Policy {
  const approvals = needsApproval ? [always("The tool has no policy, so staff approve it.")] : [];
  return { reads: [], requirements: [], approvals, placeholders: new Map() };
}

const compiled = new WeakMap<PolicySettings, Policy>();

/** The settings have been checked on load, so this does not fail. */
export function compilePolicy(settings: PolicySettings): Policy {
  const policy = compiled.get(settings) ?? compile(settings);
  compiled.set(settings, policy);
  return policy;
}

function compile({ read, require, confirm, approval, totalDays }: PolicySettings): Policy {
  const names = Object.keys(read);
  const sources = [confirm, ...require.map((each) => each.else)].flatMap(placeholdersIn);
  return {
    reads: Object.entries(read).map(([name, { tool, args }]) => readOf(name, tool, args, names)),
    requirements: require.map((each) => ({ ...ruleOf(each.that, names), otherwise: each.else })),
    confirm,
    approvals: approval === false ? [] : [ruleOf(String(approval), names)],
    placeholders: new Map(sources.map((source) => [source, compileExpression(source, names)])),
    totalDays,
  };
}

function ruleOf(source: string, names: string[]): Rule {
  const expression = compileExpression(source, names, "bool");
  return {
    source,
    holds(scope) {
      const value = expression.valueIn(scope);
      if (typeof value === "boolean") return value;
      throw new ExpressionError(`\`${source}\` is neither true nor false`);
    },
  };
}

function readOf(name: string, tool: string, args: Record<string, unknown>, names: string[]): Read {
  const expressions = Object.entries(args).map(
    ([key, source]) => [key, compileExpression(String(source), names)] as const,
  );
  const asJson = (_: string, value: unknown) => (typeof value === "bigint" ? Number(value) : value);
  return {
    name,
    tool,
    argsIn(scope) {
      const values = expressions.map(([key, expression]) => [key, expression.valueIn(scope)]);
      return JSON.parse(JSON.stringify(Object.fromEntries(values), asJson));
    },
  };
}
