import { z } from "zod";
import { InputError, ServiceError } from "../errors.js";
import { BudgetError } from "../models/index.js";
import type { Approval, EffectOutcome, Runs } from "../runs/index.js";
import type { Runtime } from "../runtime.js";
import { hasEffect, Paused } from "./define.js";
import { createRateLimit, withinTime } from "./limits.js";
import { failure, success } from "./results.js";
import type { CallOptions, CallOutcome, Tool, Toolbox, ToolOutput, ToolResult } from "./types.js";

const done = (result: ToolResult): CallOutcome => ({ status: "done", result });

export function createCaller({ runs, runtime }: { runs: Runs; runtime: Runtime }): Toolbox["call"] {
  const awaitTurn = createRateLimit(runtime);

  async function run(tool: Tool, args: unknown, options: CallOptions, idempotencyKey: string) {
    const { place, budget } = options;
    await awaitTurn(tool);
    return withinTime(tool, options.signal, (signal) =>
      tool.run(args, { place, budget, signal, idempotencyKey }),
    );
  }

  async function callFreely(tool: Tool, args: unknown, options: CallOptions): Promise<CallOutcome> {
    const { place, signal } = options;
    let output: ToolOutput;
    try {
      output = await run(tool, args, options, `${place.run}/${place.name}`);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof BudgetError) throw error;
      if (error instanceof Paused) return { status: "waiting", wait: error.wait };
      return done(failure(error));
    }
    return done(await success(runs.steps, options, output));
  }

  async function callOnce(tool: Tool, args: unknown, options: CallOptions): Promise<CallOutcome> {
    const { place, resume, summary, amounts, clear, needsApproval = tool.needsApproval } = options;
    const described = { action: tool.name, args, summary, amounts };
    const call = { ...place, ...described, resume, needsApproval, clear };
    const outcome = await runs.ledger.perform(call, ({ idempotencyKey }) =>
      run(tool, args, { ...options, signal: undefined }, idempotencyKey),
    );
    return conclude(outcome, options);
  }

  async function conclude(
    outcome: EffectOutcome<ToolOutput>,
    options: CallOptions,
  ): Promise<CallOutcome> {
    switch (outcome.status) {
      case "done":
        return done(await success(runs.steps, options, outcome.result ?? "It was done."));
      case "failed": {
        const code = outcome.effect.errorCode ?? "not_performed";
        return done(failure(new ServiceError(code, outcome.error, outcome)));
      }
      case "refused":
        return done(failure(refusal(outcome.approval)));
      case "awaiting_approval":
        return { status: "waiting", wait: { kind: "approval", id: outcome.approval.id } };
      case "unknown":
        return { status: "waiting", wait: { kind: "unknown_outcome", id: outcome.effect.id } };
    }
  }

  return async (tool, given, options) => {
    options.signal?.throwIfAborted();
    const checked = checkArguments(tool, given);
    if ("failure" in checked) return done(checked.failure);
    const mayWait = options.clear !== undefined || (options.needsApproval ?? tool.needsApproval);
    return (hasEffect(tool) || mayWait ? callOnce : callFreely)(tool, checked.args, options);
  };
}

/** The arguments as the tool would get them, or the result that says what is wrong with them. */
export function checkArguments(
  tool: Tool,
  given: unknown,
): { args: unknown } | { failure: ToolResult } {
  const parsed = parseArguments(tool, given);
  return parsed.success
    ? { args: parsed.data }
    : { failure: failure(wrongArguments(tool, parsed.error)) };
}

/** Models write null for a parameter that they mean to leave out. */
function parseArguments({ schema }: Tool, given: unknown): z.ZodSafeParseResult<unknown> {
  const parsed = schema.safeParse(given ?? {});
  if (parsed.success || typeof given !== "object" || given === null) return parsed;
  const filled = Object.entries(given).filter(([, value]) => value !== null);
  return schema.safeParse(Object.fromEntries(filled));
}

function wrongArguments({ name, manual }: Tool, error: z.ZodError): InputError {
  const problems = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  return new InputError("invalid_arguments", `${name} was not called. ${problems.join("; ")}.`, {
    fix: manual.example && `Example: ${JSON.stringify(manual.example)}`,
  });
}

function refusal({ status, decision }: Approval): InputError {
  if (status === "withdrawn") return new InputError("withdrawn", "The request was withdrawn.");
  const reason = decision?.note ? `: "${decision.note}"` : "";
  return new InputError("refused", `A person refused this call${reason}.`, {
    fix: "That is final. Go on without it, and say that it was not done.",
  });
}
