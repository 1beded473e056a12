import { escapeHtml } from "../../text/index.js";

/** Markup that is already safe. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Value = string | number | Html | undefined | Value[];

/** A template in which every value is escaped, unless it is `Html`. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(parts.map((part, index) => part + written(values[index])).join(""));
}

function written(value: Value): string {
  if (Array.isArray(value)) return value.map(written).join("");
  return value instanceof Html ? value.text : escapeHtml(String(value ?? ""));
}

export const FONTS = "system-ui, -apple-system, Segoe UI, PingFang SC, Microsoft YaHei, sans-serif";
