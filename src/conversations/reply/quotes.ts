import { type Cell, isMoney, type Quote, type Row } from "../../knowledge/index.js";
import type { Phrasebook } from "./phrasebook.js";

const MOST_CELLS = 8;

function listOf(cells: Cell[], phrases: Phrasebook): string {
  const label = ({ column, value }: Cell): string =>
    column ? phrases.labelled(column, value) : value;
  return phrases.list(cells.slice(0, MOST_CELLS).map(label));
}

/** The cell that was asked for makes the sentence, and the others follow it. */
function rowSentence({ name, cells }: Row, phrases: Phrasebook): string {
  const [first, ...others] = cells;
  if (!first) return name;
  if (!first.column) return phrases.labelled(name, listOf(cells, phrases));
  const isOnlySum = isMoney(first.value) && !others.some(({ value }) => isMoney(value));
  const sentence = phrases.say(isOnlySum ? "rowPrice" : "rowCell", { item: name, ...first });
  return [sentence, listOf(others, phrases)].filter(Boolean).join("\n");
}

function rowList(rows: Row[], phrases: Phrasebook): string {
  return rows
    .map(({ name, cells }) => `- ${phrases.list([name, listOf(cells, phrases)])}`)
    .join("\n");
}

/** A quote as the customer reads it. Only an answer pinned for their very words goes with no hedge. */
export function wordingOfQuote(quote: Quote, phrases: Phrasebook): string {
  const { passage, rows, text, topic } = quote;
  if (quote.isApproved) return text;
  if (passage.kind === "faq") return phrases.say("quoteEntry", { question: topic, quote: text });
  const [only, another] = rows;
  const said = only && !another ? rowSentence(only, phrases) : rowList(rows, phrases) || text;
  // A row says what it is about, but not which hotel's or shop's it is.
  const needsNoTitle = only && !another && !passage.scope;
  return needsNoTitle ? said : phrases.say("quote", { title: passage.title, quote: said });
}
