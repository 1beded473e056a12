import { z } from "zod";

const words = z.string().trim().min(1);
const share = z.number().gt(0).max(1);

const blockedTopic = z
  .strictObject({
    words: z.array(words).default([]).describe("Words or phrases that block a text."),
    examples: z
      .array(words)
      .default([])
      .describe("Sentences on the topic. A text that means much the same is blocked."),
    likeness: share.default(0.7).describe("How like an example a text must be to be blocked."),
  })
  .refine((topic) => topic.words.length + topic.examples.length > 0, {
    message: "A blocked topic needs words or examples",
  });

// YAML would read 000 as the number 0 and 0800 as 800, so a number must be quoted.
const phone = z.string({ error: 'Write the number in quotes, such as "112"' }).trim().min(1);

const crisisLine = z.strictObject({
  name: words.describe("What the line is called."),
  contact: phone.describe("Its number or web address, shown as it is written here."),
});

export const safetySettings = z
  .strictObject({
    threshold: share
      .default(0.5)
      .describe("The classifier's score at which a message is a crisis."),
    watchMargin: z
      .number()
      .min(0)
      .max(1)
      .default(0.2)
      .describe("A score this far under the threshold marks the conversation for a person."),
    crisisLines: z
      .array(crisisLine)
      .default([])
      .describe("Your own crisis lines, given in place of the region's."),
    emergencyNumber: phone.optional().describe("Given in place of the region's emergency number."),
    blockedTopics: z
      .record(words, blockedTopic)
      .default({})
      .describe("Topics, by name, that the agents neither take up nor write about."),
  })
  .prefault({});

export type SafetySettings = z.output<typeof safetySettings>;
