import type { CardLayout, ImageRequest } from "../../assets/index.js";
import { RapportError } from "../../errors.js";
import { phraseMatcher, wordingIn } from "../../text/index.js";
import { type Assignment, mayLeave, sourcesIn } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import { headlineOf, linesOf } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import type { Copy, Piece, PieceVariant } from "../types.js";

const DRAWN: Record<string, string> = {
  illustration: "A flat illustration, plainly not a photograph, with no lettering:",
  abstract: "An abstract composition of shapes and colours, with no lettering, that suggests:",
};

const DETAIL_FIELD = /^(descriptions?|digest)$/;

type Pictured = Pick<Piece, "pictures" | "notices">;

interface Order {
  part: string;
  request: ImageRequest;
}

/** A picture in each size for each variant. One that cannot be made costs a notice, not the piece. */
export async function makePictures(
  deps: CampaignsDeps,
  assignment: Assignment,
  copy: Copy,
  signal?: AbortSignal,
): Promise<Pictured> {
  const all = assignment.piece.variants.flatMap((variant) =>
    ordersFor(deps, assignment, copy, variant),
  );
  const orders = new Map(
    all.map((order) => [JSON.stringify([order.part, order.request.size]), order]),
  );
  const made: Pictured[] = [];
  for (const order of orders.values()) {
    made.push(
      await pictureFor(deps, assignment, order, signal).catch((error) => {
        if (!(error instanceof RapportError) || signal?.aborted) throw error;
        return { pictures: [], notices: [`A picture is missing. ${error.message}`] };
      }),
    );
  }
  return {
    pictures: made.flatMap(({ pictures }) => pictures),
    notices: [...new Set(made.flatMap(({ notices }) => notices))],
  };
}

async function pictureFor(
  deps: CampaignsDeps,
  { piece, channel, rules, facts }: Assignment,
  { part, request }: Order,
  signal?: AbortSignal,
): Promise<Pictured> {
  // A photo's caption was never checked, so the piece's own description stands in its place.
  const { size, prompt, subject: alt = prompt } = request;
  const earlier = piece.pictures.find(
    (each) =>
      each.kind !== "card" &&
      each.part === part &&
      each.width === size.width &&
      each.height === size.height &&
      each.prompt === prompt,
  );
  if (earlier) return { pictures: [{ ...earlier, alt }], notices: [] };
  const made = await deps.assets.make(request, { signal });
  const { id: file, kind, mediaType, notices } = made;
  const picture = { part, file, kind, mediaType, ...size, prompt, alt };
  if (kind !== "card") return { pictures: [picture], notices };
  const names = ruleNamesOf(channel).map((name) => `${name}.picture`);
  if (!mayLeave(rules, made.alt, names, sourcesIn(facts))) {
    return { pictures: [], notices: ["A picture is missing: the words on its card break a rule."] };
  }
  return { pictures: [{ ...picture, alt: made.alt, look: lookOf(deps) }], notices };
}

function lookOf({ look, brand }: CampaignsDeps): string {
  const { colour, accent, logo, layouts } = look();
  return [brand().settings.name, colour, accent, logo, ...layouts].join(" ");
}

/** Whether its pictures could not be made, or the brand's look has changed since a card was drawn. */
export function needsNewPictures(deps: CampaignsDeps, { piece, channel }: Assignment): boolean {
  const { status, pictures } = piece;
  if (pictures.length === 0) return status === "ready" && channel.pictures.length > 0;
  return pictures.some(({ kind, look }) => kind === "card" && look !== lookOf(deps));
}

/** Pieces take the layouts by turns. A piece's variants share one, or it would sway their test. */
function layoutFor({ look }: CampaignsDeps, { brief, piece }: Assignment): CardLayout | undefined {
  const { layouts } = look();
  const step = Number(piece.id.split("-").at(-2)) - 1;
  return layouts[(brief.channels.indexOf(piece.channel) + step) % layouts.length];
}

/** Only a drawing is ever generated, and never one of the brand or its product. */
function ordersFor(
  deps: CampaignsDeps,
  assignment: Assignment,
  copy: Copy,
  { part, attributes }: PieceVariant,
): Order[] {
  const { brief, piece, channel, frame } = assignment;
  const lines = linesOf(channel, copy, part);
  const picture = lines.find(({ slot }) => slot.field === "picture");
  if (!picture) return [];
  const product = wordingIn(brief.product, piece.language);
  const ours = phraseMatcher([product, frame.sender, "our", "我们的", "本店"].filter(Boolean));
  const drawn = DRAWN[attributes.pictureStyle ?? ""];
  const real = !drawn || piece.stages.plan?.real !== false || ours(picture.text).length > 0;
  // A shared picture must not carry one variant's title into the other.
  const sameReach = lines.filter(({ spec }) => spec.shared || !picture.spec.shared);
  const headed = sameReach.some(({ slot }) => /^(headlines?|title)$/.test(slot.field));
  return channel.pictures.map((size) => ({
    part: picture.slot.part,
    request: {
      type: "image",
      prompt: real ? picture.text : `${drawn} ${picture.text}`,
      size,
      subject: picture.text,
      headline: headed ? headlineOf(sameReach) : product,
      detail: sameReach.find(({ slot }) => DETAIL_FIELD.test(slot.field))?.text,
      layout: layoutFor(deps, assignment),
      // An email has the logo above its picture.
      unsigned: channel.format === "email",
      real,
      scope: deps.knowledge.scopeIn(product) ?? null,
      language: piece.language,
    },
  }));
}
