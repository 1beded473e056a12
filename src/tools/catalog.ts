import { resolve } from "node:path";
import type { Evidence } from "../evidence/index.js";
import type { Knowledge } from "../knowledge/index.js";
import type { Mailer } from "../mail/index.js";
import { runCommandTool } from "./builtin/command.js";
import { searchDocumentsTool } from "./builtin/documents.js";
import { sendEmailTool } from "./builtin/email.js";
import { fetchPageTool, webSearchTool } from "./builtin/web.js";
import { fileTools } from "./folder/file-tools.js";
import { httpTool } from "./http/http-tool.js";
import { runJavascriptTool } from "./sandbox/sandbox.js";
import type { ToolsSettings } from "./settings.js";
import { sqlTools } from "./sql/sql-tools.js";
import type { Tool } from "./types.js";

export interface CatalogDeps {
  /** The workspace's folder, from which paths in the settings start. */
  dir: string;
  evidence: Evidence;
  knowledge: Pick<Knowledge, "search">;
  mailer: Mailer;
  settings: () => ToolsSettings;
}

/** The built-in tools that are off until something is set. */
export const SWITCHED_ON_BY = new Map([
  ["web_search", "tools.web.search"],
  ["list_files", "tools.folder"],
  ["read_file", "tools.folder"],
  ["analyze_files", "tools.folder"],
  ["write_file", "tools.folder"],
  ["sql_schema", "tools.databases"],
  ["sql_query", "tools.databases"],
  ["run_command", "tools.commands"],
  ["send_email", "mail"],
]);

/** An HTTP tool with one of these names would take the built-in tool's place. */
export const BUILT_IN_NAMES = [
  ...SWITCHED_ON_BY.keys(),
  ...["fetch_page", "search_documents", "run_javascript", "read_result", "ask_user", "finish"],
];

/** The built-in and HTTP tools, as the settings now stand. */
export function configuredTools(deps: CatalogDeps): Tool[] {
  const { dir, evidence, knowledge, mailer } = deps;
  const { folder, databases, commands, http } = deps.settings();
  return [
    ...(evidence.canSearch() ? [webSearchTool(evidence)] : []),
    fetchPageTool(evidence),
    searchDocumentsTool(knowledge),
    runJavascriptTool(),
    ...(folder ? fileTools(resolve(dir, folder)) : []),
    ...(Object.keys(databases).length > 0 ? sqlTools(databases, dir) : []),
    ...(commands.length > 0 ? [runCommandTool(commands, resolve(dir, folder ?? "."))] : []),
    ...(mailer.isConfigured() ? [sendEmailTool(mailer)] : []),
    ...Object.entries(http).map(([name, tool]) => httpTool(name, tool)),
  ];
}
