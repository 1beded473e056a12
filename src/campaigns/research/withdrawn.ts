import { HOUR_MS } from "../../durations.js";
import { NotFoundError } from "../../errors.js";
import { standing } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import type { Campaign, Fact, Piece } from "../types.js";

/** A day has ended in every time zone this long after it has in UTC. */
const LAST_ZONE_MS = 12 * HOUR_MS;

async function isWithdrawn({ knowledge, runtime }: CampaignsDeps, id: string): Promise<boolean> {
  const today = new Date(runtime.now() - LAST_ZONE_MS).toISOString().slice(0, 10);
  try {
    const { staffOnly, validUntil } = await knowledge.read(id);
    return staffOnly || (validUntil ?? today) < today;
  } catch (error) {
    // A file that was renamed or removed has not become private.
    if (error instanceof NotFoundError) return false;
    throw error;
  }
}

function leftOutIfBuiltOn(withdrawn: Fact[], piece: Piece): Piece {
  const quoted = standing(piece)?.verdict.claims?.flatMap(({ quotes }) => quotes) ?? [];
  const used = [...(piece.stages.plan?.evidence ?? []), ...quoted.map(({ fact }) => fact)];
  const fact = withdrawn.find(({ id }) => used.includes(id));
  if (!fact) return piece;
  const notice = `It draws on ${fact.source}, which is now staff-only or has expired. Run the brief again.`;
  return { ...piece, status: "failed", notices: [notice] };
}

/** The campaign without what it took from documents that customers may no longer see. */
export async function withoutWithdrawn(deps: CampaignsDeps, campaign: Campaign): Promise<Campaign> {
  const quoted = campaign.facts.filter(({ kind }) => kind === "document");
  const withdrawn: Fact[] = [];
  for (const id of new Set(quoted.map(({ source }) => source))) {
    if (await isWithdrawn(deps, id))
      withdrawn.push(...quoted.filter(({ source }) => source === id));
  }
  return {
    ...campaign,
    facts: campaign.facts.filter((fact) => !withdrawn.includes(fact)),
    pieces: campaign.pieces.map((piece) => leftOutIfBuiltOn(withdrawn, piece)),
  };
}
