import { truncateTokens } from "../text/index.js";
import { brandInkOn, mix } from "./colours.js";
import { type Design, designOf } from "./layouts.js";
import { fitted, type Lettering, picture } from "./lettering.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend, ImageRequest, Logo } from "./types.js";

const MOST_TOKENS = { headline: 60, detail: 28 };
/** As shares of the card's shorter side. */
const SIZE = { headline: 0.125, detail: 0.05, name: 0.048, logo: 0.085, gap: 0.06 };

interface Look extends AssetsSettings {
  brandName: string | undefined;
}

interface Words {
  headline: string;
  detail: string | undefined;
}

/** The last resort for a picture: the headline, set in the brand's colours under its logo. */
export function cardBackend(look: () => Look, logo: () => Promise<Logo | undefined>): AssetBackend {
  return {
    name: "card",
    async make(request) {
      if (request.type !== "image") return undefined;
      const words = wordsOf(request);
      const { layouts, brandName, ...colours } = look();
      const design = designOf(request.layout ?? layouts[0] ?? "bold", request.size, colours);
      const signer = request.unsigned ? undefined : ((await logo()) ?? brandName);
      const bytes = await drawCard(request, design, words, signer);
      const alt = [words.headline, words.detail].filter(Boolean).join(" – ");
      return { kind: "card", bytes, mediaType: "image/png", alt };
    },
  };
}

/** A detail is shown whole or not at all, since half of a claim may be untrue. */
function wordsOf({ prompt, subject = prompt, headline = subject, detail }: ImageRequest): Words {
  const kept = truncateTokens(headline, MOST_TOKENS.headline);
  const fits =
    detail && detail !== headline && truncateTokens(detail, MOST_TOKENS.detail) === detail;
  return {
    headline: kept.length < headline.length ? `${kept.trimEnd()}…` : headline,
    detail: fits ? detail : undefined,
  };
}

async function drawCard(
  { size: { width, height } }: ImageRequest,
  design: Design,
  words: Words,
  signer: Logo | string | undefined,
): Promise<Buffer> {
  const { box, centred, ground, shapes } = design;
  const side = Math.min(width, height);
  const gap = side * SIZE.gap;
  const mark = signer ? await signatureOf(signer, design, side) : undefined;
  const taken = mark ? mark.height + gap : 0;
  const blocks = await setWords(
    words,
    { ...design, box: { ...box, height: box.height - taken } },
    side,
  );

  const place = ({ png, width: own }: Lettering, top: number) => ({
    input: png,
    left: Math.round(box.left + (centred ? (box.width - own) / 2 : 0)),
    top: Math.round(top),
  });
  const layers = mark ? [place(mark, box.top)] : [];
  const stack = blocks.reduce((sum, block) => sum + block.height + gap, -gap);
  let top = box.top + taken + (box.height - taken - stack) / 2;
  for (const block of blocks) {
    layers.push(place(block, top));
    top += block.height + gap;
  }
  const backdrop = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${shapes.join("")}
  </svg>`;
  return (await picture(Buffer.from(backdrop))).composite(layers).png().toBuffer();
}

async function setWords(
  { headline, detail }: Words,
  { box, centred, ground, ink }: Design,
  side: number,
): Promise<Lettering[]> {
  const softer = { colour: brandInkOn(ground, mix(ink, ground, 0.15)), centred };
  const small = detail
    ? [
        await fitted(
          detail,
          { ...softer, pixels: side * SIZE.detail },
          { ...box, height: box.height * 0.3 },
        ),
      ]
    : [];
  const room = small.reduce(
    (left, { height }) => left - height - side * SIZE.gap,
    box.height * 0.9,
  );
  const style = { pixels: side * SIZE.headline, colour: ink, centred };
  return [await fitted(headline, style, { ...box, height: room }), ...small];
}

/** The brand's name, or its logo, on a plate where it would be lost against the ground. */
async function signatureOf(
  signer: Logo | string,
  { box, ground, ink }: Design,
  side: number,
): Promise<Lettering> {
  const room = { width: Math.round(box.width * 0.55), height: Math.round(side * SIZE.logo) };
  if (typeof signer === "string") {
    return fitted(signer, { pixels: side * SIZE.name, colour: ink }, room);
  }
  const background = signer.groundAmong([ground]);
  const pad = background === ground ? 0 : Math.round(side * 0.018);
  const { data, info } = await (await picture(signer.png))
    .resize({ ...room, fit: "inside" })
    .flatten({ background })
    .extend({ top: pad, bottom: pad, left: pad, right: pad, background })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}
