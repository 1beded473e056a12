const FENCED_CODE = /(^[ \t]*```.*?^[ \t]*```|^[ \t]*~~~.*?^[ \t]*~~~)/ms;
const INLINE_CODE = /(`[^`\n]+`)/;
const IMPORT = /^import\s+(?:[\w$*{][\w$*{},\s]{0,500}?\sfrom\s+)?["'][^"'\n]+["'];?[ \t]*$/gm;
/** As in MDX, an export runs to the next blank line that is not followed by more of its code. */
const EXPORT =
  /^export (?:(?:const|let) [\w$]+ ?=|function [\w$]+\(|default [\w$]+[;(]|\{).*(?:\n+[ \t})\]].*|\n.+)*/gm;
const COMMENT = /\{\/\*(?:(?!\{\/\*).)*?\*\/\}/gs;
const COMPONENT =
  /<(\/?)([A-Z][\w.]*)(?=[\s/>])((?:"[^"]{0,2000}"|\{(?:[^{}]|\{[^{}]*\}){0,2000}\}|[^<>"{]){0,2000})>/g;
const LABEL = /\b(?:label|title|summary)=(?:"([^"]*)"|'([^']*)')/;
const ADMONITION = /^[ \t]*:{3,}(?:[a-z]+(?:\[(.*)\]|[ \t]+(.*))?)?[ \t]*$/gm;
const HEADING_ID = /^(#{1,6} .*?) ?\{#[\w-]+\}[ \t]*$/gm;

/**
 * Takes out what a site builder such as Docusaurus runs and never shows: imports, exports,
 * comments and the tags of components. Docusaurus reads them in `.md` files too.
 */
export function withoutMdx(markdown: string): string {
  const closed = new Set([...markdown.matchAll(/<\/([A-Z][\w.]*)>/g)].map(([, name]) => name));

  /** A tab's label says what its text is about, so it stays. */
  function shownOf(tag: string, _slash: string, name: string, properties: string): string {
    const isPlaceholder = !closed.has(name) && !properties.endsWith("/");
    const isHtml = name === name.toUpperCase();
    if (isPlaceholder || isHtml) return tag;
    const [, label, singleQuoted] = LABEL.exec(properties) ?? [];
    return label || singleQuoted ? `${label ?? singleQuoted}: ` : "";
  }

  function clean(prose: string): string {
    return prose
      .replace(IMPORT, "")
      .replace(COMPONENT, shownOf)
      .replace(ADMONITION, "$1$2")
      .replace(HEADING_ID, "$1");
  }

  // Exports and comments may hold backticks, so they go before inline code is set aside.
  const outside = (code: RegExp, text: string, change: (prose: string) => string): string =>
    text
      .split(code)
      .map((part, index) => (index % 2 === 1 ? part : change(part)))
      .join("");
  return outside(FENCED_CODE, markdown, (prose) =>
    outside(INLINE_CODE, prose.replace(EXPORT, "").replace(COMMENT, ""), clean),
  );
}
