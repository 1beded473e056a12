import { z } from "zod";
import { detectLanguage } from "../../text/index.js";
import type { SearchHit } from "../types.js";
import type { SearchSettings } from "./settings.js";

interface Query {
  text: string;
  count: number;
  apiKey: string;
}

interface Provider {
  url?: string;
  /** With a `body` it is a POST. */
  request(query: Query): { path: string; headers?: Record<string, string>; body?: object };
  /** Throws where the answer is no list of results, so that an outage never reads as none. */
  read(answer: unknown): SearchHit[];
}

const words = z.string().catch("");
const titled = z
  .object({ title: words, url: words, content: words })
  .transform(({ content, ...hit }) => ({ ...hit, snippet: content }));

const searxngAnswer = z.object({
  results: z.array(titled),
  unresponsive_engines: z.array(z.array(z.unknown())).catch([]),
});
const serperAnswer = z.union([
  z.object({ organic: z.array(z.object({ title: words, link: words, snippet: words })) }),
  z.object({ searchParameters: z.object({}) }).transform(() => ({ organic: [] })),
]);
const tavilyAnswer = z.object({ results: z.array(titled) });
const bochaStatus = z.object({ code: z.coerce.number(), msg: words });
const bochaPage = z.object({ name: words, url: words, snippet: words, summary: words });
const bochaAnswer = z.object({
  data: z.object({ webPages: z.object({ value: z.array(bochaPage).nullish() }).nullish() }),
});

export const PROVIDERS: Record<SearchSettings["provider"], Provider> = {
  searxng: {
    request: ({ text }) => ({
      path: `/search?${new URLSearchParams({ q: text, format: "json", language: detectLanguage(text) })}`,
    }),
    read(answer) {
      const { results, unresponsive_engines: silent } = searxngAnswer.parse(answer);
      if (results.length > 0 || silent.length === 0) return results;
      throw new Error(`its engines failed: ${silent.map((entry) => entry.join(" ")).join(", ")}`);
    },
  },

  serper: {
    url: "https://google.serper.dev",
    request: ({ text, count, apiKey }) => ({
      path: "/search",
      headers: { "x-api-key": apiKey },
      body: { q: text, num: count, hl: detectLanguage(text) === "zh" ? "zh-cn" : "en" },
    }),
    read: (answer) =>
      serperAnswer.parse(answer).organic.map(({ link, ...hit }) => ({ ...hit, url: link })),
  },

  tavily: {
    url: "https://api.tavily.com",
    request: ({ text, count, apiKey }) => ({
      path: "/search",
      headers: { authorization: `Bearer ${apiKey}` },
      body: { query: text, max_results: count },
    }),
    read: (answer) => tavilyAnswer.parse(answer).results,
  },

  bocha: {
    url: "https://api.bocha.cn",
    request: ({ text, count, apiKey }) => ({
      path: "/v1/web-search",
      headers: { authorization: `Bearer ${apiKey}` },
      body: { query: text, freshness: "noLimit", summary: true, count },
    }),
    read(answer) {
      const { code, msg } = bochaStatus.parse(answer);
      if (code !== 200) throw new Error(`code ${code} ${msg}`.trim());
      const pages = bochaAnswer.parse(answer).data.webPages?.value ?? [];
      return pages.map((page) => ({
        title: page.name,
        url: page.url,
        snippet: page.summary || page.snippet,
      }));
    },
  },
};
