import { brandInkOn, inkOn, mix, WHITE } from "./colours.js";
import type { CardLayout, Size } from "./types.js";

interface Box extends Size {
  left: number;
  top: number;
}

/** Where a card's words may go, and what lies behind them. No shape reaches into `box`. */
export interface Design {
  /** The colour behind the words. */
  ground: string;
  ink: string;
  /** SVG, drawn over the ground. */
  shapes: string[];
  box: Box;
  centred: boolean;
}

interface Canvas extends Size {
  colour: string;
  accent: string;
  /** The shorter side, which all measures follow. */
  side: number;
  margin: number;
  isWide: boolean;
}

const rectangle = ({ left, top, width, height }: Box, paint: string): string =>
  `<rect x="${left}" y="${top}" width="${width}" height="${height}" ${paint}/>`;

const circle = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

function inset({ left, top, width, height }: Box, by: number): Box {
  return { left: left + by, top: top + by, width: width - 2 * by, height: height - 2 * by };
}

/** The card in two: most of it for the words, and the rest beside or under them. */
function divided({ width, height, isWide }: Canvas, share: number): { words: Box; rest: Box } {
  const whole = { left: 0, top: 0, width, height };
  const [across, down] = [Math.round(width * share), Math.round(height * share)];
  return isWide
    ? {
        words: { ...whole, width: across },
        rest: { ...whole, left: across, width: width - across },
      }
    : { words: { ...whole, height: down }, rest: { ...whole, top: down, height: height - down } };
}

/** Large words on the brand's colour, with slanting stripes at the edge. */
function bold(canvas: Canvas): Design {
  const { colour, accent, margin, isWide, width, height } = canvas;
  const { words, rest } = divided(canvas, isWide ? 0.8 : 0.86);
  const wedge = (from: number, fill: string): string => {
    const [x, y] = [rest.left + rest.width * from, rest.top + rest.height * from];
    const points = isWide
      ? `${x},${height} ${x + rest.width * 0.7},0 ${2 * width},0 ${2 * width},${height}`
      : `0,${y + rest.height * 0.7} ${width},${y} ${width},${2 * height} 0,${2 * height}`;
    return `<polygon points="${points}" fill="${fill}"/>`;
  };
  const shapes = [wedge(0, accent), wedge(0.1, colour), wedge(0.3, accent)];
  return { ground: colour, ink: inkOn(colour), shapes, box: inset(words, margin), centred: false };
}

/** The words on white, beside a pattern of quarter circles in both colours. */
function split(canvas: Canvas): Design {
  const { colour, accent, margin, isWide, width, height } = canvas;
  const [columns, rows] = isWide ? [2, 3] : [4, 1];
  const tile = isWide ? height / rows : Math.min(width / columns, height / 3);
  const share = isWide ? 1 - (columns * tile) / width : 1 - tile / height;
  const { words, rest } = divided(canvas, Math.max(0.62, share));
  const tint = mix(colour, WHITE, 0.82);
  const pairs = [
    [colour, accent],
    [accent, tint],
    [tint, colour],
  ] as const;
  const across = isWide ? columns : Math.ceil(width / tile);
  const shapes = Array.from({ length: across * rows }, (_, index) => {
    const [ground, fill] = pairs[index % pairs.length] ?? pairs[0];
    const x = rest.left + (index % across) * tile;
    const y = rest.top + Math.floor(index / across) * tile;
    const corner = circle((index % 2) * tile, (Math.floor(index / 2) % 2) * tile, tile, fill);
    const square = rectangle(
      { left: 0, top: 0, width: tile + 1, height: tile + 1 },
      `fill="${ground}"`,
    );
    return `<svg x="${x}" y="${y}" width="${tile + 1}" height="${tile + 1}">${square}${corner}</svg>`;
  });
  const ink = brandInkOn(WHITE, colour);
  return { ground: WHITE, ink, shapes, box: inset(words, margin * 0.85), centred: false };
}

/** Quiet: the brand's colour as ink on a tint of its accent, with two discs in the corner. */
function paper(canvas: Canvas): Design {
  const { colour, accent, margin, isWide, width, height } = canvas;
  const { words, rest } = divided(canvas, isWide ? 0.76 : 0.82);
  const ground = mix(accent, WHITE, 0.88);
  const reach = (isWide ? rest.width : rest.height) + margin * 0.5;
  const shapes = [
    isWide
      ? circle(width, height - reach * 1.05, reach * 0.55, accent)
      : circle(width - reach * 1.15, height, reach * 0.55, accent),
    circle(width, height, reach, colour),
  ];
  const ink = brandInkOn(ground, colour);
  return { ground, ink, shapes, box: inset(words, margin), centred: false };
}

/** Centred, like an invitation, inside a fine border. */
function frame({ width, height, colour, accent, side, margin }: Canvas): Design {
  const whole = { left: 0, top: 0, width, height };
  const stroke = `fill="none" stroke="${accent}" stroke-width="${side * 0.006}"`;
  const shapes = [rectangle(inset(whole, margin * 0.45), stroke)];
  const box = inset(whole, margin * 1.2);
  return { ground: colour, ink: inkOn(colour), shapes, box, centred: true };
}

const LAYOUTS: Record<CardLayout, (canvas: Canvas) => Design> = { bold, split, paper, frame };

export function designOf(
  layout: CardLayout,
  { width, height }: Size,
  { colour, accent }: Pick<Canvas, "colour" | "accent">,
): Design {
  const side = Math.min(width, height);
  const measures = { side, margin: side * 0.1, isWide: width > height * 1.3 };
  return LAYOUTS[layout]({ width, height, colour, accent, ...measures });
}
