import { z } from "zod";
import type { Mailer } from "../../mail/index.js";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";

export function sendEmailTool(mailer: Mailer): Tool {
  return defineTool({
    name: "send_email",
    manual: {
      purpose: "Sends a plain-text email, once a person has approved it.",
      example: { to: ["li@example.com"], subject: "Third quarter", text: "Here are the figures." },
      errors: ["mail_not_sent: no one got it. Check the addresses."],
    },
    schema: z.strictObject({
      to: z
        .array(z.string().refine((text) => z.regexes.html5Email.test(text), "is no email address"))
        .min(1)
        .max(20),
      subject: z
        .string()
        .max(200)
        .refine((text) => /^.+$/.test(text), "should be one line"),
      text: z.string().min(1),
    }),
    risk: "send",
    timeoutMs: 90_000,
    rate: 20,
    async run(mail, { idempotencyKey }) {
      const { rejected } = await mailer.send({ ...mail, idempotencyKey });
      if (rejected.length === 0) return `Sent to ${mail.to.join(", ")}.`;
      return `Sent to all but ${rejected.join(", ")}, whom the mail server refused.`;
    },
  });
}
