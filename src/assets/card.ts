import { truncateTokens } from "../text/index.js";
import { type Lettering, letter, picture } from "./lettering.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend, Size } from "./types.js";

const HEADLINE_TOKENS = 60;

interface Look extends AssetsSettings {
  brandName: string | undefined;
}

/** The last resort for a picture: the headline, set in the brand's colours. */
export function cardBackend(look: () => Look): AssetBackend {
  return {
    name: "card",
    async make(request) {
      if (request.type !== "image") return undefined;
      const headline = shortened(request.headline ?? request.subject ?? request.prompt);
      const bytes = await drawCard(headline, request.size, look());
      return { kind: "card", bytes, mediaType: "image/png", alt: headline };
    },
  };
}

function shortened(headline: string): string {
  const kept = truncateTokens(headline, HEADLINE_TOKENS);
  return kept.length < headline.length ? `${kept.trimEnd()}…` : headline;
}

async function drawCard(headline: string, size: Size, look: Look): Promise<Buffer> {
  const { width, height } = size;
  const side = Math.min(width, height);
  const margin = Math.round(side * 0.11);
  const ink = isLight(look.colour) ? "#17191c" : "#ffffff";
  const maxWidth = width > height * 1.3 ? width * 0.66 : width - 2 * margin;
  const title = await fitted(headline, ink, side * 0.105, {
    width: maxWidth,
    height: height * 0.46,
  });
  const top = height - margin - title.height;
  const layers = [{ input: title.png, left: margin, top }];
  if (look.brandName) {
    const box = { width: maxWidth * 0.7, height: side * 0.06 };
    layers.push({
      input: (await fitted(look.brandName, ink, side * 0.042, box)).png,
      left: margin,
      top: margin,
    });
  }
  const rule = `<rect x="${margin}" y="${top - side * 0.06}" width="${side * 0.11}" height="${side * 0.011}" fill="${look.accent}"/>`;
  const ground = await picture(Buffer.from(backdrop(size, look, rule)));
  return ground.composite(layers).png().toBuffer();
}

/** A low sun in the far corner, with rings that fade before they reach the words. */
function backdrop({ width, height }: Size, { colour, accent }: Look, rule: string): string {
  const side = Math.min(width, height);
  const centre = `cx="${width - side * 0.17}" cy="${side * 0.17}"`;
  const ring = (radius: number, opacity: number): string =>
    `<circle ${centre} r="${side * radius}" fill="${accent}" fill-opacity="${opacity}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${colour}"/>
    ${ring(0.52, 0.04)}${ring(0.37, 0.06)}${ring(0.23, 0.12)}${ring(0.1, 1)}${rule}
  </svg>`;
}

async function fitted(
  text: string,
  colour: string,
  largest: number,
  box: Size,
): Promise<Lettering> {
  for (let pixels = largest; ; pixels *= 0.88) {
    const set = await letter(text, { pixels, colour, maxWidth: box.width });
    if (set.height <= box.height || pixels < 3) return set;
  }
}

function isLight(colour: string): boolean {
  const channel = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 150;
}
