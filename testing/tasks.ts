import { z } from "zod";
import type { ChatRequest } from "../src/models/types.js";
import { defineTool, type Risk } from "../src/tools/index.js";
import { type Answer, scriptedByPurpose } from "./models.js";
import { startSearxng, startSite } from "./web.js";

/** No judge and no reflection, so that a script need not answer them. */
export const QUIET = { "rapport.yaml": "tasks: { learn: false }" };

export function calling(name: string, input: unknown = {}): Answer {
  return { toolCalls: [{ name, input }] };
}

/** What the step was told to do. */
export function stepOf(request: ChatRequest): string {
  return request.messages[0]?.text.split("Your step: ")[1] ?? "";
}

export function resultsIn(request: ChatRequest): string[] {
  return request.messages.filter(({ role }) => role === "tool").map(({ text }) => text);
}

/** A model with no state, as a restart needs: a step's text is a tool and its argument. */
export function obedient(request: ChatRequest): Answer {
  const [result] = resultsIn(request);
  const [tool = "", text] = stepOf(request).split(" ");
  return result ?? calling(tool, { text });
}

export function textTool(name: string, risk: Risk, run: (text: string) => unknown) {
  return defineTool({
    name,
    risk,
    manual: { purpose: "For a test.", errors: [] },
    schema: z.strictObject({ text: z.string() }),
    run: async ({ text }) => {
      await run(text);
      return `${name} ${text} ok`;
    },
  });
}

const page = (title: string, ...lines: string[]) =>
  `<title>${title}</title><h1>${title}</h1>${lines.map((line) => `<p>${line}</p>`).join("")}`;

/** Three made-up makers of coffee machines, and a search service that finds them. */
export async function startMarket() {
  const pages: Record<string, string> = {
    "/brewly": page(
      "Brewly One",
      "The Brewly One costs $129.",
      "Brewly has a 1.2 litre water tank.",
      "Owners say the Brewly app is easy to use.",
    ),
    "/kaffo": page(
      "Kaffo Pro",
      "The Kaffo Pro costs $349.",
      "Kaffo has a 2 litre water tank.",
      "Reviewers complain that the Kaffo grinder is loud.",
    ),
    "/mokabot": page(
      "Mokabot Mini",
      "The Mokabot Mini costs $29.",
      "Mokabot does not support voice control.",
    ),
  };
  const site = await startSite(({ path }) => pages[path] ?? 404);
  const state = { search: undefined as number | [] | undefined };
  const hits = () =>
    Object.keys(pages).map((path) => ({ title: path, url: site.url + path, snippet: "" }));
  const search = await startSearxng(() => state.search ?? hits());
  const web = { search: { provider: "searxng", url: search.url }, allowPrivate: [site.host] };
  return { pages, site, state, settings: { tools: { web }, tasks: { learn: false } } };
}

/** Reads the market's pages rightly, but for a wrong price, an invented quote and bad advice. */
export function marketReader() {
  const facts =
    (pattern: RegExp, more: object[] = []) =>
    (request: ChatRequest) => {
      const text = request.messages[0]?.text ?? "";
      const brand = /Page: (\w+)/.exec(text)?.[1];
      const found = [...text.matchAll(pattern)].map(([quote, value]) => ({
        quote,
        value,
        topic: "Feature",
      }));
      const added = brand === "Mokabot" ? more : [];
      return { object: { facts: [...found, ...added].map((fact) => ({ brand, ...fact })) } };
    };
  const advice = [
    { facts: [1], action: "Undercut", what: "Brewly's $129" },
    { facts: [1], action: "Undercut", what: "their $99 offer" },
    { facts: [1], action: "Avoid", what: "Brewly, which is the least reliable" },
    { facts: [1, 2], action: "Target", what: "Brewly's leaking tank" },
    { facts: [1], action: "Offer", what: "a longer warranty" },
    { facts: [1, 2], action: "Offer", what: "a larger tank" },
  ];
  return scriptedByPurpose({
    "research.price": facts(/.*costs (\$\d+)/g, [
      { quote: "The Mokabot Mini costs $29.", value: "$19" },
      { quote: "The Mokabot Max costs $59.", value: "$59" },
    ]),
    "research.feature": facts(/.*(?:has a|support) (.*)\./g),
    "research.opinion": facts(/(?:Owners|Reviewers).*/g),
    "research.advise": { object: { advice } },
  });
}
