import type { ImageRequest } from "../../assets/index.js";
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
  { assets }: CampaignsDeps,
  { piece, channel, rules, facts }: Assignment,
  { part, request }: Order,
  signal?: AbortSignal,
): Promise<Pictured> {
  const { size, prompt, headline, subject = prompt } = request;
  const names = ruleNamesOf(channel).map((name) => `${name}.picture`);
  const sources = sourcesIn(facts);
  // A photo's caption is the team's, and may be older than a rule.
  const sound = (alt: string): string => (mayLeave(rules, alt, names, sources) ? alt : subject);
  const earlier = piece.pictures.find(
    (each) =>
      each.part === part &&
      each.width === size.width &&
      each.height === size.height &&
      each.prompt === prompt &&
      (each.kind !== "card" || (each.alt === headline && sound(each.alt) === each.alt)),
  );
  if (earlier) return { pictures: [{ ...earlier, alt: sound(earlier.alt) }], notices: [] };
  const { id: file, kind, mediaType, alt, notices } = await assets.make(request, { signal });
  if (kind === "card" && sound(alt) !== alt) {
    return { pictures: [], notices: ["A picture is missing: the words on its card break a rule."] };
  }
  return { pictures: [{ part, file, kind, mediaType, ...size, prompt, alt: sound(alt) }], notices };
}

/** Only a drawing is ever generated, and never one of the brand or its product. */
function ordersFor(
  { knowledge }: CampaignsDeps,
  { brief, piece, channel, frame }: Assignment,
  copy: Copy,
  { part, attributes }: PieceVariant,
): Order[] {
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
      real,
      scope: knowledge.scopeIn(product) ?? null,
      language: piece.language,
    },
  }));
}
