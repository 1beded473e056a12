import { z } from "zod";
import { toTraditional, type Wording, wordingIn, wordingSettings } from "../text/index.js";

const MOST_QUESTIONS = 6;

export const widgetSettings = z
  .strictObject({
    greeting: wordingSettings.optional().describe("Shown before the first message."),
    questions: z
      .array(wordingSettings)
      .max(MOST_QUESTIONS)
      .default([])
      .describe("Offered under the greeting. A press asks one."),
    color: z
      .string({ error: 'should be a colour in quotes, such as "#7a2e4d"' })
      .regex(/^#[\da-f]{6}$/i, 'should be a colour such as "#7a2e4d"')
      .optional()
      .describe("Of the launcher and the customer's messages."),
    position: z.enum(["right", "left"]).default("right").describe("The corner of the page."),
    logo: z
      .string()
      .regex(/^logo_[\da-f]{32}$/, "should be a logo that was uploaded in the console")
      .optional()
      .describe("Set by uploading a picture in the console."),
  })
  .prefault({});

export type WidgetSettings = z.infer<typeof widgetSettings>;

/** The team's words, for a widget whose language is a tag such as `en` or `zh-TW`. */
export function welcomeIn(
  { greeting, questions }: WidgetSettings,
  tag: string,
): { greeting: string | undefined; questions: string[] } {
  const word = (wording: Wording): string => {
    const text = wordingIn(wording, tag.slice(0, 2));
    return tag === "zh-TW" ? toTraditional(text) : text;
  };
  return { greeting: greeting && word(greeting), questions: questions.map(word) };
}
