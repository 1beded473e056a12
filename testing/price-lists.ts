import { docxOf, pptxOf, sheetCell, slide, word, xlsxOf } from "./office.js";
import { line, pdfOf, text } from "./pdf.js";

export interface Price {
  dollars: number;
  cents: number;
  /** The cents are set small and high, with no point. */
  raisedCents: boolean;
  footnote: number | undefined;
  /** A former price, struck out before this one. */
  was: number | undefined;
  /** A cost that stands beside the price, hidden by one of the format's means, chosen by its amount. */
  cost: number | undefined;
}

/** A table of rooms by seasons. A row's last price is merged across the seasons that are left. */
export interface PriceList {
  seasons: string[];
  rows: { room: string; prices: Price[]; hidden: boolean }[];
}

type Look = "plain" | "raised" | "struck" | "hidden";
type Piece = { text: string; look: Look; means: number };
type Cell = { pieces: Piece[]; span: number };
type Row = { cells: Cell[]; hidden: boolean };

const piece = (text: string, look: Look = "plain", means = 0): Piece => ({ text, look, means });
const oneOf = (choices: string[], means: number) => choices[means % choices.length] ?? "";

function piecesOf({ dollars, cents, raisedCents, footnote, was, cost }: Price): Piece[] {
  const pair = String(cents).padStart(2, "0");
  return [
    ...(was ? [piece(`$${was}`, "struck"), piece(" ")] : []),
    ...(raisedCents
      ? [piece(`$${dollars}`), piece(pair, "raised")]
      : [piece(`$${dollars}.${pair}`)]),
    ...(footnote && !raisedCents ? [piece(String(footnote), "raised")] : []),
    ...(cost ? [piece(String(cost), "hidden", cost)] : []),
  ];
}

function rowsOf({ seasons, rows }: PriceList): Row[] {
  const label = (text: string): Cell => ({ pieces: [piece(text)], span: 1 });
  const body = rows.map(({ room, prices, hidden }) => {
    const cells = prices.map((price, at) => ({
      pieces: piecesOf(price),
      span: at === prices.length - 1 ? seasons.length - at : 1,
    }));
    return { cells: [label(room), ...cells], hidden };
  });
  return [{ cells: ["Room", ...seasons].map(label), hidden: false }, ...body];
}

function html(rows: Row[]): string {
  const hiding = ["hidden", 'style="display:none"', 'class="cost"', 'style="font-size:0"'];
  const write = ({ text, look, means }: Piece) =>
    ({
      plain: text,
      raised: `<sup>${text}</sup>`,
      struck: `<s>${text}</s>`,
      hidden: `<span ${oneOf(hiding, means)}>${text}</span>`,
    })[look];
  const lines = rows.map(({ cells, hidden }) => {
    const written = cells.map(
      ({ pieces, span }) => `<td colspan="${span}">${pieces.map(write).join("")}</td>`,
    );
    return `<tr ${hidden ? "hidden" : ""}>${written.join("")}</tr>`;
  });
  return `<style>td .cost { visibility: hidden }</style>\n<table>${lines.join("")}</table>`;
}

function docx(rows: Row[]): Buffer {
  const hiding = ["<w:vanish/>", '<w:rStyle w:val="Cost"/>', '<w:color w:val="FFFFFF"/>'];
  const looks = { plain: "", raised: '<w:vertAlign w:val="superscript"/>', struck: "<w:strike/>" };
  const lines = rows.map(({ cells, hidden }) => {
    const write = ({ text, look, means }: Piece) =>
      word.run(text, hidden || look === "hidden" ? oneOf(hiding, means) : looks[look]);
    const written = cells.map(
      ({ pieces, span }) =>
        `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${word.paragraph(pieces.map(write).join(""))}</w:tc>`,
    );
    return `<w:tr>${written.join("")}</w:tr>`;
  });
  const styles =
    '<w:style w:type="character" w:styleId="Cost"><w:rPr><w:vanish/></w:rPr></w:style>';
  return docxOf(`<w:tbl>${lines.join("")}</w:tbl>`, { styles });
}

const isShown = ({ look }: Piece) => look !== "hidden";
const hiddenIn = ({ cells }: Row) =>
  cells.flatMap(({ pieces }) => pieces.filter((one) => !isShown(one)));

/** Costs go in a hidden column, or in a cell that its format hides. */
function xlsx(rows: Row[]): Buffer {
  const looks = {
    plain: "",
    raised: '<vertAlign val="superscript"/>',
    struck: "<strike/>",
    hidden: "",
  };
  const write = ({ text, look }: Piece) => `<r><rPr>${looks[look]}</rPr><t>${text}</t></r>`;
  const merges: string[] = [];
  const lines = rows.map((row, at) => {
    const written = row.cells.map(({ pieces, span }, column) => {
      const [from, to] = ["BCDEFG"[column], "BCDEFG"[column + span - 1]];
      if (span > 1) merges.push(`<mergeCell ref="${from}${at + 1}:${to}${at + 1}"/>`);
      return sheetCell(pieces.filter(isShown).map(write).join("")) + "<c/>".repeat(span - 1);
    });
    const [first = "", ...costs] = hiddenIn(row).map(({ text }) => Number(text));
    const blanked = costs.map((cost) => sheetCell(cost, cost % 2 ? "blanked" : "white"));
    return `<row hidden="${row.hidden}">${sheetCell(first)}${written.join("")}${blanked.join("")}</row>`;
  });
  return xlsxOf(
    `<cols><col min="1" max="1" hidden="1"/></cols>${lines.join("")}${merges.join("")}`,
  );
}

/** Costs go in a hidden box or beside the slide, and hidden rows on a hidden slide. */
function pptx(rows: Row[]): Buffer {
  const looks = { plain: "", raised: 'baseline="30000"', struck: 'strike="sngStrike"', hidden: "" };
  const cellOf = ({ pieces, span }: Cell) => {
    const runs = pieces.filter(isShown).map(({ text, look }) => slide.run(text, looks[look]));
    return `<a:tc><a:txBody><a:p>${runs.join("")}</a:p></a:txBody></a:tc>${'<a:tc hMerge="1"/>'.repeat(span - 1)}`;
  };
  const tableOf = (hidden: boolean) => {
    const lines = rows
      .filter((row) => row.hidden === hidden)
      .map(({ cells }) => `<a:tr>${cells.map(cellOf).join("")}</a:tr>`);
    return `<p:graphicFrame><a:graphic><a:graphicData><a:tbl>${lines.join("")}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>`;
  };
  const boxes = rows
    .flatMap(hiddenIn)
    .map(({ text, means }) =>
      means % 2
        ? slide.box([slide.run(text)], 120)
        : slide.box([slide.run(text)], 0, 0, 'hidden="1"'),
    );
  const hidden = rows.some((row) => row.hidden) ? [{ shapes: tableOf(true), hidden: true }] : [];
  return pptxOf({ shapes: tableOf(false) + boxes.join("") }, ...hidden);
}

const CELL = { width: 95, height: 22, size: 8 };
/** Helvetica's digits and dollar sign are twice as wide as its point and its space. */
const widthOf = (words: string, size: number) =>
  (words.length + words.replace(/[. ]/g, "").length) * 0.278 * size;

function drawCell({ pieces, span }: Cell, left: number, top: number, hidden: boolean): string {
  const [right, bottom, y] = [left + span * CELL.width, top + CELL.height, top + 15];
  let drawn = line(left, top, right, top) + line(left, bottom, right, bottom);
  drawn += line(left, top, left, bottom) + line(right, top, right, bottom);
  let x = left + 3;
  for (const { text: words, look, means } of pieces) {
    const size = look === "raised" ? CELL.size * 0.7 : CELL.size;
    const state = hidden || look === "hidden" ? oneOf(["1 g", "3 Tr"], means) : "";
    drawn += text(words, x, look === "raised" ? y - 3 : y, size, state);
    if (look === "struck" && !hidden) drawn += line(x, y - 2.5, x + widthOf(words, size), y - 2.5);
    x += widthOf(words, size);
  }
  return drawn;
}

function pdf(rows: Row[]): Buffer {
  const drawn = rows.flatMap(({ cells, hidden }, y) =>
    cells.map((cell, x) => drawCell(cell, 15 + x * CELL.width, 20 + y * CELL.height, hidden)),
  );
  return pdfOf({ content: drawn.join("") });
}

/** CSV has no merges and no marks but those that can be typed, and can hide nothing. */
function csv(rows: Row[]): string {
  const raise = (digits: string) =>
    [...digits].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  const write = ({ text, look }: Piece) =>
    ({ plain: text, raised: raise(text), struck: `~~${text}~~`, hidden: "" })[look];
  const lines = rows
    .filter((row) => !row.hidden)
    .map(({ cells }) =>
      cells.flatMap(({ pieces, span }) => Array(span).fill(pieces.map(write).join(""))).join(";"),
    );
  return lines.join("\r\n");
}

const WRITERS = { html, md: html, docx, xlsx, pptx, pdf, csv };

export const PRICE_LIST_FORMATS = Object.keys(WRITERS);

export function writePriceList(list: PriceList, format: keyof typeof WRITERS): Buffer {
  return Buffer.from(WRITERS[format](rowsOf(list)));
}
