// What can be done to a piece once it is written. Each change is checked as a draft would be.
import { isDeepStrictEqual } from "node:util";
import { ConflictError, InputError } from "../errors.js";
import type { Assignment } from "./assignment.js";
import { requireUnchanged } from "./conflicts.js";
import { layoutOf, mergeCopy, standing } from "./copy.js";
import type { CampaignsDeps } from "./deps.js";
import { claimsIn } from "./editor/claims.js";
import { review, toneOf } from "./editor/editor.js";
import { judgeTone } from "./editor/tone.js";
import { replacePiece } from "./settle.js";
import type { Acceptance, Copy, Instruction, Piece, PieceEdit, Revision } from "./types.js";
import { followInstruction } from "./writing/instruct.js";
import { needsNewPictures } from "./writing/pictures.js";

const LONGEST_INSTRUCTION = 2000;

export async function editPiece(
  deps: CampaignsDeps,
  assignment: Assignment,
  change: PieceEdit,
): Promise<Piece> {
  const { piece } = assignment;
  if (isUnwritten(piece)) throw notWritten(piece);
  requireUnchanged(piece, change.revision, change.by);
  checkFields(assignment, change.copy);
  const before = standing(piece);
  const copy = mergeCopy(before?.copy ?? {}, change.copy);
  const [tone, claims] = await Promise.all([
    judgeTone(deps, assignment, copy),
    claimsIn(deps, assignment, copy, { before }),
  ]);
  const verdict = await review(deps, unpictured(assignment), copy, { tone, claims });
  return replacePiece(deps, assignment, added(deps, piece, { by: change.by, copy, verdict }));
}

export async function revisePiece(
  deps: CampaignsDeps,
  assignment: Assignment,
  { instruction, by, revision }: Instruction,
): Promise<Piece> {
  const { piece } = assignment;
  const before = written(piece);
  requireUnchanged(piece, revision, by);
  if (instruction.trim() === "" || instruction.length > LONGEST_INSTRUCTION) {
    const problem = `An instruction needs 1 to ${LONGEST_INSTRUCTION} characters.`;
    throw new InputError("bad_instruction", problem);
  }
  const asked = unpictured(assignment);
  const { variants, ...draft } = await followInstruction(deps, asked, before, instruction);
  const revised = added(deps, piece, { ...draft, by, instruction });
  return replacePiece(deps, assignment, { ...revised, variants });
}

/** A claim's id is made from its words, so nobody can accept words that they have not seen. */
export async function acceptClaims(
  deps: CampaignsDeps,
  assignment: Assignment,
  { claims: ids, by }: Acceptance,
): Promise<Piece> {
  const { piece } = assignment;
  const before = written(piece);
  if (by.trim() === "") throw new InputError("no_name", "Say who accepts the claims.");
  const listed = before.verdict.claims ?? [];
  const unknown = ids.find((id) => !listed.some((claim) => claim.id === id));
  if (unknown !== undefined) {
    throw new ConflictError("claim_changed", `${piece.id} now makes no claim ${unknown}.`, {
      fix: "Look at its claims, and try again.",
    });
  }
  const accepted = { by, at: deps.runtime.now() };
  const claims = listed.map((claim) =>
    claim.doubt && !claim.accepted && ids.includes(claim.id) ? { ...claim, accepted } : claim,
  );
  const judged = { tone: toneOf(before.verdict), claims };
  const verdict = await review(deps, unpictured(assignment), before.copy, judged);
  const revisions = piece.revisions.with(piece.current, { ...before, verdict });
  return replacePiece(deps, assignment, { revisions });
}

/** Holds a piece to the brand and the channel as they are now, and reads what is still unread. */
export async function recheck(deps: CampaignsDeps, assignment: Assignment): Promise<Piece> {
  const { piece } = assignment;
  const before = standing(piece);
  if (!before || piece.status === "failed" || isUnwritten(piece)) return piece;
  const { copy } = before;
  const claims = await claimsIn(deps, assignment, copy, { before });
  const judged = { tone: toneOf(before.verdict), claims };
  const verdict = await review(deps, assignment, copy, judged);
  const isAsBefore =
    verdict.passed && before.verdict.passed
      ? isDeepStrictEqual(claims, before.verdict.claims)
      : isDeepStrictEqual(verdict, before.verdict);
  if (isAsBefore) {
    return needsNewPictures(deps, assignment) ? replacePiece(deps, assignment, {}) : piece;
  }
  // The fault may lie in a card's words alone, which new pictures mend.
  const ofWords = await review(deps, unpictured(assignment), copy, judged);
  const revision = { by: "recheck", copy, verdict: ofWords };
  return replacePiece(deps, assignment, added(deps, piece, revision));
}

function added(
  { runtime }: CampaignsDeps,
  { revisions }: Piece,
  revision: Omit<Revision, "at">,
): Pick<Piece, "revisions" | "current"> {
  return {
    revisions: [...revisions, { ...revision, at: runtime.now() }],
    current: revisions.length,
  };
}

function isUnwritten({ status }: Piece): boolean {
  return status === "planned" || status === "writing";
}

function written(piece: Piece): Revision {
  const revision = standing(piece);
  if (!revision || isUnwritten(piece)) throw notWritten(piece);
  return revision;
}

function notWritten({ id }: Piece): ConflictError {
  return new ConflictError("not_written", `${id} is not written yet.`);
}

function unpictured(assignment: Assignment): Assignment {
  return { ...assignment, piece: { ...assignment.piece, pictures: [] } };
}

function checkFields({ channel, piece }: Assignment, copy: Copy): void {
  const known = layoutOf(channel, piece).flatMap(([part, fields]) =>
    fields.map(([field]) => `${part}.${field}`),
  );
  const given = Object.entries(copy).flatMap(([part, fields]) =>
    Object.keys(fields).map((field) => `${part}.${field}`),
  );
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined && given.length > 0) return;
  const problem = unknown ? `${piece.id} has no field ${unknown}.` : "The edit names no field.";
  throw new InputError("unknown_field", problem, { fix: `It has: ${known.join(", ")}.` });
}
