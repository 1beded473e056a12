import type { Assignment } from "../assignment.js";
import { type Line, linesOf, SHARED } from "../copy.js";
import type { Copy, Picture, PieceVariant } from "../types.js";

/** One variant of a piece, as it goes out. */
export interface Version extends Assignment {
  variant: PieceVariant;
  lines: Line[];
  /** `path` is from the piece's own folder. */
  pictures: (Picture & { path: string })[];
  /** The brief's page, tracked. */
  link: string;
  track(href: string): string;
}

export function versionOf(assignment: Assignment, copy: Copy, variant: PieceVariant): Version {
  const { brief, piece, channel } = assignment;
  const tags = {
    utm_source: channel.source ?? channel.name,
    utm_medium: channel.medium,
    utm_campaign: piece.campaign,
    utm_content: variant.id,
  };
  function track(href: string): string {
    if (!/^https?:/.test(href) || !URL.canParse(href)) return href;
    const url = new URL(href);
    for (const [name, value] of Object.entries(tags)) url.searchParams.set(name, value);
    return url.href;
  }
  const pictures = piece.pictures
    .filter(({ part }) => part === SHARED || part === variant.part)
    .map((picture) => {
      const { part, width, height, mediaType } = picture;
      return { ...picture, path: `${part}-${width}x${height}.${mediaType.split("/")[1]}` };
    });
  const lines = linesOf(channel, copy, variant.part);
  return { ...assignment, variant, lines, pictures, link: track(brief.url), track };
}
