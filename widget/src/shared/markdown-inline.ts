export type MarkdownNode = string | MarkdownElement;

export interface MarkdownElement {
  tag: keyof HTMLElementTagNameMap;
  children: MarkdownNode[];
  properties?: { href: string } | { start: number } | { className: string } | { tabIndex: number };
}

const SAFE_LINK = /^(?:https?:\/\/|mailto:|tel:)/i;

// Every span has a longest length, which keeps the time linear whatever the text.
const SPAN = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /`(?<code>[^`\n]{1,500})`/,
    /!?\[(?<label>[^[\]\n]{0,500})\]\((?<href>(?:[^\s()]|\([^\s()]{0,100}\)){1,2000})\)/,
    // Only ASCII, since in Chinese prose no space follows an address.
    /(?<address>https?:\/\/[\w#-&+-;=?@~]{0,2000}[\w/=#])/,
    // Unlike CommonMark, this closes after Chinese punctuation too, as in **注意：**请.
    /\*\*(?<strong>(?!\s).{1,1000}?)\*\*(?!\*)/,
    /\B\*(?<em>[^\s*](?:[^*\n]{0,500}[^\s*])?)\*\B/,
    /~~(?<del>[^\s~][^~\n]{0,500})~~/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

export function parseInline(text: string): MarkdownNode[] {
  const nodes: MarkdownNode[] = [];
  let end = 0;
  for (const match of text.matchAll(SPAN)) {
    nodes.push(text.slice(end, match.index), spanOf(match.groups ?? {}));
    end = match.index + match[0].length;
  }
  return [...nodes, text.slice(end)].filter((node) => node !== "");
}

function spanOf(found: Record<string, string | undefined>): MarkdownNode {
  const { escaped = "", code, label, href, address } = found;
  if (code) return { tag: "code", children: [code] };
  if (href) return link(href, label || href);
  if (address) return link(address, address);
  for (const tag of ["strong", "em", "del"] as const) {
    if (found[tag]) return { tag, children: parseInline(found[tag]) };
  }
  return escaped;
}

function link(href: string, label: string): MarkdownNode {
  return SAFE_LINK.test(href) ? { tag: "a", children: [label], properties: { href } } : label;
}
