import { checkThenRewrite } from "../../brand/index.js";
import type { Assignment } from "../assignment.js";
import type { CampaignsDeps } from "../deps.js";
import { claimsIn } from "../editor/claims.js";
import { review } from "../editor/editor.js";
import { isForTheWriter } from "../editor/fault.js";
import { judgeTone } from "../editor/tone.js";
import { savePiece } from "../records.js";
import type { Copy, Fault, Piece, Verdict } from "../types.js";
import { model, sense } from "./stages.js";
import { act, plan } from "./writer.js";

/**
 * Takes a piece through the four stages, and between writer and editor until the editor is content
 * or the revisions are spent. Each model call is a stored step, so a restart repeats none.
 */
export async function writePiece(
  deps: CampaignsDeps,
  assignment: Assignment,
  signal: AbortSignal,
): Promise<Piece> {
  const { store, runs, runtime } = deps;
  const { roundStart } = assignment.piece;
  let piece = { ...assignment.piece, revisions: assignment.piece.revisions.slice(0, roundStart) };

  const step = <T>(name: string, work: () => Promise<T>): Promise<T> => {
    const place = {
      run: `campaign/${piece.campaign}`,
      name: `${piece.id}/${piece.revisions.length}/${name}`,
    };
    return runs.steps.once(place, work);
  };
  const show = (change: Partial<Piece>): Promise<void> => {
    piece = { ...piece, ...change };
    return store.write((tx) => savePiece(tx, piece));
  };

  await show({ stages: { sense: sense(assignment), model: model(assignment) } });
  const planned = await step("plan", () => plan(deps, assignment, signal));
  await show({ stages: { ...piece.stages, plan: planned } });

  const draft = (sentBack?: { copy: Copy; faults: Fault[] }): Promise<Copy> =>
    step("draft", () => act(deps, { ...assignment, piece }, { sentBack, signal }));

  async function check(copy: Copy): Promise<Pick<Verdict, "passed" | "faults">> {
    const tone = await step("tone", () => judgeTone(deps, assignment, copy, signal));
    const before = piece.revisions.at(-1);
    const claims = await step("claims", () => claimsIn(deps, assignment, copy, { before, signal }));
    const verdict = await review(deps, assignment, copy, { tone, claims });
    const revision = { by: "writer", at: runtime.now(), copy, verdict };
    await show({ revisions: [...piece.revisions, revision], current: piece.revisions.length });
    const faults = verdict.faults.filter(isForTheWriter);
    return { passed: !faults.some(isWorthARevision), faults };
  }

  await checkThenRewrite({
    draft: await draft(),
    check,
    rewrite: (copy, { faults }) => draft({ copy, faults }),
    maxRewrites: deps.settings().revisions,
  });
  // A revision for tone's sake may have broken a rule that the draft before it kept.
  const lastSound = piece.revisions.findLastIndex(({ verdict }) => verdict.passed);
  return { ...piece, current: lastSound >= roundStart ? lastSound : piece.current };
}

/** Advice on length alone is not. */
function isWorthARevision({ rule }: Fault): boolean {
  return rule !== "advice";
}
