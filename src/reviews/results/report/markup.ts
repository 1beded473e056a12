import { escapeHtml } from "../../../text/index.js";

export class Markup {
  constructor(readonly text: string) {}
}

export type Part = Markup | string | number | false | null | undefined | Part[];

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join("");
  if (part instanceof Markup) return part.text;
  return part || part === 0 ? escapeHtml(String(part)) : "";
}

/** Escapes whatever is put into it, apart from other markup. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, at) => string + render(parts[at])).join(""));
}
