import { z } from "zod";

const searchSettings = z
  .strictObject({
    provider: z.enum(["searxng", "serper", "tavily", "bocha"]).describe("The search service."),
    url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("Where the service is. SearXNG needs it; the others have their own."),
    apiKey: z.string().min(1).optional().describe("For every provider but SearXNG."),
  })
  .superRefine((search, context) => {
    const needed = search.provider === "searxng" ? "url" : "apiKey";
    if (search[needed]) return;
    const message = `is missing. ${search.provider} needs it`;
    context.addIssue({ code: "custom", path: [needed], message });
  });

export const webSettings = z
  .strictObject({
    search: searchSettings.optional().describe("Left out, there is no web search."),
    allowPrivate: z
      .array(z.string())
      .default([])
      .describe("Private hosts whose pages may be fetched, each as host or host:port."),
  })
  .prefault({});

export type SearchSettings = z.infer<typeof searchSettings>;
export type WebSettings = z.infer<typeof webSettings>;
