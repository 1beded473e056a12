// What keeps one person's words from being lost, or approved unseen, through another's act.
import { ConflictError } from "../errors.js";
import { pieceNamed } from "./records.js";
import type { Campaign, Decision, Piece, Revision } from "./types.js";

/** A recheck adds a revision, and changes no word. */
export const changesWords = ({ by }: Revision): boolean => by !== "recheck";

/**
 * `seen` is how many revisions the piece had when the person read it. Where they do not say,
 * they may change only the writer's words or their own.
 */
export function requireUnchanged(piece: Piece, seen: number | undefined, by?: string): void {
  const latest = piece.revisions.slice(seen).findLast(changesWords);
  if (!latest || (seen === undefined && [by, "writer"].includes(latest.by))) return;
  const since = seen === undefined ? "" : " since you read it";
  throw new ConflictError("piece_changed", `${piece.id} was changed by ${latest.by}${since}.`, {
    fix: "Look at it, and try again with the revision that you read.",
  });
}

/**
 * An export's approval must say which words it is for, unless there has only ever been one set.
 * `requests` is how often the campaign has asked for it.
 */
export function requireSeen(
  { id, approval }: Campaign,
  pieces: Piece[],
  { approval: named, revisions }: Decision,
  requests: number,
): void {
  if (revisions) for (const piece of pieces) requireUnchanged(piece, revisions[piece.id] ?? 0);
  const neverChanged = requests === 1 && !pieces.some(isEditedByHand);
  if (named === undefined ? revisions || neverChanged : named === approval) return;
  throw new ConflictError("words_unseen", `The words of ${id} have changed.`, {
    fix: `Read them (rapport campaign show ${id}), and name the approval that comes with them.`,
  });
}

export function isEditedByHand({ revisions }: Piece): boolean {
  return (revisions.findLast(changesWords)?.by ?? "writer") !== "writer";
}

/** The blocked pieces to write afresh. Nobody's edit is written over unless `replace` names it. */
export function piecesToRewrite(pieces: Piece[], replace: string[] | undefined): Piece[] {
  for (const name of replace ?? []) pieceNamed(pieces, name);
  const blocked = pieces.filter(({ status }) => status === "blocked");
  const edited = blocked.filter(isEditedByHand).map(({ id }) => id);
  if (edited.length > 0 && !replace) {
    const problem = `Writing again would replace what was edited by hand in ${edited.join(", ")}.`;
    throw new ConflictError("edited_by_hand", problem, {
      fix: "Name the pieces to replace (--replace), or keep them all (--keep-edits, or an empty `replace`).",
    });
  }
  return blocked.filter(({ id }) => !edited.includes(id) || replace?.includes(id));
}
