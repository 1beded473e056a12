import { decodeHTMLStrict } from "entities/decode";
import {
  applyEdits,
  type Edit,
  findAddresses,
  type MappedText,
  type Range,
  rangeOf,
} from "../text/index.js";

/** A text as its reader sees it, with the way back to offsets in the source. */
export interface Copy extends MappedText {
  source: string;
  /** Links and email addresses that are written out in `text`. */
  addresses: Range[];
}

const BLOCK_TAGS =
  `address article aside blockquote body br button caption center dd details div dl dt
  figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html input li link main meta nav ol
  option p pre section summary table tbody td tfoot th thead title tr ul img`.split(/\s+/);
const INLINE_TAGS = `a abbr b bdi bdo big cite code del em font i ins kbd label mark q s small span
  strike strong sub sup time tt u wbr`.split(/\s+/);
const PARAGRAPH_TAG = /^(?:p|h\d|div|ul|ol|table|blockquote|section|title)$/;

const ATTRIBUTES = `(?:[\\s/](?:"[^"<]*"|'[^'<]*'|[^<>"'])*)?`;
const DESTINATION = String.raw`\((?:<[^<>\n]*>|(?:[^\s()[\]]|\([^\s()[\]]*\))*)(?: "[^"\n]*")?\)`;
const MARKUP = new RegExp(
  [
    String.raw`(?:<!--(?:(?!<!--)[^])*?-->|<!doctype[^<>]*>|<(?<raw>script|style)\b(?:(?!<\k<raw>)[^])*?</\k<raw>>)`,
    `</?(?<tag>${[...BLOCK_TAGS, ...INLINE_TAGS].join("|")})${ATTRIBUTES}>`,
    String.raw`(?<entity>&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});)`,
    String.raw`\\(?<escaped>[!-/:-@[-\x60{-~])`,
    String.raw`!?\[(?=(?:[^[\]\n]|\[[^[\]\n]*\])*\](?:${DESTINATION}|\[[a-z][\w -]*\]))`,
    String.raw`\](?:${DESTINATION}|\[[a-z][\w -]*\])`,
    String.raw`^ {0,3}\[[^\]\n]{1,200}\]: *(?:https?:|mailto:|[/#.])\S*`,
    "^ {0,3}(?:#{1,6} +|(?:> ?)+)",
    String.raw`(?<emphasis>\*+|_+|~~|\x60+)`,
  ].join("|"),
  "gim",
);
const SHOWN_ATTRIBUTE =
  /\s(?:alt|placeholder)=(?:"([^"]*)"|'([^']*)')|^<meta(?=[^>]*(?:description|title)).*?\scontent="([^"]*)"/di;

/** A lone mark inside a word, as in cheap_rooms or 2*3, is no emphasis and stays. */
function isEmphasis(source: string, { start, end }: Range): boolean {
  const before = /\S*$/.exec(source.slice(Math.max(0, start - 40), start))?.[0] ?? "";
  const after = /^\S*/.exec(source.slice(end, end + 40))?.[0] ?? "";
  const insideWord = /[a-z\d]$/i.test(before) && /^[a-z\d]/i.test(after);
  return !insideWord || end - start > 1 || (before + after).includes(source.charAt(start));
}

function tagEdits(match: RegExpExecArray, tag: string): Edit[] {
  const { start, end } = rangeOf(match);
  if (INLINE_TAGS.includes(tag)) return [{ start, end, replacement: "" }];
  const replacement = PARAGRAPH_TAG.test(tag) ? "\n\n" : "\n";
  const shown = SHOWN_ATTRIBUTE.exec(match[0])?.indices?.slice(1).find(Boolean);
  if (!shown) return [{ start, end, replacement }];
  return [
    { start, end: start + shown[0], replacement },
    { start: start + shown[1], end, replacement },
  ];
}

function* markupEdits(source: string): Generator<Edit> {
  // An underscore inside an address is part of it.
  const inAddress = new Uint8Array(source.length);
  for (const { start, end } of findAddresses(source)) inAddress.fill(1, start, end);

  for (const match of source.matchAll(MARKUP)) {
    const { tag, entity, escaped, emphasis } = match.groups ?? {};
    const range = rangeOf(match);
    if (tag) yield* tagEdits(match, tag.toLowerCase());
    else if (entity) yield { ...range, replacement: decodeHTMLStrict(entity) };
    else if (!emphasis) yield { ...range, replacement: escaped ?? "" };
    else if (!inAddress[range.start] && isEmphasis(source, range))
      yield { ...range, replacement: "" };
  }
}

/** Takes Markdown and HTML away, mixed or broken as a stream may leave them. */
export function readCopy(source: string): Copy {
  const visible = applyEdits(source, markupEdits(source));
  return { ...visible, source, addresses: findAddresses(visible.text) };
}
