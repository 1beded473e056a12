import { isObject } from "../schema/walk.js";

export const STYLES = ["repeat", "comma", "space", "pipe", "brackets", "json"] as const;
/** How a list or an object is written where only text can stand. */
export type Style = (typeof STYLES)[number];

export type Pair = [name: string, value: string];
type Encode = (text: string) => string;

const SEPARATORS: Partial<Record<Style, string>> = { space: " ", pipe: "|" };

/** By way of UTF-8, which mends the half of an emoji that `encodeURIComponent` would throw at. */
export function percentEncoded(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

/** One value as one text. Items are encoded one by one, so a comma inside one separates nothing. */
export function textOf(value: unknown, style: Style | undefined, encode: Encode): string {
  if (value === undefined || value === null) return "";
  if (style === "json") return encode(JSON.stringify(value));
  if (typeof value !== "object") return encode(String(value));
  const items = Array.isArray(value) ? value : Object.entries(value).flat();
  const isFlat = items.every((item) => typeof item !== "object");
  if (!isFlat || (isObject(value) && !style)) return encode(JSON.stringify(value));
  const separator = style && SEPARATORS[style];
  return items.map((item) => encode(String(item))).join(separator ? encode(separator) : ",");
}

/** One value as the pairs of a query or a form. Only the values come back encoded. */
export function pairsOf(name: string, value: unknown, style?: Style): Pair[] {
  if (value === undefined || value === null) return [];
  const isSpread = style === undefined || style === "repeat" || style === "brackets";
  if (typeof value !== "object" || !isSpread) {
    const text = textOf(value, style, percentEncoded);
    return text === "" && value !== "" ? [] : [[name, text]];
  }
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      style === "repeat" ? pairsOf(key, item) : pairsOf(`${name}[${key}]`, item, "brackets"),
    );
  }
  return value.flatMap((item, index) => {
    if (typeof item === "object") return pairsOf(`${name}[${index}]`, item, "brackets");
    return pairsOf(style === "brackets" ? `${name}[]` : name, item);
  });
}

export function joinPairs(pairs: Pair[]): string[] {
  return pairs.map(([name, value]) => `${percentEncoded(name)}=${value}`);
}
