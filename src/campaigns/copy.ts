import { decodeText, readFileBytes } from "../files/index.js";
import { parseYaml } from "../workspace/index.js";
import type { Channel, Field } from "./channels/channel.js";
import {
  type Copy,
  copySchema,
  type Piece,
  type PieceEdit,
  type Revision,
  type Slot,
} from "./types.js";

export const SHARED = "shared";
/** The names of a piece's variants, in order. */
export const PARTS = "abcdef";

export function variantId(campaign: string, piece: string, part: string): string {
  return `${campaign}-${piece}-${part}`;
}

/** One text of a piece, and where it stands. */
export interface Line {
  slot: Slot;
  spec: Field;
  text: string;
}

export function partOf(spec: Field, variantPart: string): string {
  return spec.shared ? SHARED : variantPart;
}

function textsAt(copy: Copy, part: string, field: string): string[] {
  return [copy[part]?.[field] ?? []].flat();
}

/** A variant's texts in reading order. Only the channel's fields are ever checked or exported. */
export function linesOf(channel: Channel, copy: Copy, variantPart: string): Line[] {
  return Object.entries(channel.fields).flatMap(([field, spec]) => {
    const part = partOf(spec, variantPart);
    return textsAt(copy, part, field).map((text, index) => ({
      slot: { part, field, index },
      spec,
      text,
    }));
  });
}

/** The texts of all variants, with each shared one once. */
export function everyLineOf(channel: Channel, { variants }: Piece, copy: Copy): Line[] {
  return variants.flatMap(({ part }, index) =>
    linesOf(channel, copy, part).filter(({ spec }) => index === 0 || !spec.shared),
  );
}

export function textsOf(lines: Line[], field: string): string[] {
  return lines.filter(({ slot }) => slot.field === field).map(({ text }) => text);
}

export function textOf(lines: Line[], field: string): string {
  return textsOf(lines, field)[0] ?? "";
}

/** The line that stands for a variant where there is room for only one. */
export function headlineOf(lines: Line[]): string {
  const named = lines.find(({ slot }) => /^(headlines?|title)$/.test(slot.field));
  return (named ?? lines.find(({ spec }) => spec.text === "line"))?.text ?? "";
}

/** The fields of each part that has any. */
export function layoutOf(channel: Channel, piece: Piece): [string, [string, Field][]][] {
  const fields = Object.entries(channel.fields);
  return [...piece.variants.map(({ part }) => part), SHARED]
    .map((part): [string, [string, Field][]] => [
      part,
      fields.filter(([, { shared }]) => shared === (part === SHARED)),
    ])
    .filter(([, own]) => own.length > 0);
}

/** `change` over `base`, with the white space and line ends that an editor or a model leaves tidied. */
export function mergeCopy(base: Copy, change: Copy): Copy {
  const tidy = (text: string): string => text.replace(/\r\n?/g, "\n").trim();
  const merged = structuredClone(base);
  for (const [part, fields] of Object.entries(change)) {
    const tidied = Object.entries(fields).map(([field, value]) => [
      field,
      Array.isArray(value) ? value.map(tidy).filter(Boolean) : tidy(value),
    ]);
    merged[part] = { ...merged[part], ...Object.fromEntries(tidied) };
  }
  return merged;
}

/** Reads what `campaign show` prints, with the revision that its comments name. */
export async function readCopy(path: string): Promise<Pick<PieceEdit, "copy" | "revision">> {
  const { text } = await decodeText(await readFileBytes(path));
  const [, revision] = /^# revision: (\d+)\s*$/m.exec(text) ?? [];
  return {
    copy: parseYaml(copySchema, text, path),
    revision: revision ? Number(revision) : undefined,
  };
}

export function standing(piece: Piece): Revision | undefined {
  return piece.revisions[piece.current];
}
