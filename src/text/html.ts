import { escapeUTF8 as escapeHtml } from "entities/escape";

export { escapeHtml };

/** Markup that is already safe. */
export class Html {
  constructor(readonly text: string) {}
}

export type HtmlPart = Html | string | number | false | null | undefined | HtmlPart[];

/** A template that escapes every value but `Html`. `false`, `null` and `undefined` write nothing. */
export function html(strings: TemplateStringsArray, ...parts: HtmlPart[]): Html {
  return new Html(strings.map((string, at) => string + render(parts[at])).join(""));
}

function render(part: HtmlPart): string {
  if (Array.isArray(part)) return part.map(render).join("");
  if (part instanceof Html) return part.text;
  return part || part === 0 ? escapeHtml(String(part)) : "";
}
