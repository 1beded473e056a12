import { z } from "zod";
import type { Evidence, SearchHit } from "../../evidence/index.js";
import { truncateTokens } from "../../text/index.js";
import { defineTool } from "../define.js";
import type { Tool } from "../types.js";

export function webSearchTool(evidence: Evidence): Tool {
  return defineTool({
    name: "web_search",
    manual: {
      purpose: "Searches the web, and gives titles, addresses and snippets.",
      example: { query: "smart coffee machine price" },
      errors: ["search_unavailable: the service is down. It does not mean that nothing exists."],
    },
    schema: z.strictObject({ query: z.string().min(1).max(400) }),
    risk: "read",
    rate: 30,
    async run({ query }, { signal }) {
      const hits = await evidence.search(query, { count: 6, signal });
      const none = "The search worked and found nothing. Try other words.";
      return { text: hits.map(describeHit).join("\n\n") || none, data: hits };
    },
  });
}

function describeHit({ title, url, snippet }: SearchHit): string {
  return `${title}\n${url}\n${truncateTokens(snippet, 80)}`;
}

export function fetchPageTool(evidence: Evidence): Tool {
  return defineTool({
    name: "fetch_page",
    manual: {
      purpose: "Reads a web page or an online document as text.",
      example: { url: "https://example.com/prices" },
      errors: [
        "private_address: that host is not allowed. Use another source.",
        "page_too_large, page_unavailable: use another page.",
      ],
    },
    schema: z.strictObject({ url: z.string().min(1) }),
    risk: "read",
    timeoutMs: 60_000,
    rate: 60,
    async run({ url }, { signal, place }) {
      const page = await evidence.read(url, { signal });
      // What a customer's conversation looked up stays sealed in that conversation.
      if (place.customer) return `${page.title}\n${page.text}`;
      const { id, title, text } = await evidence.keep(page);
      return { text: `${title} (stored as ${id})\n${text}`, data: { id, title, url: page.url } };
    },
  });
}
