import { z } from "zod";
import { checkThenRewrite } from "../../brand/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { Assignment } from "../assignment.js";
import { mergeCopy, PARTS, SHARED, variantId } from "../copy.js";
import type { CampaignsDeps } from "../deps.js";
import { claimsIn } from "../editor/claims.js";
import { review } from "../editor/editor.js";
import { isForTheWriter, isHard } from "../editor/fault.js";
import { judgeTone } from "../editor/tone.js";
import type { Copy, Piece, Revision, Verdict } from "../types.js";
import { act, briefing, schemaOf, tokensFor, WRITING } from "./writer.js";

const instructPrompt = definePrompt(
  "campaign-instruct",
  new URL("./prompts/campaign-instruct.md", import.meta.url),
  ["instruction", "most"],
);

type Draft = Pick<Revision, "copy" | "verdict">;

/** Has the writer follow a person's instruction, and sends the result back as any draft would be. */
export async function followInstruction(
  deps: CampaignsDeps,
  asked: Assignment,
  before: Draft,
  instruction: string,
): Promise<Draft & Pick<Piece, "variants">> {
  const first = await instructed(deps, asked, before.copy, instruction);
  const variants = variantsFor(asked, first);
  const assignment = { ...asked, piece: { ...asked.piece, variants } };

  let last = before;
  async function check(copy: Copy): Promise<Pick<Verdict, "passed" | "faults">> {
    const claims = await claimsIn(deps, assignment, copy, { before: last });
    const tone = await judgeTone(deps, assignment, copy);
    last = { copy, verdict: await review(deps, assignment, copy, { tone, claims }) };
    // Advice gives way to what the person asked for.
    const faults = last.verdict.faults.filter((fault) => isHard(fault) && isForTheWriter(fault));
    return { passed: faults.length === 0, faults };
  }
  await checkThenRewrite({
    draft: first,
    check,
    rewrite: (copy, { faults }) =>
      act(deps, assignment, { sentBack: { copy, faults }, instruction }),
    maxRewrites: deps.settings().revisions,
  });
  return { ...last, variants };
}

/** Variants are a list here, so that "three more subjects" can lengthen it. */
async function instructed(
  deps: CampaignsDeps,
  assignment: Assignment,
  copy: Copy,
  instruction: string,
): Promise<Copy> {
  const { channel, piece } = assignment;
  const fields = Object.entries(channel.fields);
  const own = fields.filter(([, { shared }]) => !shared);
  const common = fields.filter(([, { shared }]) => shared);
  const now = {
    variants: piece.variants.map(({ part }) => copy[part]),
    shared: copy[SHARED] ?? {},
  };
  const { value } = await deps.models.requireChat("chat", WRITING).object({
    purpose: "campaign.instruct",
    system: briefing(deps, assignment),
    messages: [
      { role: "user", text: "Write the piece." },
      { role: "assistant", text: JSON.stringify(now) },
      { role: "user", text: deps.prompt(instructPrompt, { instruction, most: `${PARTS.length}` }) },
    ],
    schema: z.object({
      variants: z.array(schemaOf(own)).min(1).max(PARTS.length),
      shared: schemaOf(common),
    }),
    maxOutputTokens: tokensFor([...common, ...[...PARTS].flatMap(() => own)]),
  });
  const parts = value.variants.map((written, index) => [PARTS.charAt(index), written]);
  const shared = common.length > 0 ? { [SHARED]: value.shared } : {};
  // A variant may have results already, so one that the model leaves out stays as it was.
  return mergeCopy(copy, { ...Object.fromEntries(parts), ...shared });
}

/** Nobody chose a new variant's angle, so it has only the attributes that its channel does not test. */
function variantsFor({ piece, channel }: Assignment, copy: Copy): Piece["variants"] {
  const attributes = { ...piece.variants[0]?.attributes };
  for (const tested of channel.tests) delete attributes[tested];
  const added = [...PARTS.slice(piece.variants.length)].filter((part) => copy[part]);
  return [
    ...piece.variants,
    ...added.map((part) => ({ id: variantId(piece.campaign, piece.id, part), part, attributes })),
  ];
}
