import { estimateTokens, sentences, truncateTokens } from "../../text/index.js";

export function headingLevel(line: string): number {
  return /^(#+) /.exec(line)?.[1]?.length ?? 0;
}

/** The headings that these lines leave open, from the highest down. */
export function openHeadings(lines: string[]): string[] {
  let open: string[] = [];
  for (const line of lines.filter(headingLevel)) {
    open = [...open.filter((above) => headingLevel(above) < headingLevel(line)), line];
  }
  return open;
}

/** A page in parts of about so many tokens. Each opens with the headings that it stands under. */
export function* partsOf(text: string, tokens: number): Generator<string> {
  let part: string[] = [];
  let size = 0;
  for (const line of text.split("\n").flatMap((whole) => withinSize(whole, tokens))) {
    const more = estimateTokens(line);
    if (size > 0 && size + more > tokens) {
      yield part.join("\n");
      part = openHeadings(part);
      size = 0;
    }
    part.push(line);
    size += more;
  }
  yield part.join("\n");
}

function withinSize(line: string, tokens: number): string[] {
  if (estimateTokens(line) <= tokens) return [line];
  return sentences(line).map(({ text }) => truncateTokens(text, tokens));
}
