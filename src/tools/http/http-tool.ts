import { InputError } from "../../errors.js";
import { defineTool } from "../define.js";
import { type Arguments, argumentsSchema } from "../schema/arguments.js";
import { exampleOf } from "../schema/example.js";
import { schemaForModels } from "../schema/for-models.js";
import type { Tool, ToolContext, ToolOutput } from "../types.js";
import { exchange } from "./exchange.js";
import { connectionError, statusError } from "./failures.js";
import { schemaOf } from "./parameters.js";
import { CUSTOMER, placeholdersOf } from "./placeholders.js";
import { reasonOf } from "./reason.js";
import { buildRequest } from "./request.js";
import { type HttpToolSettings, SAFE_METHODS } from "./settings.js";

/** The toolbox asks for every tool at each use, and an imported API has many. */
const made = new WeakMap<HttpToolSettings, Tool>();

export function httpTool(name: string, settings: HttpToolSettings): Tool {
  const tool = made.get(settings) ?? makeTool(name, settings);
  made.set(settings, tool);
  return tool;
}

function makeTool(name: string, tool: HttpToolSettings): Tool {
  const parameters = schemaOf(tool);
  const schema = argumentsSchema(parameters);
  const manual = {
    purpose: tool.purpose,
    errors: ["http_refused: the service said no, for the reason given. Nothing was changed."],
    // Checking it compiles the schema, which a tool that nobody uses is spared.
    get example() {
      return schema.safeParse(exampleOf(parameters)).data;
    },
  };
  const definition = {
    name,
    manual,
    schema,
    risk: (tool.readOnly ?? isSafe(tool)) ? ("read" as const) : ("write" as const),
    needsApproval: tool.approval,
    timeoutMs: tool.timeoutSeconds * 1000,
    rate: tool.perMinute,
    run: (args: Arguments, context: ToolContext) => send(name, tool, args, context),
  };
  return { ...defineTool(definition), parameters: schemaForModels(parameters) };
}

function isSafe({ method }: HttpToolSettings): boolean {
  return SAFE_METHODS.some((safe) => safe === method);
}

async function send(
  name: string,
  tool: HttpToolSettings,
  args: Arguments,
  { place, idempotencyKey, signal }: ToolContext,
): Promise<ToolOutput> {
  if (!place.customer && placeholdersOf(tool).includes(CUSTOMER)) {
    throw new InputError("no_customer", `${name} works only in a conversation with a customer.`);
  }
  const request = buildRequest(tool, { ...args, [CUSTOMER]: place.customer?.externalId });
  const headers = {
    ...(!isSafe(tool) && { "idempotency-key": idempotencyKey }),
    ...request.headers,
  };
  const answer = await exchange(tool.method, { ...request, headers }, signal).catch((error) => {
    throw connectionError(name, error);
  });
  const { status, text, json } = answer;
  if (status >= 300) throw statusError(name, status, reasonOf(answer, tool));
  return { text: text || `Done (HTTP ${status}).`, data: json };
}
