import { isDeepStrictEqual } from "node:util";
import { govern } from "./govern.js";
import { type ReaderDeps, readSentences } from "./read.js";
import type { Claim, Dossier, Text } from "./types.js";

/** Texts that were checked before, with what was found in them. */
export interface Checked {
  texts: Text[];
  claims: Claim[];
}

/** It keeps its piece from being ready. */
export const isOpen = ({ doubt, accepted }: Claim): boolean => doubt !== null && accepted === null;

export const awaitsReading = (claim: Claim): boolean =>
  isOpen(claim) && claim.doubt?.code === "unread";

function claimsAt(claims: Claim[], { slot }: Text): Claim[] {
  return claims.filter((claim) => isDeepStrictEqual(claim.slot, slot));
}

/** A text is read again as a whole, since a change to one sentence can change what the next one means. */
function standingClaims(text: Text, earlier: Checked): Claim[] | undefined {
  const same = earlier.texts.find(
    (each) => each.text === text.text && each.slot.field === text.slot.field,
  );
  const claims = same && claimsAt(earlier.claims, same);
  if (!claims || claims.some(awaitsReading)) return undefined;
  return claims.map((claim) => ({ ...claim, slot: text.slot }));
}

/** An acceptance holds for the same words in the same sentence. */
function withAcceptance(claim: Claim, earlier: Checked): Claim {
  const given = earlier.claims.find(
    ({ accepted, sentence, text }) =>
      accepted && sentence === claim.sentence && text.includes(claim.text),
  );
  return claim.doubt && given ? { ...claim, accepted: given.accepted } : claim;
}

/** Every claim in the texts, in order. Only texts that have changed since `earlier` cost a model call. */
export async function checkClaims(
  deps: ReaderDeps,
  dossier: Dossier,
  texts: Text[],
  options: { earlier?: Checked | undefined; signal?: AbortSignal | undefined } = {},
): Promise<Claim[]> {
  const { earlier = { texts: [], claims: [] }, signal } = options;
  const changed = texts.filter((text) => !standingClaims(text, earlier));
  const readings = await readSentences(deps, dossier, changed, signal);
  const fresh = readings
    .flatMap((reading) => govern(reading, dossier))
    .map((claim) => withAcceptance(claim, earlier));
  return texts.flatMap((text) => standingClaims(text, earlier) ?? claimsAt(fresh, text));
}
