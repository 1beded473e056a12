import { splitWorking } from "../../evidence/index.js";
import { withoutCitations } from "../reply/citations.js";
import type { Scene } from "../scene.js";
import { brand, CHANNEL } from "./brand.js";
import { claims } from "./claims.js";
import { content } from "./content.js";
import { figures } from "./figures.js";
import { sense } from "./sense.js";
import type { Check, Draft } from "./types.js";

export { completeWording, keepToRules, safeReply } from "./fixed-text.js";

/** All that a model's words must pass. */
const CHECKS: Check[] = [sense, brand, content, figures, claims];

export interface Finding {
  check: Check;
  instruction: string;
}

export function draftOf(scene: Scene, written: string, options: Partial<Draft> = {}): Draft {
  const { text, working } = splitWorking(written);
  const plain = scene.mask().reveal(withoutCitations(text));
  return {
    text: scene.rules.applyReplacements(plain, { channel: CHANNEL }),
    working,
    partial: false,
    handsOver: false,
    ...options,
  };
}

export async function findingsIn(scene: Scene, draft: Draft): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    const problems = await check.problems(scene, draft);
    findings.push(...problems.map((instruction) => ({ check, instruction })));
    if (problems.length > 0 && !check.mayRewrite) break;
  }
  return findings;
}

/** `findingsIn`, as a stage of the turn's trace. */
export function checkDraft(scene: Scene, draft: Draft): Promise<Finding[]> {
  return scene.trace.stage(
    "check",
    () => findingsIn(scene, draft),
    (findings) => ({
      decision: findings.length === 0 ? "passed" : "refused",
      decided: { code: "checks", failed: [...new Set(findings.map(({ check }) => check.name))] },
      evidence: findings.map(({ check, instruction }) => `${check.name}: ${instruction}`),
    }),
  );
}
