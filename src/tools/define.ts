import { z } from "zod";
import { InputError } from "../errors.js";
import { TOOL_NAME } from "./tool-name.js";
import type { Tool, ToolDefinition, Wait } from "./types.js";

/** Thrown by a tool that cannot go on until a person has acted. It runs again on resumption. */
export class Paused extends Error {
  readonly wait: Wait;

  constructor(wait: Wait) {
    super(`Waiting for ${wait.kind} ${wait.id}.`);
    this.wait = wait;
  }
}

export function hasEffect({ risk }: Pick<Tool, "risk">): boolean {
  return risk !== "read" && risk !== "create";
}

export function defineTool<Args>(definition: ToolDefinition<Args>): Tool {
  const { name, schema } = definition;
  if (!TOOL_NAME.test(name)) {
    throw new InputError("invalid_tool", `"${name}" cannot be the name of a tool.`, {
      fix: "Use up to 64 letters, digits, _ and -, starting with a letter.",
    });
  }
  const { $schema, ...parameters } = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  return {
    ...definition,
    parameters,
    needsApproval: definition.needsApproval ?? hasEffect(definition),
    timeoutMs: definition.timeoutMs ?? 30_000,
    rate: definition.rate ?? 120,
  };
}
