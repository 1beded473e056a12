import { z } from "zod";
import { limitsSettings, serverSettings } from "../access/index.js";
import { alertsSettings, webhooksSettings } from "../alerts/index.js";
import { assetsSettings } from "../assets/index.js";
import { attachmentsSettings } from "../attachments/index.js";
import { type BrandSettings, brandSettings, compileRules, type Rules } from "../brand/index.js";
import {
  briefSchema,
  type Channel,
  campaignsSettings,
  channelSettings,
  parseChannels,
} from "../campaigns/index.js";
import { learningSettings } from "../campaigns/learning/index.js";
import {
  type Agent,
  agentSettings,
  deskSettings,
  understandingSettings,
} from "../conversations/index.js";
import { InputError } from "../errors.js";
import { knowledgeSettings } from "../knowledge/index.js";
import { mailSettings } from "../mail/index.js";
import { messagingSettings } from "../messaging/index.js";
import { modelsSettings } from "../models/index.js";
import { reviewsSettings } from "../reviews/index.js";
import { safetySettings } from "../safety/index.js";
import { retentionSettings } from "../store/index.js";
import { parseTeams, tasksSettings, teamSettings } from "../tasks/index.js";
import { toolsSettings } from "../tools/index.js";
import {
  checkReplacement,
  type Environment,
  filesIn,
  parseYaml,
  type WorkspaceFiles,
} from "../workspace/index.js";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const rapportSettings = z.strictObject({
  region: z
    .string()
    .regex(/^[A-Za-z]{2}$/, "should be a two-letter country code, such as US or CN")
    .optional()
    .describe("Where the customers are. It chooses the crisis lines and emergency numbers."),
  timeZone: z
    .string()
    .refine(isTimeZone, "should be a time zone such as Asia/Shanghai or America/New_York")
    .default("UTC")
    .describe("For dates such as next Wednesday, and for opening hours."),
  database: z
    .strictObject({
      url: z
        .string()
        .regex(/^postgres(ql)?:\/\//, "should start with postgres://")
        .optional()
        .describe("PostgreSQL with pgvector. Left out, a SQLite file in .rapport/."),
    })
    .prefault({}),
  filesOnly: z
    .boolean()
    .default(false)
    .describe("Lock the console's editor, so that settings are changed in files only."),
  models: modelsSettings,
  knowledge: knowledgeSettings,
  safety: safetySettings,
  understanding: understandingSettings,
  desk: deskSettings,
  tools: toolsSettings,
  mail: mailSettings,
  messaging: messagingSettings,
  assets: assetsSettings,
  learning: learningSettings,
  server: serverSettings,
  limits: limitsSettings,
  alerts: alertsSettings,
  webhooks: webhooksSettings,
  retention: retentionSettings,
  attachments: attachmentsSettings,
  tasks: tasksSettings,
  reviews: reviewsSettings,
  campaigns: campaignsSettings,
});

export const settingsSchemas = {
  rapport: rapportSettings,
  brand: brandSettings,
  agent: agentSettings,
  team: teamSettings,
  channel: channelSettings,
  brief: briefSchema,
};

/** Everything that a workspace's files say, checked. */
export interface Settings extends z.infer<typeof rapportSettings> {
  brand: { settings: BrandSettings; rules: Rules };
  agents: ReadonlyMap<string, Agent>;
  teams: ReturnType<typeof parseTeams>;
  channels: ReadonlyMap<string, Channel>;
  prompts: ReadonlyMap<string, string>;
}

export function parseSettings(files: WorkspaceFiles, env: Environment): Settings {
  const rapport = parseYaml(rapportSettings, files.get("rapport.yaml") ?? "", "rapport.yaml", env);
  const brand = parseYaml(brandSettings, files.get("brand.yaml") ?? "", "brand.yaml");
  const agents = filesIn(files, "agents").map(({ name, path, text }): [string, Agent] => [
    name,
    { ...parseYaml(agentSettings, text, path, env), id: name },
  ]);
  checkChannelAgents(
    rapport.messaging,
    agents.map(([name]) => name),
  );
  const prompts = filesIn(files, "prompts");
  for (const { name, text } of prompts) checkReplacement(name, text);
  return {
    ...rapport,
    brand: { settings: brand, rules: compileRules(brand) },
    agents: new Map(agents),
    teams: parseTeams(files),
    channels: parseChannels(files),
    prompts: new Map(prompts.map(({ name, text }) => [name, text])),
  };
}

function checkChannelAgents(messaging: Settings["messaging"], agents: string[]): void {
  for (const [name, { agent }] of Object.entries(messaging)) {
    if (agent ? agents.includes(agent) : agents.length === 1 || agents.includes("default"))
      continue;
    const problem = `rapport.yaml: messaging.${name} is for the agent "${agent ?? "default"}", and there is none.`;
    throw new InputError("invalid_settings", problem, {
      fix: `Set its agent to one of: ${agents.join(", ")}.`,
    });
  }
}
