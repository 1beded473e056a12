import type { Approval } from "../runs/types.js";
import type { Tx } from "../store/index.js";
import { standing } from "./copy.js";
import type { CampaignsDeps } from "./deps.js";
import { readCampaign, readPieces, saveCampaign } from "./records.js";
import type { CampaignRecord, CampaignStatus, Piece } from "./types.js";

export const ADVANCE = "campaign.advance";

const isUnderWay = ({ status }: Piece): boolean => status === "planned" || status === "writing";
const hasFailed = ({ status }: Piece): boolean => status === "failed";

/** An approval holds for exactly what the person was shown, so an edit asks for a new one. */
const SHOWN = {
  plan: ({ id, date, purpose, variants }: Piece) => ({ id, date, purpose, variants }),
  export: (piece: Piece) => ({ id: piece.id, words: standing(piece)?.copy ?? {} }),
};

/** Whether the campaign may go past this checkpoint. If it may not, a person has been asked. */
export async function passes(
  { runs }: CampaignsDeps,
  tx: Tx,
  id: string,
  checkpoint: keyof typeof SHOWN,
): Promise<boolean> {
  const campaign = await readCampaign(tx, id);
  if (!campaign.brief.checkpoints.includes(checkpoint)) return true;
  const pieces = await readPieces(tx, id);
  if (checkpoint === "export" && (pieces.some(isUnderWay) || pieces.every(hasFailed))) return false;
  const approval = await runs.approvals.request(tx, {
    run: `campaign/${id}`,
    name: checkpoint,
    action: `campaign.${checkpoint}`,
    args: { campaign: id, pieces: pieces.map((piece) => SHOWN[checkpoint](piece)) },
    summary:
      checkpoint === "plan" ? `Write the campaign ${id} as planned` : `Export the campaign ${id}`,
    resume: { job: ADVANCE, payload: { campaign: id } },
  });
  await saveCampaign(tx, { ...campaign, approval: approval.id });
  return approval.status === "approved";
}

export function statusOf(
  { failure }: CampaignRecord,
  pieces: Piece[],
  approval: Approval | undefined,
): CampaignStatus {
  if (failure) return "failed";
  if (pieces.length === 0) return "researching";
  if (pieces.every(hasFailed)) return "failed";
  if (pieces.some(({ status }) => status === "writing")) return "writing";
  if (approval?.status === "refused") return "refused";
  if (approval?.status === "pending") {
    return approval.name === "plan" ? "awaiting_plan" : "awaiting_export";
  }
  return pieces.some(isUnderWay) ? "writing" : "written";
}
