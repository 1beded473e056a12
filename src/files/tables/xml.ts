import { SaxesParser } from "saxes";
import type { Archive } from "../archive.js";
import { decodeStream } from "../encoding.js";
import { raised, struck } from "../formats/plain-text.js";

export type Attributes = Record<string, string | undefined>;

/** Tag names come without their namespace prefix. */
export interface XmlHandlers {
  open?(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Parses one part of an archive, pausing after each chunk so that the caller can pass on its finds. */
export async function* streamXml(
  archive: Archive,
  part: string,
  handlers: XmlHandlers,
): AsyncGenerator<void> {
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => handlers.open?.(localName(tag.name), tag.attributes as Attributes));
  parser.on("text", (text) => handlers.text?.(text));
  parser.on("cdata", (text) => handlers.text?.(text));
  parser.on("closetag", (tag) => handlers.close?.(localName(tag.name)));
  for await (const chunk of decodeStream(await archive.open(part), "utf-8")) {
    parser.write(chunk);
    yield;
  }
  parser.close();
}

export async function readXml(archive: Archive, part: string, handlers: XmlHandlers) {
  const steps = streamXml(archive, part, handlers);
  while (!(await steps.next()).done);
}

export const isTrue = (value: string | undefined): boolean => value === "1" || value === "true";

/** The id of a relation, under whatever prefix the file gives it. */
export function relationIn(attributes: Attributes): string {
  return Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1] ?? "";
}

/** Gathers the text of a cell or a shared string, leaving out formulas and phonetic guides. */
export class CellText {
  private text = "";
  private inValue = false;
  private inGuide = false;
  private run = { isStruck: false, isRaised: false };

  open(tag: string, { val }: Attributes): void {
    if (tag === "rPh") this.inGuide = true;
    else if (tag === "t" || tag === "v") this.inValue = true;
    else if (tag === "strike") this.run.isStruck = isTrue(val ?? "1");
    else if (tag === "vertAlign") this.run.isRaised = val === "superscript";
  }

  close(tag: string): void {
    if (tag === "rPh") this.inGuide = false;
    else if (tag === "t" || tag === "v") this.inValue = false;
    else if (tag === "r") this.run = { isStruck: false, isRaised: false };
  }

  add(source: string): void {
    if (!this.inValue || this.inGuide) return;
    const text = this.run.isRaised ? raised(source) : source;
    this.text += this.run.isStruck ? struck(text) : text;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    this.run = { isStruck: false, isRaised: false };
    return text
      .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\r\n?/g, "\n")
      .replaceAll("~~~~", "")
      .trim();
  }
}
