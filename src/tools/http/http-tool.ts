import { z } from "zod";
import { InputError } from "../../errors.js";
import { defineTool } from "../define.js";
import type { Tool, ToolContext, ToolOutput } from "../types.js";
import { exchange } from "./exchange.js";
import { connectionError, statusError } from "./failures.js";
import { reasonOf } from "./reason.js";
import { buildRequest, placeholdersOf, type Values } from "./request.js";
import { CUSTOMER, type HttpToolSettings, type ParameterSettings } from "./settings.js";

const REQUIRED_TEXT: ParameterSettings = { type: "string", required: true };

export function httpTool(name: string, tool: HttpToolSettings): Tool {
  const implied = placeholdersOf(tool).filter((placeholder) => placeholder !== CUSTOMER);
  const parameters = Object.entries({
    ...Object.fromEntries(implied.map((placeholder) => [placeholder, REQUIRED_TEXT])),
    ...tool.parameters,
  });
  return defineTool({
    name,
    manual: {
      purpose: tool.purpose,
      example: Object.fromEntries(parameters.map(([key, value]) => [key, exampleOf(key, value)])),
      errors: ["http_refused: the service said no, for the reason given. Nothing was changed."],
    },
    schema: z.strictObject(
      Object.fromEntries(parameters.map(([key, value]) => [key, schemaOf(value)])),
    ),
    risk: (tool.readOnly ?? tool.method === "GET") ? "read" : "write",
    needsApproval: tool.approval,
    timeoutMs: tool.timeoutSeconds * 1000,
    rate: tool.perMinute,
    run: (args, context) => send(name, tool, args, context),
  });
}

function exampleOf(name: string, { type, options }: ParameterSettings): unknown {
  return options?.[0] ?? { string: `the ${name}`, number: 1, boolean: true }[type];
}

/** An order number may arrive as 4471 or as "4471", from a model or from a flow's slot. */
function schemaOf({ type, options, description, required }: ParameterSettings): z.ZodType {
  const asText = (value: unknown) => (typeof value === "number" ? String(value) : value);
  const asNumber = (value: unknown) => (/^-?\d+(\.\d+)?$/.test(`${value}`) ? Number(value) : value);
  const schemas = {
    string: z.preprocess(asText, options ? z.enum(options) : z.string()),
    number: z.preprocess(asNumber, z.number()),
    boolean: z.boolean(),
  };
  const schema = description ? schemas[type].describe(description) : schemas[type];
  return required ? schema : schema.optional();
}

async function send(
  name: string,
  tool: HttpToolSettings,
  args: Values,
  { place, idempotencyKey, signal }: ToolContext,
): Promise<ToolOutput> {
  if (!place.customer && placeholdersOf(tool).includes(CUSTOMER)) {
    throw new InputError("no_customer", `${name} works only in a conversation with a customer.`);
  }
  const request = buildRequest(tool, { ...args, [CUSTOMER]: place.customer?.externalId });
  const once = tool.method !== "GET" && { "idempotency-key": idempotencyKey };
  const headers = { ...once, ...request.headers };
  const answer = await exchange(tool.method, { ...request, headers }, signal).catch((error) => {
    throw connectionError(name, error);
  });
  const { status, text, json } = answer;
  if (status >= 300) throw statusError(name, status, reasonOf(answer, tool));
  return { text: text || `Done (HTTP ${status}).`, data: json };
}
