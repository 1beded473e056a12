import ipaddr from "ipaddr.js";
import { z } from "zod";

const origin = z
  .url({ protocol: /^https?$/, abort: true })
  .refine(
    (url) => new URL(url).href === `${new URL(url).origin}/` && !url.includes("*"),
    "should be one site with no path, such as https://www.example.com",
  )
  .overwrite((url) => new URL(url).origin);

export const serverSettings = z
  .strictObject({
    url: origin
      .optional()
      .describe("Where people reach the server, behind a proxy. Used in links and alerts."),
    origins: z
      .array(z.union([z.literal("*"), origin]))
      .default([])
      .describe("The sites whose pages may show the widget or call the API; `*` for any."),
    trustedProxies: z
      .array(
        z
          .string()
          .refine(
            (range) => ipaddr.isValid(range) || ipaddr.isValidCIDR(range),
            "should be an address or a range, such as 127.0.0.1 or 10.0.0.0/8",
          ),
      )
      .default([])
      .describe("The proxies whose X-Forwarded-For is believed."),
    identitySecret: z
      .string()
      .min(32)
      .optional()
      .describe(
        "Your site signs tokens with it to vouch for customers. Take it from the environment.",
      ),
  })
  .prefault({});
