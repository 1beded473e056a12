import { escapeHtml } from "../../text/index.js";
import { htmlPage } from "../reports/markup.js";
import { quoteAsHtml } from "../reports/quote.js";
import { BRIEF_STYLE } from "./brief-style.js";
import { adviceNoteOf, type Brief, type Cited, proposalNoteOf, type Source } from "./layout.js";
import { WORDING, type Words } from "./wording.js";

function print(text: Cited): string {
  const mark = (number: number) => `<a href="#source-${number}">${number}</a>`;
  const pieces = text.map((piece) =>
    typeof piece === "string"
      ? escapeHtml(piece)
      : `&NoBreak;<sup>[${piece.map(mark).join(", ")}]</sup>`,
  );
  return pieces.join("");
}

/** Nothing, where there is nothing to put in it. */
function tag(name: string, html: string | string[], className?: string): string {
  const inside = [html].flat().join("");
  return inside && `<${name}${className ? ` class="${className}"` : ""}>${inside}</${name}>\n`;
}

function list(items: Cited[]): string {
  return tag(
    "ul",
    items.map((item) => tag("li", print(item))),
  );
}

function section(heading: string, ...html: string[]): string {
  return html.some(Boolean) ? tag("section", [tag("h2", heading), ...html]) : "";
}

/** One file that needs no other, for the screen and for print. */
export function briefAsHtml(brief: Brief, dayOf: (at: number) => string): string {
  const { title, language, question, changes } = brief;
  const words = WORDING[language];
  const header = [
    tag("p", `${words.kind} · ${brief.day}`, "kind"),
    tag("h1", escapeHtml(title)),
    tag("p", question && escapeHtml(words.labelled(words.question, question)), "question"),
    ...brief.notices.map((notice) => tag("p", notice, "notice")),
    tag("p", print(brief.answer), "answer"),
    tag("p", proposalNoteOf(brief, [title, brief.answer]), "note"),
  ];
  const summary = [
    ...brief.summary.map(({ heading, text }) => tag("h3", print(heading)) + tag("p", print(text))),
    ...brief.findings.map(({ product, facts }) => tag("h3", escapeHtml(product)) + list(facts)),
  ];
  const advice = brief.advice.map(({ action, reason }) =>
    tag("li", [tag("h3", print(action)), tag("p", print(reason))]),
  );
  const sources = brief.sources.map(
    (source, index) =>
      `<li id="source-${index + 1}">${describeSource(source, words, dayOf(source.page.fetchedAt))}</li>`,
  );
  const body = [
    tag("header", header),
    section(words.summary, ...summary),
    section(words.comparison, comparison(brief, words)),
    changes &&
      section(words.changes(changes.since), list(changes.items) || tag("p", words.unchanged)),
    advice.length > 0 &&
      section(words.advice, tag("ol", advice, "advice"), tag("p", adviceNoteOf(brief), "note")),
    section(words.gaps, list(brief.gaps)),
    tag("footer", [
      section(words.method, tag("p", escapeHtml(brief.method.join(" ")))),
      section(words.sources, tag("ol", sources)),
    ]),
  ];
  return htmlPage({ title, language, style: BRIEF_STYLE, html: body.filter(Boolean).join("") });
}

function comparison({ columns, rows }: Brief, words: Words): string {
  if (rows.length === 0) return "";
  const classOf = (column: number) => (columns[column]?.isOurs ? "ours" : undefined);
  const names = columns.map(({ name, isOurs }, column) =>
    tag("th", [isOurs ? tag("small", words.ours) : "", escapeHtml(name)], classOf(column)),
  );
  const lines = rows.map(({ aspect, cells }) =>
    tag("tr", [
      `<th scope="row">${print(aspect)}</th>`,
      ...cells.map((cell, column) => tag("td", print(cell) || "–", classOf(column))),
    ]),
  );
  const table = tag("table", [
    tag("thead", tag("tr", ["<td></td>", ...names])),
    tag("tbody", lines),
  ]);
  const hasBlank = rows.some(({ cells }) => cells.some((cell) => cell.length === 0));
  const note = hasBlank ? tag("p", words.blankNote, "note") : "";
  return `<div class="scroll" tabindex="0" role="group" aria-label="${words.comparison}">${table}</div>${note}`;
}

function siteOf(url: string): string {
  return url.replace(/^https?:\/\/(?:[^/]*@)?(?:www\.)?|[/?#].*/gi, "");
}

function describeSource({ page, origin, quotes }: Source, words: Words, day: string): string {
  const title = escapeHtml(page.title || page.url);
  const name = /^https?:\/\//i.test(page.url)
    ? `<a href="${escapeHtml(page.url)}" rel="noreferrer">${title}</a> · ${escapeHtml(siteOf(page.url))}`
    : tag("strong", title);
  const items = [...quotes.map(quoteAsHtml), words.storedAs(page.id)];
  const quoted = tag(
    "ul",
    items.map((item) => tag("li", item)),
  );
  const details = tag("details", [tag("summary", words.quotes(quotes.length)), quoted]);
  return `${name} · ${words.read(origin, day)}${details}`;
}
