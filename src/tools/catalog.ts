import type { Evidence } from "../evidence/index.js";
import type { Knowledge } from "../knowledge/index.js";
import type { Mailer } from "../mail/index.js";
import { searchDocumentsTool } from "./builtin/documents.js";
import { sendEmailTool } from "./builtin/email.js";
import { fetchPageTool, webSearchTool } from "./builtin/web.js";
import { httpTool } from "./http/http-tool.js";
import type { ToolsSettings } from "./settings.js";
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
  ["write_file", "tools.folder"],
  ["sql_schema", "tools.databases"],
  ["sql_query", "tools.databases"],
  ["run_command", "tools.commands"],
  ["send_email", "mail"],
]);

/** The built-in and HTTP tools, as the settings now stand. */
export function configuredTools(deps: CatalogDeps): Tool[] {
  const { evidence, knowledge, mailer } = deps;
  const { http } = deps.settings();
  return [
    ...(evidence.canSearch() ? [webSearchTool(evidence)] : []),
    fetchPageTool(evidence),
    searchDocumentsTool(knowledge),
    ...(mailer.isConfigured() ? [sendEmailTool(mailer)] : []),
    ...Object.entries(http).map(([name, tool]) => httpTool(name, tool)),
  ];
}
