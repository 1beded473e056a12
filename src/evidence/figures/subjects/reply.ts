import { type Span, sentences } from "../../../text/index.js";
import { type Cell, linesOf, tableCells } from "../sources/table-cells.js";
import { kindOf } from "../values/same-value.js";
import { isNumbering, mentionsIn } from "../values/stated.js";
import type { Stated } from "../values/types.js";
import { type Clause, clausesOf, figuresBy } from "./clauses.js";
import { withoutNegated, wordsOf } from "./words.js";

/** A stretch of text that may say what a figure is about. */
export interface Scope {
  /** The words that can tie the figure to a row. */
  names: Set<string>;
  /** Those, and words nearby that only speak in a row's favour. */
  words: Set<string>;
}

/** A figure in a reply, with the text around it. */
export interface Claim {
  figure: Stated;
  sentence: Span;
  clause: Clause;
}

const MOST_LINES_ABOVE = 12;
/** "$48 with two cups included" is not the price of the cups. */
const ACCOMPANIES =
  /\b(?:with|includ\w+|if|when|unless|because|since|which|that|to|from)\b|[含带帶送配就即可]/i;
const SHORT_LINE = /^[^|]{0,39}[^|.!?。！？]$/;
const BULLET = /^(\s*)(?:([-*•·]\s)|\d+[.)、])/;

function scopeOf(names: string, others = ""): Scope {
  return {
    names: new Set(wordsOf(withoutNegated(names))),
    words: new Set([...wordsOf(names), ...wordsOf(others)]),
  };
}

/** How deep a line lies in a list. Text outside a list is at 0, and a bullet is under a number. */
function depthOf({ text }: Span): number {
  const [bullet, indent = /^\s*/.exec(text)?.[0] ?? "", dash] = BULLET.exec(text) ?? [];
  return 3 * indent.length + (bullet ? 1 : 0) + (dash ? 1 : 0);
}

/** In a table, a figure is about the first cells of its row and the header of its column. */
function cellClause(cells: Cell[], figure: Stated, clause: Clause): Clause {
  const index = cells.findLastIndex(({ start }) => start <= figure.start);
  const names = cells.slice(0, Math.min(index, 2)).map(({ text }) => text);
  const lead = `${names.join(" ")} ${cells[index]?.label ?? ""}`;
  return { ...clause, lead, near: lead, tail: cells[index]?.text ?? "", earlier: "" };
}

/** A reply, cut into the sentences and clauses that its figures stand in. */
export class Reply {
  readonly claims: Claim[];
  readonly sentences: Span[];
  readonly #lines: Span[];
  readonly #scopes = new Map<Claim, Scope[]>();

  constructor(readonly text: string) {
    const figures = mentionsIn(text).filter((stated) => !isNumbering(text, stated));
    this.sentences = sentences(text);
    this.#lines = linesOf(text);
    const tables = tableCells(this.#lines);
    this.claims = figuresBy(this.sentences, figures).flatMap((inSentence, index) => {
      const sentence = this.sentences[index];
      if (!sentence || inSentence.length === 0) return [];
      const cells = sentence.text.includes("|") ? tables[this.#lineAt(sentence)] : undefined;
      return [...clausesOf(sentence, inSentence)].map(([figure, clause]) => ({
        figure,
        sentence,
        clause: cells ? cellClause(cells, figure, clause) : clause,
      }));
    });
    this.claims.sort((a, b) => a.figure.start - b.figure.start);
  }

  /** Where to look for what a figure is about, nearest first. The first two are its own clause. */
  scopesOf(claim: Claim): Scope[] {
    const { lead, near, tail, rest, earlier } = claim.clause;
    const scopes = this.#scopes.get(claim) ?? [
      scopeOf(ACCOMPANIES.test(tail) ? near : `${near} ${tail}`, `${lead} ${tail} ${rest}`),
      scopeOf(lead),
      scopeOf(earlier),
      ...this.#textAbove(claim).map((text) => scopeOf(text)),
    ];
    this.#scopes.set(claim, scopes);
    return scopes;
  }

  #lineAt({ start }: Span): number {
    return this.#lines.findLastIndex((line) => line.start <= start);
  }

  /** The sentences before it on its line, then the lines that its list item stands under. */
  #textAbove({ figure, sentence }: Claim): string[] {
    const index = this.#lineAt(sentence);
    const line = this.#lines[index] ?? sentence;
    const above = this.sentences
      .filter(({ start }) => start >= line.start && start < sentence.start)
      .slice(-2)
      .toReversed();
    const holdsKin = ({ start, end }: Span): boolean =>
      this.claims.some(
        (other) =>
          other.figure.start >= start &&
          other.figure.start < end &&
          kindOf(other.figure) === kindOf(figure),
      );
    let depth = depthOf(line);
    const lines = this.#lines.slice(Math.max(0, index - MOST_LINES_ABOVE), index).toReversed();
    // A block of short lines stands under its heading, though it has no bullets.
    if (depth === 0 && SHORT_LINE.test(line.text)) {
      const heading = lines.find((other) => !SHORT_LINE.test(other.text) || !/\d/.test(other.text));
      if (heading && SHORT_LINE.test(heading.text)) above.push(heading);
    }
    for (const other of lines) {
      if (depth === 0) break;
      // An item beside it that has such a figure of its own is about something else.
      if (depthOf(other) < depth || (depthOf(other) === depth && !holdsKin(other)))
        above.push(other);
      depth = Math.min(depth, depthOf(other));
    }
    return above.map(({ text }) => text);
  }
}
