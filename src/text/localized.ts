import { z } from "zod";

const text = z.string().trim().min(1).max(2000);
const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

export const languageCode = z
  .string()
  .refine(
    (code) => /^[a-z]{2}$/.test(code) && languageNames.of(code) !== undefined,
    "should be a language's two-letter code, such as en, zh or es",
  );

/** What a team writes for customers to read: one text, or one for each language. */
export const wordingSettings = z.union([
  text,
  z.record(languageCode, text).refine(({ en, zh }) => en ?? zh, "should have en, zh or both"),
]);

export type Wording = z.infer<typeof wordingSettings>;

/** In English or else Chinese, where the team did not write this language. */
export function wordingIn(wording: Wording, language: string): string {
  return typeof wording === "string"
    ? wording
    : (wording[language] ?? wording.en ?? wording.zh ?? "");
}

export function everyWording(wording: Wording | undefined): string[] {
  return typeof wording === "string" ? [wording] : Object.values(wording ?? {});
}
