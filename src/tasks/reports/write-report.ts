import { z } from "zod";
import { InputError } from "../../errors.js";
import { figuresBeyond, figuresMissingFrom, type StoredPage } from "../../evidence/index.js";
import type { Place } from "../../runs/index.js";
import { detectLanguage, type Language, sentences } from "../../text/index.js";
import { defineTool, type Tool } from "../../tools/index.js";
import { type Files, filePath } from "../files.js";
import { dayOf } from "../learning/conclusions.js";
import type { Parts } from "../types.js";
import { knownAt } from "./known.js";
import { htmlOf, link, markdownOf, plain, type Report } from "./markup.js";

const SOURCES = { en: "Sources", zh: "来源" };
const MARK = /\[(\d+)\]/g;

export interface Citation {
  quote: string;
  page: Omit<StoredPage, "text">;
}

type Draft = Pick<Report, "title" | "body" | "language"> & { citations: Citation[] };

/** Stores `<name>.md` and `<name>.html`, and returns the Markdown. */
export async function saveReport(
  files: Files,
  place: Place,
  name: string,
  draft: Draft,
): Promise<string> {
  const sources = draft.citations.map((citation) => describeCitation(citation, draft.language));
  const report = { ...draft, sources, sourcesHeading: SOURCES[draft.language] };
  const markdown = markdownOf(report);
  await files.write(place, { path: `${name}.md`, content: markdown });
  await files.write(place, { path: `${name}.html`, content: await htmlOf(report) });
  return markdown;
}

function describeCitation({ quote, page }: Citation, language: Language): string {
  const [title, day] = [link(page.title || page.url, page.url), dayOf(page.fetchedAt)];
  return language === "zh"
    ? `“${plain(quote)}” ${title}，${day} 存档（\`${page.id}\`）`
    : `“${plain(quote)}” ${title}, stored ${day} (\`${page.id}\`)`;
}

const reportSchema = z.strictObject({
  name: filePath.default("report").describe("Of the files, without an ending."),
  title: z.string().min(1),
  markdown: z.string().min(1).describe("Put [1] in a sentence that the first source supports."),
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
    const statements = [title, ...statementsIn(markdown)];
    const quotes = sources.map(({ quote }) => quote);
    const known = [dayOf(runtime.now()), ...quotes, ...(await knownAt(parts, place))];
    const problems = [
      ...checks.flatMap((check) => (check.supported ? [] : [check.problem])),
      ...statements.flatMap((statement) => citingProblems(statement, sources)),
      ...uncitedProblems(statements, known),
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
      const { name, title, markdown: body } = args;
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

function citingProblems(statement: string, sources: { quote: string }[]): string[] {
  const numbers = [...statement.matchAll(MARK)].map((mark) => Number(mark[1]));
  if (numbers.length === 0) return [];
  const unknown = numbers.find((number) => !sources[number - 1]);
  if (unknown !== undefined) return [`[${unknown}] names no source.`];
  const quotes = numbers.map((number) => sources[number - 1]?.quote).join("\n");
  return figuresMissingFrom(quotes, statement.replace(MARK, "")).map(
    ({ text }) => `No quote that "${statement}" cites states ${text}.`,
  );
}

function uncitedProblems(statements: string[], known: string[]): string[] {
  const uncited = statements.filter((statement) => !statement.match(MARK));
  const figures = figuresBeyond(known, uncited.join("\n")).filter(({ type }) => type !== "url");
  if (figures.length === 0) return [];
  const named = [...new Set(figures.map(({ text }) => text))].join(", ");
  return [
    `Nothing supports ${named}. Cite the page for a figure from the web, work any other out with a tool, or leave it out.`,
  ];
}
