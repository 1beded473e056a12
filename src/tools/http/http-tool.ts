import { z } from "zod";
import { InputError, messageOf, ServiceError } from "../../errors.js";
import { NotPerformedError } from "../../runs/index.js";
import { defineTool } from "../define.js";
import type { Tool, ToolContext, ToolOutput } from "../types.js";
import { buildRequest, placeholdersOf, type Values } from "./request.js";
import { CUSTOMER, type HttpToolSettings, type ParameterSettings } from "./settings.js";

const MOST_BYTES = 1_000_000;
const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;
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
      errors: ["http_refused: the service said no, and its answer says why."],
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
  const response = await fetch(request.url, {
    method: tool.method,
    headers: { accept: "application/json, */*;q=0.8", ...once, ...request.headers },
    body: request.body,
    // A redirect would take the team's keys to an address that they never wrote.
    redirect: "manual",
    signal,
  }).catch((error) => {
    throw connectionError(name, error);
  });
  const text = await textOf(response);
  if (!response.ok) throw statusError(name, response.status, text);
  return { text: text || `Done (HTTP ${response.status}).`, data: jsonIn(text) };
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_BYTES) return `${Buffer.concat(chunks)}\n[Cut at the limit of 1 MB.]`;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function connectionError(name: string, error: Error): ServiceError {
  const code = (error.cause as { code?: string } | undefined)?.code ?? "";
  const problem = `${name} got no answer from its service (${code || messageOf(error)}).`;
  const Failure = NEVER_CONNECTED.test(code) ? NotPerformedError : ServiceError;
  return new Failure("http_unreachable", problem, { retryable: true, cause: error });
}

/** A server error may come after the work was done, and so may a redirect to its result. */
function statusError(name: string, status: number, text: string): ServiceError {
  const problem = `${name} got HTTP ${status}. ${text.slice(0, 500)}`.trim();
  if (status < 400 || status >= 500) {
    return new ServiceError("http_failed", problem, { retryable: status >= 500 });
  }
  return new NotPerformedError("http_refused", problem, { retryable: [408, 429].includes(status) });
}
