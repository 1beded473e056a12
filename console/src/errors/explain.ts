import type { ErrorValues } from "../../../src/errors.js";
import type { Language } from "../i18n.js";
import { ACCOUNT_ERRORS } from "./accounts.js";
import { ASSIST_ERRORS } from "./assist.js";
import { CONVERSATION_ERRORS } from "./conversations.js";
import { FILE_ERRORS } from "./files.js";
import { INBOX_ERRORS } from "./inbox.js";
import { JOB_ERRORS } from "./jobs.js";
import { SCENARIO_ERRORS } from "./scenarios.js";
import { SERVICE_ERRORS } from "./services.js";
import { SETTINGS_ERRORS } from "./settings.js";
import { SITE_ERRORS } from "./sites.js";
import { TESTING_ERRORS } from "./testing.js";
import { detailed, type Wording } from "./wording.js";

/** Every code that can reach the console. errors.test.ts fails on one that is missing. */
export const ERRORS: Record<string, Wording> = {
  ...ACCOUNT_ERRORS,
  ...ASSIST_ERRORS,
  ...CONVERSATION_ERRORS,
  ...INBOX_ERRORS,
  ...FILE_ERRORS,
  ...JOB_ERRORS,
  ...SCENARIO_ERRORS,
  ...SERVICE_ERRORS,
  ...SETTINGS_ERRORS,
  ...SITE_ERRORS,
  ...TESTING_ERRORS,
};

const UNFORESEEN = detailed("That did not work.", "操作没有成功。");

/** An error with no code is a page's own, and already in the console's language. */
export interface Failure {
  code?: string;
  message: string;
  values?: ErrorValues;
}

/** `detail` is the server's own message, in English. */
export function explainFailure(
  { code, message, values = {} }: Failure,
  language: Language,
): { text: string; detail?: string } {
  if (code === undefined) return { text: message };
  const wording = ERRORS[code] ?? UNFORESEEN;
  const words = wording[language];
  const text = typeof words === "string" ? words : words(values);
  return wording.isDetailed ? { text, detail: message } : { text };
}
