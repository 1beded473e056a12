import { listed, paragraphs } from "../engine/brief.js";
import { link, plain, table } from "../reports/markup.js";
import { quoteAsMarkdown } from "../reports/quote.js";
import { adviceNoteOf, type Brief, type Cited, proposalNoteOf, type Source } from "./layout.js";
import { WORDING } from "./wording.js";

function print(text: Cited): string {
  const pieces = text.map((piece) =>
    typeof piece === "string" ? plain(piece) : ` [${piece.join(", ")}]`,
  );
  return pieces.join("").trim();
}

export function briefAsMarkdown(brief: Brief, dayOf: (at: number) => string): string {
  const { changes, columns } = brief;
  const words = WORDING[brief.language];
  const section = (heading: string, ...texts: string[]) =>
    texts.some(Boolean) ? paragraphs(`## ${heading}`, ...texts) : "";
  const header = columns.map(({ name, isOurs }) => plain(isOurs ? words.oursNamed(name) : name));
  const rows = brief.rows.map(({ aspect, cells }) =>
    [aspect, ...cells].map((cell) => print(cell) || "–"),
  );
  const advice = brief.advice.map(
    ({ action, reason }, index) => `${index + 1}. **${print(action)}**\n\n   ${print(reason)}`,
  );
  const source = ({ page, origin, quotes }: Source, index: number) =>
    [
      `${index + 1}. ${link(page.title || page.url, page.url)} · ${words.read(origin, dayOf(page.fetchedAt))} · \`${page.id}\``,
      ...quotes.map((quote) => `    - ${quoteAsMarkdown(quote)}`),
    ].join("\n");

  const text = paragraphs(
    `# ${plain(brief.title)}`,
    `${words.kind} · ${brief.day}`,
    ...brief.notices.map((notice) => `> ${notice}`),
    brief.question && `*${plain(words.labelled(words.question, brief.question))}*`,
    print(brief.answer),
    proposalNoteOf(brief, [brief.title, brief.answer]),
    section(
      words.summary,
      ...brief.summary.map(({ heading, text }) =>
        paragraphs(print(heading) && `### ${print(heading)}`, print(text)),
      ),
      ...brief.findings.map(({ product, facts }) =>
        listed(facts.map(print), `### ${plain(product)}\n`),
      ),
    ),
    rows.length > 0 ? section(words.comparison, table([" ", ...header], rows)) : "",
    changes &&
      section(words.changes(changes.since), listed(changes.items.map(print)) || words.unchanged),
    advice.length > 0 ? section(words.advice, ...advice, `*${adviceNoteOf(brief)}*`) : "",
    section(words.gaps, listed(brief.gaps.map(print))),
    section(words.method, brief.method.map(plain).join(" ")),
    section(words.sources, brief.sources.map(source).join("\n")),
  );
  return `${text}\n`;
}
