import { z } from "zod";
import type { Language } from "./types.js";

const text = z.string().trim().min(1).max(2000);

/** What a team writes for customers to read: one text, or one for each language. */
export const wordingSettings = z.union([
  text,
  z
    .strictObject({ en: text.optional(), zh: text.optional() })
    .refine(({ en, zh }) => en ?? zh, "should have en, zh or both"),
]);

export type Wording = z.infer<typeof wordingSettings>;

/** In the other language, where the team wrote only that. */
export function wordingIn(wording: Wording, language: Language): string {
  return typeof wording === "string"
    ? wording
    : (wording[language] ?? everyWording(wording)[0] ?? "");
}

export function everyWording(wording: Wording | undefined): string[] {
  if (typeof wording === "string") return [wording];
  return [wording?.en, wording?.zh].filter((one) => one !== undefined);
}
