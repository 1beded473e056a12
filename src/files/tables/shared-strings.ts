import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CHARACTERS_IN_MEMORY = 2_000_000;

/** Unlinked at once, so that customers' words do not outlive the process, however it ends. */
function openScratchFile(): number {
  const path = join(tmpdir(), `rapport-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

/** A workbook keeps all its text in one list. What does not fit in memory goes to a scratch file. */
export class SharedStrings {
  private readonly held: string[] = [];
  private readonly offsets = [0];
  private characters = 0;
  private file: number | undefined;

  add(text: string): void {
    this.characters += text.length + 1;
    if (this.characters <= CHARACTERS_IN_MEMORY) {
      this.held.push(text);
      return;
    }
    this.file ??= openScratchFile();
    writeFileSync(this.file, text);
    this.offsets.push((this.offsets.at(-1) ?? 0) + Buffer.byteLength(text));
  }

  get(index: number): string {
    const held = this.held[index];
    if (held !== undefined) return held;
    const start = this.offsets[index - this.held.length];
    const end = this.offsets[index - this.held.length + 1];
    if (this.file === undefined || start === undefined || end === undefined) {
      throw new Error(`a cell points to text ${index}, which is missing`);
    }
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file, bytes, 0, bytes.length, start);
    return bytes.toString();
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}
