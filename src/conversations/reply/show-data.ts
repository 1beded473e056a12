import { tidy } from "../../text/index.js";

/** Any JSON value as words on one line, so that a value cannot pose as more of the reply. */
export function showData(value: unknown): string {
  if (value === null || value === undefined) return "?";
  if (typeof value === "number") return String(tidy(value));
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map(showItem).join(", ");
  if (typeof value !== "object") return String(value).replace(/\s+/g, " ").trim();
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${showItem(item)}`)
    .join(", ");
}

function showItem(item: unknown): string {
  return typeof item === "object" && item !== null ? `(${showData(item)})` : showData(item);
}
