import { z } from "zod";
import { webSettings } from "../evidence/index.js";
import { httpToolSettings } from "./http/settings.js";
import { TOOL_NAME } from "./tool-name.js";

const name = z.string().regex(TOOL_NAME, "should be a name of letters, digits, _ and -");
const texts = z.record(z.string(), z.string()).default({});

const mcpServerSettings = z
  .strictObject({
    command: z.string().optional().describe("The program that serves over stdio."),
    args: z.array(z.string()).default([]).describe("The program's arguments."),
    env: texts.describe("The program's environment. It gets none of Rapport's secrets."),
    url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("The address of a server that speaks Streamable HTTP."),
    headers: texts.describe("Sent with each HTTP request."),
    readOnly: z
      .union([z.boolean(), z.array(z.string())])
      .default(false)
      .describe("The tools that change nothing, and so need no approval, or true for all."),
    timeoutSeconds: z.number().positive().max(3600).default(60).describe("For one call."),
  })
  .refine(({ command, url }) => !command !== !url, "should have either a command or a url");

export const toolsSettings = z
  .strictObject({
    web: webSettings.describe("Search, and which pages may be fetched."),
    folder: z.string().min(1).optional().describe("The only folder that the file tools can reach."),
    databases: z
      .record(name, z.string().min(1))
      .default({})
      .describe("By name: a postgres:// address, a SQLite file, a CSV file or a folder of them."),
    commands: z
      .array(z.string().trim().min(1))
      .default([])
      .describe("What a command may start with, such as git log. Empty, none can be run."),
    http: z.record(name, httpToolSettings).default({}).describe("The team's own API, by tool."),
    mcp: z.record(name, mcpServerSettings).default({}).describe("MCP servers, by name."),
  })
  .prefault({});

export type ToolsSettings = z.infer<typeof toolsSettings>;
export type McpServerSettings = z.infer<typeof mcpServerSettings>;
