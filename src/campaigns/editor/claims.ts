import { type Assignment, dossierOf } from "../assignment.js";
import { awaitsReading, type Checked, checkClaims, isOpen } from "../claims/check.js";
import type { ReaderDeps } from "../claims/read.js";
import type { Claim } from "../claims/types.js";
import { everyLineOf } from "../copy.js";
import type { Copy, Fault, Revision } from "../types.js";

type Draft = Pick<Revision, "copy" | "verdict">;

/** The claims in every field of a piece, subjects and alt text among them. Cards repeat those fields. */
export function claimsIn(
  deps: ReaderDeps,
  assignment: Assignment,
  copy: Copy,
  { before, signal }: { before?: Draft | undefined; signal?: AbortSignal | undefined },
): Promise<Claim[]> {
  const { channel, piece, brief, facts } = assignment;
  const claims = before?.verdict.claims;
  const earlier: Checked | undefined = claims && {
    claims,
    texts: everyLineOf(channel, piece, before.copy),
  };
  const dossier = dossierOf({ brief, facts }, piece.language);
  return checkClaims(deps, dossier, everyLineOf(channel, piece, copy), { earlier, signal });
}

export function claimFaults(claims: Claim[]): Fault[] {
  return claims.filter(isOpen).map((claim) => {
    const { slot, text, start, end, doubt } = claim;
    const place = { level: "evidence", slot, text, start, end } as const;
    return awaitsReading(claim)
      ? { ...place, rule: "unread", instruction: `"${text}" was not checked. ${doubt?.reason}` }
      : {
          ...place,
          rule: "claim",
          instruction: `"${text}" is not supported. ${doubt?.reason} Say only what the evidence says, or leave it out.`,
        };
  });
}
