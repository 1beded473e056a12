import type { Assignment } from "../assignment.js";
import { isOpen } from "../claims/check.js";
import { everyLineOf, linesOf } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import { emailHtml } from "../export/email.js";
import { versionOf } from "../export/version.js";
import type { Claim, Copy, Fault, Verdict } from "../types.js";
import { brandFaults } from "./brand-faults.js";
import { channelFaults } from "./channel-faults.js";
import { claimFaults } from "./claims.js";
import { faultIn, isHard } from "./fault.js";
import { strayLinks } from "./links.js";
import { onPageFaults } from "./on-page.js";
import type { Tone } from "./tone.js";

/** Gmail clips at 102 KB, and a mail service adds its own tracking to what it is given. */
const MOST_EMAIL_BYTES = 90_000;

/** Every hard rule, in code. The same checks serve a draft, a person's edit and the export. */
export async function review(
  deps: Pick<CampaignsDeps, "safety">,
  assignment: Assignment,
  copy: Copy,
  { tone, claims }: { tone: Tone; claims: Claim[] },
): Promise<Verdict> {
  const { channel, piece } = assignment;
  const variants = piece.variants.map(({ part }) => ({
    part,
    lines: linesOf(channel, copy, part),
  }));
  const lines = everyLineOf(channel, piece, copy);
  const broken = distinct([
    ...variants.flatMap((variant) => [
      ...brandFaults(assignment, variant.lines),
      ...channelFaults(assignment, variant.lines, variant.part),
      ...(channel.format === "article" ? onPageFaults(assignment, variant.lines) : []),
    ]),
    ...lines.flatMap((line) => strayLinks(assignment, line)),
    ...twins(variants.map((variant) => variant.lines.map(({ text }) => text).join("\n"))),
    ...(await filtered(deps, lines.map(({ text }) => text).join("\n"))),
    ...(channel.format === "email" ? await clipped(assignment, copy) : []),
  ]);

  const supported = claims.filter((claim) => !isOpen(claim));
  const parts = {
    rules: rounded(broken.reduce((left, fault) => left * (isHard(fault) ? 0.5 : 0.9), 1)),
    figures: claims.length > 0 ? rounded(supported.length / claims.length) : 1,
    tone: tone.score,
  };
  const judged = Object.values(parts).filter((part) => part !== null);
  const faults = [...broken, ...claimFaults(claims), ...tone.faults];
  return {
    passed: !faults.some(isHard),
    score: rounded(judged.reduce((sum, part) => sum + part) / judged.length),
    parts,
    faults: faults.toSorted((a, b) => Number(isHard(b)) - Number(isHard(a))),
    claims,
  };
}

/** The tone as an earlier verdict found it, for words that have not changed. */
export function toneOf({ parts, faults }: Verdict): Tone {
  return { score: parts.tone, faults: faults.filter(({ rule }) => rule === "tone") };
}

function twins(texts: string[]): Fault[] {
  if (new Set(texts).size === texts.length) return [];
  const instruction = "Two variants are the same, so their test would teach nothing.";
  return [faultIn(undefined, { rule: "twins", level: "warn", instruction })];
}

async function filtered({ safety }: Pick<CampaignsDeps, "safety">, text: string): Promise<Fault[]> {
  const { blocked, topic } = await safety.filter(text);
  const instruction = `The content filter refuses it. Keep away from this topic: ${topic}.`;
  return blocked ? [faultIn(undefined, { rule: "content", instruction })] : [];
}

async function clipped(assignment: Assignment, copy: Copy): Promise<Fault[]> {
  for (const variant of assignment.piece.variants) {
    const bytes = Buffer.byteLength(await emailHtml(versionOf(assignment, copy, variant)));
    if (bytes <= MOST_EMAIL_BYTES) continue;
    const instruction = `At ${Math.ceil(bytes / 1000)} KB, Gmail may clip it. Use less text and fewer links.`;
    return [faultIn(undefined, { rule: "clipping", instruction })];
  }
  return [];
}

/** A shared line is seen with each variant, and a word by several rules' passes. */
function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function rounded(score: number): number {
  return Math.round(score * 100) / 100;
}
