import { SaxesParser } from "saxes";
import type { Archive } from "../archive.js";
import { decodeStream } from "../encoding.js";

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

/** Gathers the text of a cell or a shared string, leaving out formulas and phonetic guides. */
export class CellText {
  private text = "";
  private inValue = false;
  private inGuide = false;

  enter(tag: string, isOpen: boolean): void {
    if (tag === "rPh") this.inGuide = isOpen;
    else if (tag === "t" || tag === "v") this.inValue = isOpen;
  }

  add(text: string): void {
    if (this.inValue && !this.inGuide) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text
      .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/\r\n?/g, "\n")
      .trim();
  }
}
