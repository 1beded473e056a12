import { z } from "zod";
import { InputError } from "../../errors.js";
import { type Evidence, figuresMissingFrom, type StoredPage } from "../../evidence/index.js";
import type { Place } from "../../runs/index.js";
import { detectLanguage, type Language, sentences } from "../../text/index.js";
import { defineTool, type Tool } from "../../tools/index.js";
import { type Files, filePath } from "../files.js";
import { dayOf } from "../learning/conclusions.js";
import { htmlOf, link, markdownOf, plain, type Report } from "./markup.js";

const SOURCES = { en: "Sources", zh: "来源" };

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

export function writeReportTool({ files, evidence }: { files: Files; evidence: Evidence }): Tool {
  async function citationsOf({
    markdown,
    sources,
  }: z.infer<typeof reportSchema>): Promise<Citation[]> {
    const checks = await Promise.all(
      sources.map(async (source) => ({
        ...source,
        ...(await evidence.checkClaim({ ...source, text: "" })),
      })),
    );
    const problems = [
      ...checks.flatMap((check) => (check.supported ? [] : [check.problem])),
      ...statementsIn(markdown).flatMap((statement) => citingProblems(statement, sources)),
    ];
    if (problems.length > 0) throw new InputError("unsupported_claim", problems.join(" "));
    return checks.filter((check) => check.supported);
  }

  return defineTool({
    name: "write_report",
    manual: {
      purpose: "Writes a report as Markdown and HTML files. Its citations are checked.",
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
        citations: await citationsOf(args),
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
  const numbers = [...statement.matchAll(/\[(\d+)\]/g)].map((mark) => Number(mark[1]));
  if (numbers.length === 0) return [];
  const unknown = numbers.find((number) => !sources[number - 1]);
  if (unknown !== undefined) return [`[${unknown}] names no source.`];
  const quotes = numbers.map((number) => sources[number - 1]?.quote).join("\n");
  return figuresMissingFrom(quotes, statement.replace(/\[\d+\]/g, "")).map(
    ({ text }) => `No quote that "${statement}" cites states ${text}.`,
  );
}
