import { splitWorking } from "../../evidence/index.js";
import type { Assignment } from "./assignment.js";
import type { Change } from "./changes.js";
import { CITATION, citedIn, type Draft } from "./draft.js";
import { type Fact, factsAbout, productsIn } from "./facts.js";
import { WORDING, type Words } from "./wording.js";

/** Plain text, with the numbers of the sources that it cites in their places. */
export type Cited = (string | number[])[];

export interface Source extends Pick<Fact, "page" | "origin"> {
  quotes: string[];
}

/** All that a brief says, for Markdown and HTML to print. What is empty is not printed. */
export interface Brief extends Assignment {
  title: string;
  day: string;
  notices: string[];
  answer: Cited;
  summary: { heading: Cited; text: Cited }[];
  columns: { name: string; isOurs: boolean }[];
  rows: { aspect: Cited; cells: Cited[] }[];
  /** The facts as they are, where no summary was written. */
  findings: { product: string; facts: Cited[] }[];
  changes: { since: string; items: Cited[] } | undefined;
  advice: { action: Cited; reason: Cited }[];
  gaps: Cited[];
  method: string[];
  sources: Source[];
}

interface Material extends Pick<Brief, "day" | "notices"> {
  assignment: Assignment;
  facts: Fact[];
  draft: Draft | undefined;
  earlier: { since: string; changes: Change[] } | undefined;
}

const NO_DRAFT: Draft = {
  title: "",
  answer: "",
  summary: [],
  products: [],
  rows: [],
  advice: [],
  gaps: [],
};

/** Sources are numbered in the order in which the brief first cites them. */
export function layOut(material: Material): Omit<Brief, "method"> {
  const { assignment, facts, draft = NO_DRAFT, earlier, day } = material;
  const words = WORDING[assignment.language];
  const sources: Source[] = [];
  const cite = (cited: Fact[]) =>
    [...new Set(cited.map((fact) => addSource(sources, fact)))].sort((a, b) => a - b);
  const cited = (written: string): Cited =>
    piecesOf(written).map((piece) =>
      typeof piece === "string" ? piece : cite(piece.flatMap((number) => facts[number - 1] ?? [])),
    );
  const columns = draft.products.filter(Boolean).map((name) => {
    const isOurs = factsAbout(name, facts, draft.products).some((fact) => fact.isOurs);
    return { name, isOurs };
  });
  const rows = draft.rows
    .map(({ aspect, cells }) => ({ aspect, cells: cells.filter((_, at) => draft.products[at]) }))
    .filter(({ aspect, cells }) => aspect && cells.some(Boolean));

  const body = {
    answer: cited(draft.answer),
    summary: draft.summary
      .filter(({ text }) => text)
      .map(({ heading, text }) => ({ heading: cited(heading), text: cited(text) })),
    rows: rows.map(({ aspect, cells }) => ({ aspect: cited(aspect), cells: cells.map(cited) })),
    findings: draft.answer || rows.length > 0 ? [] : listFacts(facts, words, cite),
    changes: earlier && {
      since: earlier.since,
      items: earlier.changes.map((change) => describeChange(change, words, cite)),
    },
    advice: draft.advice
      .filter(({ action, reason }) => action && reason)
      .map(({ action, reason }) => ({ action: cited(action), reason: cited(reason) })),
    gaps: draft.gaps.filter(Boolean).map(cited),
  };
  const isInternal = sources.some(({ origin }) => origin === "staff");
  const notices = [...material.notices, ...(isInternal ? [words.internal] : [])];
  const title = splitWorking(draft.title).text.replace(CITATION, "");
  const heading = { title: title || words.title(assignment.product), day, notices };
  return { ...assignment, ...heading, ...body, columns, sources };
}

/** Text, and between it the facts that each run of marks cites. */
function piecesOf(written: string): Cited {
  const { text } = splitWorking(written);
  const runs = new RegExp(`(?:${CITATION.source})+`, "g");
  const pieces: Cited = [];
  let from = 0;
  for (const { 0: marks, index } of text.matchAll(runs)) {
    pieces.push(text.slice(from, index), citedIn(marks));
    from = index + marks.length;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece.length > 0);
}

function addSource(sources: Source[], { page, origin, quote }: Fact): number {
  const known = sources.find((source) => source.page.id === page.id);
  if (!known) return sources.push({ page, origin, quotes: [quote] });
  if (!known.quotes.includes(quote)) known.quotes.push(quote);
  return sources.indexOf(known) + 1;
}

type Cite = (facts: Fact[]) => number[];

function listFacts(facts: Fact[], words: Words, cite: Cite): Brief["findings"] {
  const groups = [...productsIn(facts), ""].map((product) => ({
    product: product || words.market,
    facts: facts
      .filter(({ brand }) => brand.toLowerCase() === product.toLowerCase())
      .map((fact) => [
        fact.topic ? words.labelled(fact.topic, fact.value) : fact.value,
        cite([fact]),
      ]),
  }));
  return groups.filter((group) => group.facts.length > 0);
}

function describeChange(change: Change, words: Words, cite: Cite): Cited {
  if (change.type === "new") return [words.labelled(change.product, words.isNew), cite(change.now)];
  const { product, topic, was, now } = change;
  const values = (facts: Fact[]) => [...new Set(facts.map(({ value }) => value))].join(" / ");
  const label = words.labelled(`${product} · ${topic}`, values(was));
  return [label, cite(was), ` → ${values(now)}`, cite(now)];
}

/** What † means, if these texts have one. */
export function proposalNoteOf({ language }: Brief, texts: unknown[]): string {
  return JSON.stringify(texts).includes("†") ? WORDING[language].proposalNote : "";
}

export function adviceNoteOf(brief: Brief): string {
  return `${WORDING[brief.language].adviceNote} ${proposalNoteOf(brief, brief.advice)}`.trim();
}
