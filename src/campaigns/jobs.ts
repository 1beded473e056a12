import { messageOf, RapportError } from "../errors.js";
import type { Enqueue, JobContext } from "../runs/types.js";
import type { Tx } from "../store/index.js";
import { assign } from "./assignment.js";
import { ADVANCE, passes } from "./checkpoints.js";
import type { CampaignsDeps } from "./deps.js";
import { planCalendar } from "./planner.js";
import { pieceNamed, readCampaign, readPieces, saveCampaign, savePiece } from "./records.js";
import { research } from "./research/researcher.js";
import { finished, settle } from "./settle.js";
import type { Piece } from "./types.js";
import { writePiece } from "./writing/chain.js";

const MAX_ATTEMPTS = 3;

export interface CampaignJobs {
  /** Takes a campaign as far as it can go without a person. */
  advance: Enqueue<{ campaign: string }>;
  startWriting(tx: Tx, piece: Piece): Promise<void>;
}

export function defineJobs(deps: CampaignsDeps): CampaignJobs {
  const { store, jobs } = deps;

  const queuePiece = jobs.define<{ campaign: string; piece: string }>({
    name: "campaign.piece",
    maxAttempts: MAX_ATTEMPTS,
    async run({ campaign, piece: id }, context) {
      const read = async (): Promise<Piece> => pieceNamed(await readPieces(store.db, campaign), id);
      const piece = await read();
      if (piece.status !== "writing") return;
      const done = await write(deps, piece, context.signal).catch(async (error): Promise<Piece> => {
        const notices = [failureOf(error, context)];
        return { ...(await read()), status: "failed", notices };
      });
      await store.write((tx) => settle(deps, tx, done));
    },
  });

  async function startWriting(tx: Tx, piece: Piece): Promise<void> {
    await savePiece(tx, { ...piece, status: "writing", notices: [] });
    await queuePiece(tx, { campaign: piece.campaign, piece: piece.id });
  }

  const advance = jobs.define<{ campaign: string }>({
    name: ADVANCE,
    maxAttempts: MAX_ATTEMPTS,
    async run({ campaign }, context) {
      await prepare(deps, campaign, context.signal).catch((error) => {
        const failure = failureOf(error, context);
        return store.write(async (tx) =>
          saveCampaign(tx, { ...(await readCampaign(tx, campaign)), failure }),
        );
      });
      await store.write(async (tx) => {
        const planned = (await readPieces(tx, campaign)).filter(
          ({ status }) => status === "planned",
        );
        if (planned.length === 0 || !(await passes(deps, tx, campaign, "plan"))) return;
        for (const piece of planned) await startWriting(tx, piece);
      });
    },
  });

  return { advance, startWriting };
}

/** Researches and plans, unless that has been done. */
async function prepare(deps: CampaignsDeps, id: string, signal: AbortSignal): Promise<void> {
  const { store } = deps;
  if ((await readPieces(store.db, id)).length > 0) return;
  const briefed = await readCampaign(store.db, id);
  const campaign = { ...briefed, ...(await research(deps, briefed.brief, signal)) };
  const pieces = await planCalendar(deps, campaign);
  await store.write(async (tx) => {
    await saveCampaign(tx, campaign);
    for (const piece of pieces) await savePiece(tx, piece);
    await passes(deps, tx, id, "plan");
  });
}

async function write(deps: CampaignsDeps, piece: Piece, signal: AbortSignal): Promise<Piece> {
  const campaign = await readCampaign(deps.store.db, piece.campaign);
  const assignment = assign(deps, campaign, piece);
  const written = await writePiece(deps, assignment, signal);
  return finished(deps, { ...assignment, piece: written }, signal);
}

/** A model has had its own retries, so its failure is shown at once. Anything else is tried again. */
function failureOf(error: unknown, { signal, attempt }: JobContext): string {
  const isFinal = error instanceof RapportError || attempt >= MAX_ATTEMPTS;
  if (signal.aborted || !isFinal) throw error;
  return messageOf(error);
}
