import { z } from "zod";

export const campaignsSettings = z
  .strictObject({
    revisions: z
      .int()
      .min(0)
      .max(5)
      .default(2)
      .describe("How often the editor may send a draft back."),
    from: z.email().optional().describe("The address that emails come from."),
    postalAddress: z
      .string()
      .trim()
      .min(1)
      .max(300)
      .optional()
      .describe("For the foot of each email, where the law requires it."),
    unsubscribe: z
      .string()
      .regex(/^[ -~]{1,500}$/, "should be one line of ASCII")
      .default("{{unsubscribe_url}}")
      .describe("The tag that your mail service replaces with each reader's unsubscribe link."),
  })
  .prefault({});

export type CampaignsSettings = z.infer<typeof campaignsSettings>;
