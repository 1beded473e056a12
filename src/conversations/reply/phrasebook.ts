import { z } from "zod";
import {
  detectLanguage,
  languageCode,
  toTraditional,
  type Wording,
  wordingIn,
} from "../../text/index.js";
import type { Voice } from "./language.js";
import { PHRASES, type PhraseName } from "./phrases.js";

/** These may be reworded, but not so that they stop saying it. */
const DISCLOSURES = ["aiNotice", "aiReminder", "identity"] as const;
const NAMES_AI = /(?<![a-z])A\.?I(?![a-z])|artificial intelligence|人工智[能慧]/i;

export const phrasesSettings = z
  .partialRecord(
    z.enum(Object.keys(PHRASES) as [PhraseName, ...PhraseName[]]),
    z.record(languageCode, z.string().trim().min(1)),
  )
  .superRefine((phrases, context) => {
    for (const name of DISCLOSURES) {
      const { en, zh } = phrases[name] ?? {};
      if ([en, zh].every((text) => text === undefined || NAMES_AI.test(text))) continue;
      context.addIssue({ code: "custom", path: [name], message: "should say that this is an AI" });
    }
  })
  .default({})
  .describe("The team's own wording for the agent's fixed phrases, in any language.");

type TeamPhrases = z.infer<typeof phrasesSettings>;

export function addedLanguagesOf(phrases: TeamPhrases): string[] {
  const all = new Set(Object.values(phrases).flatMap((texts) => Object.keys(texts)));
  return [...all].filter((language) => language !== "en" && language !== "zh");
}

/** Speaks fixed phrases as one agent, in one customer's language and script. */
export interface Phrasebook {
  say(name: PhraseName, values?: Record<string, string>): string;
  /** Picks the customer's language from a text of the team's. */
  word(wording: Wording): string;
  /** Puts our own simplified Chinese into the script that the customer writes. */
  script(text: string): string;
  /** Whether a text is in the customer's language. */
  speaks(text: string): boolean;
  join(...sentences: string[]): string;
  labelled(label: string, value: string): string;
  list(items: string[]): string;
  oneOf(options: string[]): string;
}

export function phrasebook(
  agent: { name: string; phrases: TeamPhrases },
  { language, traditional, addedLanguage }: Voice,
): Phrasebook {
  const script = (text: string): string =>
    language === "zh" && traditional ? toTraditional(text) : text;
  const spoken = addedLanguage ?? language;
  return {
    script,
    say(name, values = {}) {
      const known: Record<string, string> = { name: agent.name, ...values };
      const own = agent.phrases[name];
      const template = script(own?.[spoken] ?? own?.[language] ?? PHRASES[name][language]);
      return template.replace(/\{(\w+)\}/g, (written, key: string) => known[key] ?? written);
    },
    word: (wording) => script(wordingIn(wording, spoken)),
    speaks: (text) => detectLanguage(text, language) === language,
    join: (...sentences) => sentences.filter(Boolean).join(language === "zh" ? "" : " "),
    labelled: (label, value) => [label, value].join(language === "zh" ? "：" : ": "),
    list: (items) => items.join(language === "zh" ? "，" : ", "),
    oneOf: (options) => options.join(language === "zh" ? script("还是") : " or "),
  };
}
