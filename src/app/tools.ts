import { checkToolsOf } from "../conversations/index.js";
import { createEvidence, type Evidence } from "../evidence/index.js";
import type { Knowledge } from "../knowledge/index.js";
import { createMailer, type Mailer } from "../mail/index.js";
import { createToolbox, type Toolbox } from "../tools/index.js";
import type { Services } from "./services.js";

export interface Tooling {
  mailer: Mailer;
  evidence: Evidence;
  toolbox: Toolbox;
}

export function wireTools(services: Services, knowledge: Knowledge): Tooling {
  const tools = () => services.settings().tools;
  const mailer = createMailer({ settings: () => services.settings().mail });
  const evidence = createEvidence({ ...services, settings: () => tools().web });
  const toolbox = createToolbox({ ...services, knowledge, mailer, evidence, settings: tools });
  return { mailer, evidence, toolbox };
}

/** For a door that takes turns. Other commands must work without the tools that a program adds. */
export function requireKnownTools({ workspace, toolbox }: Services & Tooling): void {
  const { settings } = workspace;
  settings.require(() => checkToolsOf(settings.current.agents.values(), toolbox));
}
