import { InputError } from "../../errors.js";
import { assign, mayLeave } from "../assignment.js";
import { ruleNamesOf } from "../channels/channel.js";
import { standing } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import { describeFault, isHard } from "../editor/fault.js";
import type { Campaign, Files, Package, Piece } from "../types.js";
import { calendarOf } from "./calendar.js";
import { emailFiles } from "./email.js";
import { NO_ADDRESS } from "./frame.js";
import { googleAdsCsv } from "./google-ads.js";
import { manifestEntry } from "./manifest.js";
import { articleFiles, postFiles } from "./pages.js";
import { previewOf } from "./preview.js";
import { type Version, versionOf } from "./version.js";

/** Packs the pieces that are ready. Of the others only the ids leave. */
export async function pack(deps: CampaignsDeps, campaign: Campaign): Promise<Package> {
  const ready = campaign.pieces.filter(({ status }) => status === "ready");
  const leftOut = campaign.pieces
    .filter((piece) => !ready.includes(piece))
    .map((piece) => ({ piece: piece.id, reason: whyNotReady(piece) }));
  if (ready.length === 0) {
    const reasons = leftOut.map(({ piece, reason }) => `\n  ${piece}: ${reason}`).join("");
    throw new InputError(
      "nothing_to_export",
      `No piece of ${campaign.id} can be exported.${reasons}`,
    );
  }

  const pieces = ready.map((piece) => versionsOf(deps, campaign, piece));
  const versions = pieces.flat();
  const files: Files = new Map();
  for (const version of versions) {
    for (const [path, content] of await filesOf(deps, version)) {
      files.set(`${version.piece.id}/${path}`, content);
    }
  }
  const ads = await googleAdsCsv(versions);
  if (ads) files.set("google-ads.csv", ads);
  files.set("calendar.ics", await calendarOf(pieces));
  const manifest = {
    campaign: campaign.id,
    variants: versions.map((version) => manifestEntry(version, deps.look().style)),
    leftOut: leftOut.map(({ piece }) => piece),
  };
  files.set("manifest.json", `${JSON.stringify(manifest, null, 2)}\n`);

  const packed = {
    files,
    exported: ready.map(({ id }) => id),
    leftOut,
    notices: noticesFor(versions),
  };
  files.set("index.html", previewOf(campaign.id, pieces, packed));
  return packed;
}

export function whyNotReady(piece: Piece): string {
  if (piece.status === "failed") return piece.notices.join(" ");
  const faults = standing(piece)?.verdict.faults.filter(isHard) ?? [];
  return faults.map(describeFault).join(" ") || "It is not written yet.";
}

function versionsOf(deps: CampaignsDeps, campaign: Campaign, piece: Piece): Version[] {
  const assignment = assign(deps, campaign, piece);
  const names = ruleNamesOf(assignment.channel);
  const keywords = assignment.keywords.filter((word) => mayLeave(assignment.rules, word, names));
  const copy = standing(piece)?.copy ?? {};
  return piece.variants.map((variant) => versionOf({ ...assignment, keywords }, copy, variant));
}

async function filesOf({ assets, blobs }: CampaignsDeps, version: Version): Promise<Files> {
  const pictures: Files = new Map();
  for (const { path, file } of version.pictures) {
    const blob = await blobs.get(file);
    if (blob) pictures.set(path, blob.bytes);
  }
  const { format } = version.channel;
  if (format === "email") {
    return new Map([...pictures, ...(await emailFiles(version, pictures, await assets.logo()))]);
  }
  return new Map([
    ...pictures,
    ...(format === "article" ? await articleFiles(version) : postFiles(version)),
  ]);
}

function noticesFor(versions: Version[]): string[] {
  const unaddressed = versions.some(
    ({ channel, frame }) => channel.format === "email" && frame.postalAddress === NO_ADDRESS,
  );
  const own = versions.flatMap(({ piece }) => piece.notices.map((text) => `${piece.id}: ${text}`));
  const address = `The emails hold ${NO_ADDRESS}. Set campaigns.postalAddress in rapport.yaml.`;
  return [...new Set(own), ...(unaddressed ? [address] : [])];
}
