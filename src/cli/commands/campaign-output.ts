import { setTimeout } from "node:timers/promises";
import {
  type Brief,
  type Campaign,
  type Claim,
  describeFault,
  type Piece,
  savePackage,
  standing,
  type Verdict,
  whyNotReady,
} from "../../campaigns/index.js";
import { type Cli, EXIT } from "../cli.js";
import { syncDocuments } from "../sync-documents.js";

const LOOK_EVERY_MS = 500;

/** Creates a campaign, on documents that are in step with the folder, and sees it through. */
export async function start(
  cli: Cli,
  brief: Brief,
  options?: { single: boolean },
): Promise<Campaign> {
  const app = await cli.app();
  await syncDocuments(cli, app);
  const { id } = await app.campaigns.create(brief, options);
  const campaign = await follow(cli, id);
  for (const notice of campaign.notices) cli.notice(notice);
  return campaign;
}

/** Waits until the campaign needs a person or is done. A server may be doing some of the work. */
export async function follow(cli: Cli, id: string, { all = false } = {}): Promise<Campaign> {
  const { campaigns, jobs } = await cli.app();
  let working: Promise<unknown> | undefined;
  let shown = 0;
  while (true) {
    working ??= jobs.drain({ all }).finally(() => {
      working = undefined;
    });
    await Promise.race([working, setTimeout(LOOK_EVERY_MS, undefined, { ref: false })]);
    const campaign = await campaigns.get(id);
    const { status, pieces } = campaign;
    if (status !== "researching" && status !== "writing") return campaign;
    const done = pieces.filter((piece) => piece.status !== "writing").length;
    if (done > shown) cli.progress({ label: "Writing", done, total: pieces.length, unit: "items" });
    shown = done;
    if (!working) await setTimeout(LOOK_EVERY_MS);
  }
}

export function printCalendar(cli: Cli, campaign: Campaign): void {
  const { id, status, pieces, failure, approval } = campaign;
  cli.print(`${id}: ${status.replace("_", " ")}`);
  const width = Math.max(...pieces.map((piece) => piece.id.length));
  for (const piece of pieces) {
    const verdict = standing(piece)?.verdict;
    const about = verdict ? `${describeScore(verdict)}, draft ${piece.current + 1}` : piece.purpose;
    cli.print(`${piece.date}  ${piece.id.padEnd(width)}  ${piece.status.padEnd(7)}  ${about}`);
  }
  if (failure) cli.notice(failure);
  if (status === "awaiting_plan") cli.notice(`To go on: rapport campaign approve ${id}`);
  if (status !== "awaiting_export") return;
  for (const piece of pieces) cli.print(wordsOf(piece).join("\n"));
  cli.notice(`To approve these words: rapport campaign approve ${id} --approval ${approval}`);
}

function wordsOf(piece: Piece): string[] {
  const texts = Object.entries(standing(piece)?.copy ?? {}).flatMap(([part, fields]) =>
    Object.entries(fields).flatMap(([field, value]) =>
      [value].flat().map((text) => `  ${part}.${field}: ${text.replaceAll("\n", "\n    ")}`),
    ),
  );
  return ["", piece.id, ...texts];
}

function describeClaim({ id, slot, text, quotes, working, doubt, accepted }: Claim): string[] {
  const judged = doubt ? `NOT SUPPORTED: ${doubt.reason}` : "supported";
  return [
    `${id} ${slot.part}.${slot.field} "${text}": ${accepted ? `accepted by ${accepted.by}` : judged}`,
    ...quotes.map((quote) => `  ${quote.fact}: "${quote.text}"`),
    ...working.map((sum) => `  worked out as ${sum}`),
  ];
}

/** Says why each piece that came to nothing did, and sets the exit code by the worst. */
export function reportTroubles(cli: Cli, pieces: Piece[]): void {
  for (const piece of pieces.filter(({ status }) => status === "blocked" || status === "failed")) {
    cli.notice(
      `${piece.id} ${piece.status === "failed" ? "failed" : "is blocked"}. ${whyNotReady(piece)}`,
    );
    cli.exitWith(piece.status === "failed" ? EXIT.failed : EXIT.found);
  }
}

/** As YAML, with the stages and the editor's notes in comments, so that `campaign edit` reads it back. */
export async function printPiece(cli: Cli, piece: Piece): Promise<void> {
  const { sense = [], model = [], plan } = piece.stages;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const planned = plan
    ? [...plan.arc, `evidence: ${plan.evidence.join(", ")}`, `picture: ${plan.picture}`]
    : [];
  const drafts = piece.revisions.flatMap(({ by, instruction, verdict }, index) => [
    `Draft ${index + 1} (${instruction ? `${by}: ${instruction}` : by}): ${describeScore(verdict)}`,
    ...indented(verdict.faults.map((fault) => `${fault.level}: ${describeFault(fault)}`)),
  ]);
  const notes = [
    `${piece.campaign} ${piece.id}: ${piece.status}`,
    `revision: ${piece.revisions.length}`,
    ...["Sense", ...indented(sense), "Model", ...indented(model)],
    ...["Plan", ...indented(planned), "Act", ...indented(drafts)],
    ...["Claims", ...indented(standing(piece)?.verdict.claims?.flatMap(describeClaim) ?? [])],
  ];
  const { stringify } = await import("yaml");
  cli.print(notes.join("\n").replace(/^/gm, "# "));
  cli.print(stringify(standing(piece)?.copy ?? {}, { lineWidth: 0 }), { end: "" });
}

export async function exportTo(cli: Cli, id: string, path: string): Promise<void> {
  const { files, exported, leftOut, notices } = await (await cli.app()).campaigns.export(id);
  await savePackage(files, path);
  for (const notice of notices) cli.notice(notice);
  for (const { piece, reason } of leftOut) cli.notice(`${piece} was left out. ${reason}`);
  if (leftOut.length > 0) cli.exitWith(EXIT.found);
  cli.notice(
    `Exported ${exported.length} of ${exported.length + leftOut.length} pieces to ${path}.`,
  );
}

/** The end of `campaign run` and `write`: what went wrong, and the export if one was asked for. */
export async function conclude(cli: Cli, campaign: Campaign, out?: string): Promise<void> {
  if (campaign.failure) cli.exitWith(EXIT.failed);
  reportTroubles(cli, campaign.pieces);
  const hasReady = campaign.pieces.some(({ status }) => status === "ready");
  if (out && campaign.status === "written" && hasReady) await exportTo(cli, campaign.id, out);
  else if (out) cli.notice("Nothing was exported.");
}

function describeScore({ score, parts }: Verdict): string {
  const shown = Object.entries(parts).map(([name, part]) => `${name} ${part ?? "not judged"}`);
  return `${score.toFixed(2)} (${shown.join(", ")})`;
}
