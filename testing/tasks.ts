import { z } from "zod";
import type { ChatRequest } from "../src/models/types.js";
import { defineTool, type Risk } from "../src/tools/index.js";
import { type Answer, scriptedByPurpose } from "./models.js";
import { startSearxng, startSite } from "./web.js";

/** No judge and no reflection, so that a script need not answer them. */
export const QUIET = { "rapport.yaml": "tasks: { learn: false }" };

/** For a script whose steps name files, and claim none that they did not write. */
export const NO_FILES_OWED = { "task.files": { object: { written: [], missing: [] } } };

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

/** Notes what a page of the market says, with a wrong price and an invented quote for Mokabot. */
function readMarketPage({ messages }: ChatRequest): Answer {
  const text = messages[0]?.text ?? "";
  const product = /Title: (.*)/.exec(text)?.[1] ?? "";
  const noted = (kind: string, topic: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].map(([quote, value = quote]) => ({ kind, topic, quote, value }));
  const wrong = [
    { kind: "price", topic: "Price", quote: "The Mokabot Mini costs $29.", value: "$19" },
    { kind: "price", topic: "Price", quote: "The Mokabot Max costs $59.", value: "$59" },
  ];
  const right = [
    ...noted("price", "Price", /.*costs (\$\d+)/g),
    ...noted("feature", "Tank", /.*has a (.*)\./g),
    ...noted("opinion", "Owners", /(?:Owners|Reviewers).*/g),
  ];
  const facts = [...(messages.length > 1 ? [] : right), ...(/Mokabot/.test(product) ? wrong : [])];
  const isOurs = text.startsWith("One of the company's own");
  const products = [{ name: product, calledHere: product.split(" ").slice(0, 1), isOurs }];
  const links = text.split("Its links:")[1]?.match(/http\S+/g) ?? [];
  return { object: { products, facts: facts.map((fact) => ({ product, ...fact })), links } };
}

/** Writes a brief from the facts that it is shown, with one piece of advice that has no source. */
function writeMarketBrief({ messages }: ChatRequest): Answer {
  const facts = [
    ...(messages[0]?.text ?? "").matchAll(
      /(\[\d+\]) (.*?)(?: \(ours\))?, (\w+) \(\w+\): (.*) Quote/g,
    ),
  ];
  const prices = facts.filter(([, , , topic]) => topic === "Price");
  const [, mark, first, , price] = prices[0] ?? [];
  const summary = facts.map(([, cited, name, topic, value]) => ({
    heading: topic,
    text: `${name}: ${value} ${cited}`,
  }));
  const object = {
    title: "Coffee machines",
    answer: `${first} costs ${price} ${mark}.`,
    summary,
    products: prices.map(([, , name]) => name),
    rows: [{ aspect: "Price", cells: prices.map(([, cited, , , value]) => `${value} ${cited}`) }],
    advice: [
      { action: "Try $119†.", reason: `${first} asks ${price} ${mark}.` },
      { action: "Undercut their offer.", reason: `It is $99 ${mark}.` },
    ],
    gaps: ["No page gives a warranty."],
  };
  return { object };
}

/** A model for research on the market. It mends nothing, and follows nothing up. */
export function marketReader(script: Parameters<typeof scriptedByPurpose>[0] = {}) {
  return scriptedByPurpose({
    "research.search": { object: { queries: ["coffee machine prices"], aspects: ["Price"] } },
    "research.read": readMarketPage,
    "research.follow": { object: { queries: [], open: [] } },
    "research.write": writeMarketBrief,
    "research.mend": { object: { passages: [] } },
    ...script,
  });
}
