import { ConflictError } from "../errors.js";
import { wordingIn } from "../text/index.js";
import { type Assignment, assign } from "./assignment.js";
import { acceptClaims, editPiece, recheck, revisePiece } from "./changes.js";
import { statusOf } from "./checkpoints.js";
import { piecesToRewrite, requireSeen } from "./conflicts.js";
import { checkBrief } from "./contradictions.js";
import type { CampaignsDeps } from "./deps.js";
import { pack } from "./export/package.js";
import { defineJobs } from "./jobs.js";
import { campaignIds, pieceNamed, readCampaign, readPieces, saveCampaign } from "./records.js";
import { withoutWithdrawn } from "./research/withdrawn.js";
import { slugOf } from "./slug.js";
import { checkStatements } from "./statements.js";
import type { Campaign, CampaignStatus, Campaigns, Piece } from "./types.js";
import { proposeVoice } from "./writing/voice.js";
import { WRITING } from "./writing/writer.js";

const LONGEST_NAME = 30;

const NOT_YET: Record<Exclude<CampaignStatus, "written">, string> = {
  researching: "is still being researched",
  writing: "is still being written",
  awaiting_plan: "waits for its plan to be approved",
  awaiting_export: "waits for approval",
  refused: "was refused",
  failed: "has failed",
};

export function createCampaigns(deps: CampaignsDeps): Campaigns {
  const { store, runs, runtime, models } = deps;
  const { advance, startWriting } = defineJobs(deps);

  async function get(id: string): Promise<Campaign> {
    // Pieces first: the last of them is stored together with the approval that it brings.
    const pieces = await readPieces(store.db, id);
    const record = await readCampaign(store.db, id);
    const approval = record.approval ? await runs.approvals.get(record.approval) : undefined;
    return { ...record, pieces, status: statusOf(record, pieces, approval) };
  }

  async function assignmentOf(id: string, piece: string): Promise<Assignment> {
    const campaign = await get(id);
    return assign(deps, campaign, pieceNamed(campaign.pieces, piece));
  }

  return {
    get,
    list: async () => Promise.all((await campaignIds(store.db)).map(get)),

    async create(brief, { single = false } = {}) {
      checkBrief(deps, brief);
      models.requireChat("chat", WRITING);
      // A logo that cannot be read is better found before any writing is paid for.
      await deps.assets.logo();
      const name = brief.name ?? (await slugOf(wordingIn(brief.product, "en"), LONGEST_NAME));
      const created = await store.write(async (tx) => {
        const id = unusedName(name || "campaign", await campaignIds(tx));
        const blank = { facts: [], keywords: {}, approval: null, notices: [], failure: null };
        await saveCampaign(tx, { ...blank, id, brief, single, createdAt: runtime.now() });
        await advance(tx, { campaign: id });
        return id;
      });
      return get(created);
    },

    async decide(id, decision) {
      const campaign = await get(id);
      const { status, approval } = campaign;
      if (!approval || !status.startsWith("awaiting")) {
        throw new ConflictError("nothing_to_decide", `${id} is not waiting for approval.`);
      }
      const { approve, by, note } = decision;
      if (approve && status === "awaiting_export") {
        // Read after the approval: an edit that comes later still withdraws it.
        const asked = await runs.approvals.list({ run: `campaign/${id}` });
        const requests = asked.filter(({ name }) => name === "export").length;
        requireSeen(campaign, await readPieces(store.db, id), decision, requests);
      }
      await runs.approvals.decide(approval, { approve, by, note });
    },

    edit: async (id, piece, change) => editPiece(deps, await assignmentOf(id, piece), change),
    revise: async (id, piece, change) => revisePiece(deps, await assignmentOf(id, piece), change),
    accept: async (id, piece, given) => acceptClaims(deps, await assignmentOf(id, piece), given),
    check: async (id, piece) => recheck(deps, await assignmentOf(id, piece)),
    checkClaims: (brief, texts) => checkStatements(deps, brief, texts),
    proposeVoice: (samples) => proposeVoice(deps, samples),

    async retry(id, { replace } = {}) {
      models.requireChat("chat", WRITING);
      await store.write(async (tx) => {
        await saveCampaign(tx, { ...(await readCampaign(tx, id)), failure: null });
        const pieces = await readPieces(tx, id);
        if (pieces.length === 0) await advance(tx, { campaign: id }, { key: id });
        for (const piece of pieces) if (piece.status === "failed") await startWriting(tx, piece);
        for (const piece of piecesToRewrite(pieces, replace)) {
          await startWriting(tx, { ...piece, roundStart: piece.revisions.length });
        }
      });
    },

    async export(id) {
      const campaign = await withoutWithdrawn(deps, await get(id));
      if (campaign.status !== "written") {
        throw new ConflictError("not_exportable", `${id} ${NOT_YET[campaign.status]}.`);
      }
      const asItIsNow = frozen(deps);
      const pieces: Piece[] = [];
      for (const piece of campaign.pieces) {
        pieces.push(await recheck(asItIsNow, assign(asItIsNow, campaign, piece)));
      }
      return pack(asItIsNow, { ...campaign, pieces });
    },
  };
}

/** The next round of the same brief is a campaign of its own. */
function unusedName(name: string, taken: string[]): string {
  let id = name;
  for (let round = 2; taken.includes(id); round++) id = `${name}-${round}`;
  return id;
}

/** Settings reload, and what is packed must be what was checked. */
function frozen(deps: CampaignsDeps): CampaignsDeps {
  const [brand, settings, channels] = [deps.brand(), deps.settings(), deps.channels()];
  return { ...deps, brand: () => brand, settings: () => settings, channels: () => channels };
}
