import type { Language } from "../../../../i18n.js";
import { recordOf, textOf } from "./values.js";

/** One text alone serves every language. */
export function textIn(wording: unknown, language: Language): string {
  return textOf(typeof wording === "string" ? wording : recordOf(wording)[language]);
}

/** For a heading or a preview: in this language, or else in the other. */
export function bestTextIn(wording: unknown, language: Language): string {
  return textIn(wording, language) || textIn(wording, "en") || textIn(wording, "zh");
}

/** Every other language keeps its text. */
export function withText(wording: unknown, language: Language, text: string): unknown {
  const texts = typeof wording === "string" ? { en: wording, zh: wording } : recordOf(wording);
  const written = Object.entries({ ...texts, [language]: text }).filter(([, each]) => each);
  return written.length > 0 ? Object.fromEntries(written) : undefined;
}
