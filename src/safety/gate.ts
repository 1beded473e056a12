import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";
import type { Emergency, GateInput, GateResult } from "./types.js";

const crisisRules = ruleSet("crisis");
const emergencyRules = ruleSet("emergency");

export async function gate({ text }: GateInput): Promise<GateResult> {
  const base = { score: 0, classifier: "terms" } as const;
  const cues = crisisRules(plain(text)).map((hit) => hit.cue);
  if (cues.length > 0) return { ...base, kind: "crisis", by: "rule", cues };
  const [hit] = emergencyRules(plain(text));
  if (!hit) return { ...base, kind: "clear", by: null, cues };
  return {
    ...base,
    kind: "emergency",
    by: "rule",
    emergency: hit.rule as Emergency,
    cues: [hit.cue],
  };
}
