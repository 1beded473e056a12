/** A document's file name or address, without what its id adds. An article or a pin has none. */
export function placeOf(id: string): string {
  return /^(?:pin|article):/.test(id) ? "" : id.replace(/^upload:/, "");
}

/** It was written in the console, and is edited there. */
export function isWritten(origin: string): origin is "article" | "pin" {
  return origin === "article" || origin === "pin";
}
