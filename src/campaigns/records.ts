import { NotFoundError } from "../errors.js";
import { type Db, type Migration, primaryKey, required, type Tx } from "../store/index.js";
import type { CampaignRecord, Piece } from "./types.js";

declare module "../store/types.js" {
  interface Tables {
    campaigns: { id: string; created_at: number; body: string };
    campaign_pieces: { id: string; campaign: string; day: string; body: string };
  }
}

const campaigns: Migration = {
  name: "campaigns/001-campaigns",
  async up({ schema }, { text, integer }) {
    await schema
      .createTable("campaigns")
      .addColumn("id", text, primaryKey)
      .addColumn("created_at", integer, required)
      .addColumn("body", text, required)
      .execute();
    await schema
      .createTable("campaign_pieces")
      .addColumn("campaign", text, required)
      .addColumn("id", text, required)
      .addColumn("day", text, required)
      .addColumn("body", text, required)
      .addPrimaryKeyConstraint("campaign_pieces_key", ["campaign", "id"])
      .execute();
  },
};

export const campaignsMigrations: Migration[] = [campaigns];

export async function campaignIds(db: Db): Promise<string[]> {
  const newest = db.selectFrom("campaigns").select("id").orderBy("created_at", "desc");
  return (await newest.execute()).map(({ id }) => id);
}

export async function readCampaign(db: Db, id: string): Promise<CampaignRecord> {
  const row = await db.selectFrom("campaigns").selectAll().where("id", "=", id).executeTakeFirst();
  if (row) return JSON.parse(row.body);
  throw new NotFoundError("unknown_campaign", `There is no campaign "${id}".`, {
    fix: "`rapport campaign list` names them.",
  });
}

export async function saveCampaign(tx: Tx, campaign: CampaignRecord): Promise<void> {
  const body = JSON.stringify(campaign);
  await tx
    .insertInto("campaigns")
    .values({ id: campaign.id, created_at: campaign.createdAt, body })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ body }))
    .execute();
}

export async function readPieces(db: Db, campaign: string): Promise<Piece[]> {
  const own = db.selectFrom("campaign_pieces").select("body").where("campaign", "=", campaign);
  return (await own.orderBy("day").orderBy("id").execute()).map(({ body }) => JSON.parse(body));
}

export async function savePiece(tx: Tx, piece: Piece): Promise<void> {
  const body = JSON.stringify(piece);
  await tx
    .insertInto("campaign_pieces")
    .values({ id: piece.id, campaign: piece.campaign, day: piece.date, body })
    .onConflict((conflict) => conflict.columns(["campaign", "id"]).doUpdateSet({ body }))
    .execute();
}

export function pieceNamed(pieces: Piece[], id: string): Piece {
  const piece = pieces.find((each) => each.id === id);
  if (piece) return piece;
  throw new NotFoundError("unknown_piece", `The campaign has no piece "${id}".`, {
    fix: `It has: ${pieces.map((each) => each.id).join(", ") || "none yet"}.`,
  });
}
