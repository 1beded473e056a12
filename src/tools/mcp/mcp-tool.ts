import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type {
  CallToolResult,
  ContentBlock,
  Tool as Listed,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { InputError } from "../../errors.js";
import { defineTool } from "../define.js";
import type { McpServerSettings } from "../settings.js";
import type { Tool } from "../types.js";

/** JSON-RPC's "method not found" and "invalid params", which come before any work. */
const NOT_STARTED = [-32601, -32602];
const anyArguments = z.record(z.string(), z.unknown());

export function mcpTool(
  name: string,
  listed: Listed,
  { readOnly, timeoutSeconds }: McpServerSettings,
  client: () => Promise<Client>,
): Tool {
  const timeoutMs = timeoutSeconds * 1000;
  // The workspace decides what is harmless. A server's hints about itself are only its word.
  const harmless = Array.isArray(readOnly) ? readOnly.includes(listed.name) : readOnly;
  const tool = defineTool({
    name: name.replace(/[^\w-]/g, "_").slice(0, 64),
    manual: { purpose: listed.description ?? listed.title ?? listed.name, errors: [] },
    schema: anyArguments,
    risk: harmless ? "read" : "write",
    timeoutMs,
    async run(args, { signal }) {
      const request = { name: listed.name, arguments: args };
      const answer = await (await client())
        .callTool(request, undefined, { signal, timeout: 2 * timeoutMs })
        .catch((error) => {
          if (!NOT_STARTED.includes(error?.code)) throw error;
          throw new InputError("invalid_arguments", error.message);
        });
      const { content = [], structuredContent: data, isError } = answer as CallToolResult;
      const text = content.map(textOf).join("\n") || (JSON.stringify(data) ?? "");
      if (isError) throw new InputError("tool_failed", text || `${name} failed.`);
      return { text, data };
    },
  });
  const { $schema, ...parameters } = listed.inputSchema;
  return { ...tool, parameters, schema: checkerOf(listed) };
}

function checkerOf({ inputSchema }: Listed): z.ZodType {
  try {
    return z.fromJSONSchema(inputSchema as z.core.JSONSchema.JSONSchema);
  } catch {
    // It uses a part of JSON Schema that zod lacks, so only the server can check it.
    return anyArguments;
  }
}

function textOf(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `${block.name}: ${block.uri}`;
  if (block.type !== "resource") return `[${block.mimeType}, which cannot be shown as text]`;
  return "text" in block.resource ? block.resource.text : `[the file ${block.resource.uri}]`;
}
