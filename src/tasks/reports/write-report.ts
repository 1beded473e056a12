import { z } from "zod";
import { InputError } from "../../errors.js";
import { figuresNotDerived, type StoredPage, splitWorking } from "../../evidence/index.js";
import type { Place } from "../../runs/index.js";
import { detectLanguage, type Language, type Moment, sentences } from "../../text/index.js";
import { defineTool, type Tool } from "../../tools/index.js";
import { momentOf } from "../engine/brief.js";
import { type Files, filePath } from "../files.js";
import { dayOf } from "../learning/conclusions.js";
import type { Parts } from "../types.js";
import { knownAt } from "./known.js";
import { htmlOf, link, markdownOf, type Report } from "./markup.js";
import { withPictures } from "./pictures.js";
import { quoteAsMarkdown } from "./quote.js";

const SOURCES = { en: "Sources", zh: "来源" };
const MARK = /\[(\d+)\]/g;

export interface Citation {
  quote: string;
  page: Omit<StoredPage, "text">;
}

type Draft = Pick<Report, "title" | "body" | "language"> & { citations: Citation[] };

/** Stores `<name>.md` and `<name>.html`. */
async function saveReport(files: Files, place: Place, name: string, draft: Draft): Promise<void> {
  const sources = draft.citations.map((citation) => describeCitation(citation, draft.language));
  const report = { ...draft, sources, sourcesHeading: SOURCES[draft.language] };
  const html = await withPictures(files, place.run, await htmlOf(report));
  await files.write(place, { path: `${name}.md`, content: markdownOf(report) });
  await files.write(place, { path: `${name}.html`, content: html });
}

function describeCitation({ quote, page }: Citation, language: Language): string {
  const [title, day] = [link(page.title || page.url, page.url), dayOf(page.fetchedAt)];
  return language === "zh"
    ? `${quoteAsMarkdown(quote)} ${title}，${day} 存档（\`${page.id}\`）`
    : `${quoteAsMarkdown(quote)} ${title}, stored ${day} (\`${page.id}\`)`;
}

const reportSchema = z.strictObject({
  name: filePath.default("report").describe("Of the files, without an ending."),
  title: z.string().min(1),
  markdown: z
    .string()
    .min(1)
    .describe(
      "Without the title. Put [1] in a sentence that the first source supports, and [= 120 / 80] after a figure that you worked out. ![Sales](sales.png) shows a chart that make_chart drew.",
    ),
  sources: z
    .array(z.strictObject({ page: z.string(), quote: z.string() }))
    .default([])
    .describe("Ids that fetch_page gave, each with that page's exact words."),
});

export function writeReportTool(parts: Parts): Tool {
  const { files, evidence, runtime } = parts;

  async function citationsOf(
    { title, markdown, sources }: z.infer<typeof reportSchema>,
    place: Place,
  ): Promise<Citation[]> {
    const checks = await Promise.all(
      sources.map(async (source) => ({
        ...source,
        ...(await evidence.checkClaim({ ...source, text: "" })),
      })),
    );
    const { text, working } = splitWorking(markdown);
    const statements = [title, ...statementsIn(text)];
    const quotes = sources.map(({ quote }) => quote);
    const own = [dayOf(runtime.now()), ...(await knownAt(parts, place))];
    const problems = [
      ...checks.flatMap((check) => (check.supported ? [] : [check.problem])),
      ...statements.flatMap((statement) => citingProblems(statement, sources, working)),
      ...unsupportedProblems(`${title}\n${text}`, [...quotes, ...own], working, momentOf(parts)),
    ];
    if (problems.length > 0) throw new InputError("unsupported_claim", problems.join(" "));
    return checks.filter((check) => check.supported);
  }

  return defineTool({
    name: "write_report",
    manual: {
      purpose: "Writes a report as Markdown and HTML files. Its figures and citations are checked.",
      example: { title: "Sales", markdown: "Kettles led the quarter." },
      errors: ["unsupported_claim: nothing was written. Mend the quote or the figure."],
    },
    schema: reportSchema,
    risk: "create",
    async run(args, { place }) {
      const { name, title } = args;
      const body = splitWorking(args.markdown).text;
      const draft = {
        title,
        body,
        language: detectLanguage(body),
        citations: await citationsOf(args, place),
      };
      await saveReport(files, place, name, draft);
      return `${name}.md and ${name}.html are written.`;
    },
  });
}

/** Sentences and table cells. A mark after the full stop belongs to the sentence before it. */
function statementsIn(markdown: string): string[] {
  const marksInside = markdown.replace(/([.!?。！？]) ?((?:\[\d+\] ?)+)/g, " $2$1 ");
  return marksInside.split(/[\n|]/).flatMap((part) => sentences(part).map(({ text }) => text));
}

function citingProblems(
  statement: string,
  sources: { quote: string }[],
  working: string[],
): string[] {
  const numbers = [...statement.matchAll(MARK)].map((mark) => Number(mark[1]));
  if (numbers.length === 0) return [];
  const unknown = numbers.find((number) => !sources[number - 1]);
  if (unknown !== undefined) return [`[${unknown}] names no source.`];
  const quotes = numbers.flatMap((number) => sources[number - 1]?.quote ?? []);
  return figuresNotDerived(statement.replace(MARK, ""), { sources: quotes, working }).map(
    ({ text }) => `No quote that "${statement}" cites states ${text}.`,
  );
}

/** The whole text is read at once, since a figure may follow from the others in its row. */
function unsupportedProblems(
  text: string,
  sources: string[],
  working: string[],
  moment: Moment,
): string[] {
  const figures = figuresNotDerived(text.replace(MARK, ""), { sources, working, moment });
  const named = new Set(figures.filter(({ type }) => type !== "url").map((figure) => figure.text));
  if (named.size === 0) return [];
  return [
    `Nothing supports ${[...named].join(", ")}. Cite the page for a figure from the web, give the sum of any other as [= …], or leave it out.`,
  ];
}
