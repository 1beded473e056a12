import { onTestFinished } from "vitest";
import type { z } from "zod";
import { createEvidence, evidenceMigrations } from "../src/evidence/index.js";
import { createMailer, type MailSettings } from "../src/mail/index.js";
import type { Runtime } from "../src/runtime.js";
import {
  type CallOptions,
  type CallOutcome,
  createToolbox,
  type Tool,
  type ToolResult,
  toolsSettings,
} from "../src/tools/index.js";
import { renderBuiltIn } from "../src/workspace/prompts.js";
import { openTestStore, temporaryFolder } from "./store.js";

interface Setup {
  tools?: z.input<typeof toolsSettings>;
  mail?: MailSettings;
  runtime?: Runtime;
}

/** A toolbox over a new database and an empty workspace folder, with no documents. */
export async function openTestToolbox({ tools, mail, runtime }: Setup = {}) {
  const opened = await openTestStore(evidenceMigrations, runtime);
  const dir = temporaryFolder();
  const settings = toolsSettings.parse(tools);
  const evidence = createEvidence({ ...opened, settings: () => settings.web });
  const toolbox = createToolbox({
    ...opened,
    dir,
    evidence,
    mailer: createMailer({ settings: () => mail }),
    knowledge: { search: () => Promise.reject(new Error("There are no documents here.")) },
    prompt: renderBuiltIn,
    settings: () => settings,
  });
  onTestFinished(() => toolbox.close());

  let calls = 0;
  async function call(which: string | Tool, args: unknown, options: Partial<CallOptions> = {}) {
    const [tool] = typeof which === "string" ? await toolbox.resolve([which]) : [which];
    const place = { run: "run", name: `call-${++calls}` };
    return toolbox.call(tool as Tool, args, { place, ...options });
  }

  /** Calls a tool as if it had been approved. */
  async function use(which: string | Tool, args: unknown, options: Partial<CallOptions> = {}) {
    return resultOf(await call(which, args, { needsApproval: false, ...options }));
  }

  return { ...opened, dir, settings, evidence, toolbox, call, use };
}

export function resultOf(outcome: CallOutcome): ToolResult {
  if (outcome.status === "done") return outcome.result;
  throw new Error(`The call is waiting for ${outcome.wait.kind}.`);
}
