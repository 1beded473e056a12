import { z } from "zod";

export const mailSettings = z
  .strictObject({
    host: z.string().min(1).describe("The SMTP server."),
    port: z
      .int()
      .min(1)
      .max(65535)
      .default(587)
      .describe("465 starts with TLS. Any other port upgrades with STARTTLS."),
    user: z.string().optional().describe("Left out, the server is used without signing in."),
    password: z.string().optional().describe("Take it from the environment."),
    from: z
      .string()
      .regex(/\S@\S/, "should be an address, such as Support <help@example.com>")
      .describe("The sender of every message."),
  })
  .optional()
  .describe("Outgoing mail, for alerts and the send_email tool.");

export type MailSettings = z.infer<typeof mailSettings>;
