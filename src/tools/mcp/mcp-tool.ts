import { isDeepStrictEqual } from "node:util";
import type {
  CallToolRequest,
  CallToolResult,
  ContentBlock,
  Tool as Listed,
} from "@modelcontextprotocol/sdk/types.js";
import { InputError, ServiceError } from "../../errors.js";
import { defineTool } from "../define.js";
import { argumentsSchema } from "../schema/arguments.js";
import { schemaForModels } from "../schema/for-models.js";
import { normalise } from "../schema/normalise.js";
import { jsonIn } from "../schema/walk.js";
import type { McpServerSettings } from "../settings.js";
import type { Tool, ToolOutput } from "../types.js";

export type SendCall = (
  call: CallToolRequest["params"],
  options: { signal: AbortSignal; timeout: number },
) => Promise<CallToolResult>;

/** JSON-RPC's "method not found" and "invalid params", which as a rule come before any work. */
const NOT_STARTED = [-32601, -32602];
/** How the SDKs' servers report a result of the wrong shape, when the work has been done. */
const BAD_RESULT = /Output validation error|Invalid tools\/call result/;

export function mcpTool(
  name: string,
  listed: Listed,
  { readOnly, timeoutSeconds }: McpServerSettings,
  send: SendCall,
): Tool {
  const timeoutMs = timeoutSeconds * 1000;
  // The workspace decides what is harmless. A server's hints about itself are only its word.
  const harmless = Array.isArray(readOnly) ? readOnly.includes(listed.name) : readOnly;
  const parameters = normalise(listed.inputSchema);
  const tool = defineTool({
    name: name.replace(/[^\w-]/g, "_").slice(0, 64),
    manual: { purpose: listed.description ?? listed.title ?? listed.name, errors: [] },
    // A schema that cannot be used here is left to the server to check.
    schema: argumentsSchema(parameters, { type: "object" }),
    risk: harmless ? "read" : "write",
    timeoutMs,
    async run(args, { signal }) {
      const call = { name: listed.name, arguments: args };
      const result = await send(call, { signal, timeout: 2 * timeoutMs }).catch((error) => {
        throw NOT_STARTED.includes(error?.code)
          ? failure("invalid_arguments", error.message)
          : error;
      });
      return outputOf(name, result);
    },
  });
  return { ...tool, parameters: schemaForModels(parameters) };
}

function outputOf(name: string, result: CallToolResult): ToolOutput {
  const { content = [], structuredContent, isError } = result;
  const texts = content.map(textOf);
  // A server should repeat its structured content as text, and may give only "Found 1 order."
  const isRepeated = texts.some((text) => isDeepStrictEqual(jsonIn(text), structuredContent));
  if (structuredContent && !isRepeated) texts.push(JSON.stringify(structuredContent));
  const text = texts.join("\n");
  if (isError) throw failure("tool_failed", text || `${name} failed.`);
  const data = structuredContent ?? jsonIn(text);
  return { text, data: typeof data === "object" ? data : undefined };
}

/** An `InputError` tells the ledger that nothing happened. */
function failure(code: string, message: string): Error {
  if (BAD_RESULT.test(message)) return new ServiceError("mcp_bad_result", message);
  return new InputError(code, message);
}

function textOf(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `${block.name}: ${block.uri}`;
  if (block.type !== "resource") return `[${block.mimeType}, which cannot be shown as text]`;
  return "text" in block.resource ? block.resource.text : `[the file ${block.resource.uri}]`;
}
