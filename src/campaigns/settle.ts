import { isDeepStrictEqual } from "node:util";
import { ConflictError } from "../errors.js";
import type { Tx } from "../store/index.js";
import type { Assignment } from "./assignment.js";
import { passes } from "./checkpoints.js";
import { SHARED, standing } from "./copy.js";
import type { CampaignsDeps } from "./deps.js";
import type { Variant } from "./learning/index.js";
import { pieceNamed, readPieces, savePiece } from "./records.js";
import type { Piece } from "./types.js";
import { makePictures } from "./writing/pictures.js";

/** Gives a piece the status that its standing revision has earned, and pictures if it is ready. */
export async function finished(
  deps: CampaignsDeps,
  assignment: Assignment,
  signal?: AbortSignal,
): Promise<Piece> {
  const { piece } = assignment;
  const revision = standing(piece);
  if (!revision?.verdict.passed) return { ...piece, status: "blocked", pictures: [], notices: [] };
  const pictured = await makePictures(deps, assignment, revision.copy, signal);
  return { ...piece, ...pictured, status: "ready" };
}

/** Stores a piece that has come to rest. The last one to do so brings the export's checkpoint. */
export async function settle(deps: CampaignsDeps, tx: Tx, piece: Piece): Promise<void> {
  await savePiece(tx, piece);
  if (piece.status === "ready") await deps.learning.register(tx, variantsOf(piece));
  await passes(deps, tx, piece.campaign, "export");
}

/** A card in a picture's place says nothing of the style that was asked for. */
function variantsOf({ id: test, campaign, channel, variants, pictures }: Piece): Variant[] {
  return variants.map(({ id, part, attributes: { pictureStyle, ...others } }) => {
    const own = pictures.filter((picture) => picture.part === part || picture.part === SHARED);
    const asked = pictureStyle === "photo" ? "photo" : "generated";
    const attributes = own.some(({ kind }) => kind === asked)
      ? { ...others, pictureStyle }
      : others;
    return { id, attributes, campaign, channel, test: `${campaign}-${test}` };
  });
}

/** Finishes and stores what was made of a piece, unless it changed while a model was at work. */
export async function replacePiece(
  deps: CampaignsDeps,
  assignment: Assignment,
  change: Partial<Piece>,
): Promise<Piece> {
  const { piece: before } = assignment;
  const piece = await finished(deps, { ...assignment, piece: { ...before, ...change } });
  await deps.store.write(async (tx) => {
    const stored = pieceNamed(await readPieces(tx, piece.campaign), piece.id);
    if (stored.status !== before.status || !isDeepStrictEqual(stored.revisions, before.revisions)) {
      throw new ConflictError("piece_changed", `${piece.id} was changed meanwhile.`, {
        fix: "Look at it, and try again.",
      });
    }
    await settle(deps, tx, piece);
  });
  return piece;
}
