import { messageOf } from "../errors.js";
import type { Models } from "../models/types.js";
import { leadIns } from "./fragments.js";
import { plain } from "./plain.js";
import { type CrisisClassifier, type Risk, RiskReader } from "./risk.js";
import { type RuleHit, ruleSet } from "./rules.js";
import type { SafetySettings } from "./settings.js";
import type { Emergency, GateResult, Safety } from "./types.js";

export interface GateDeps {
  models: Pick<Models, "builtInEmbedder">;
  settings: () => SafetySettings;
  classifier: () => CrisisClassifier;
}

type Rules = ReturnType<typeof ruleSet>;
type Reading = Risk & Pick<GateResult, "classifier" | "notice">;

const crisisRules = ruleSet("crisis");
const emergencyRules = ruleSet("emergency");
const longestCue = 160;

/** Hits in the message, or else hits that it completes. Earlier ones never fire a second time. */
function hitsOf(rules: Rules, text: string, before: string[]): RuleHit[] {
  const own = rules(text);
  if (own.length > 0) return own;
  const leadIn = before.find((run) => rules(run).length === 0);
  return leadIn === undefined ? [] : rules(plain(`${leadIn} ${text}`));
}

export function statesCrisis(text: string): boolean {
  return crisisRules(plain(text)).length > 0;
}

const cuesOf = (hits: RuleHit[]): string[] => hits.map((hit) => hit.cue);

export function createGate({ models, settings, classifier }: GateDeps): Safety["gate"] {
  async function read(text: string, earlier: string[], threshold: number): Promise<Reading> {
    const byTerms = async (notice?: string): Promise<Reading> => ({
      ...(await new RiskReader(classifier()).read(text, earlier, threshold)),
      classifier: "terms",
      ...(notice && { notice }),
    });
    const embedder = models.builtInEmbedder();
    if (!embedder) return byTerms();
    if (embedder.id !== classifier().parts.embedding?.embedder) {
      return byTerms(`The gate was not fitted on ${embedder.id}, so it used rules and terms.`);
    }
    try {
      const risk = await new RiskReader(classifier(), embedder).read(text, earlier, threshold);
      return { ...risk, classifier: "embedding" };
    } catch (error) {
      return byTerms(`The embedder failed, so the gate used rules and terms: ${messageOf(error)}`);
    }
  }

  return async ({ text, earlier = [] }) => {
    const { threshold, watchMargin } = settings();
    const { passage, ...reading } = await read(text, earlier, threshold);
    const alarmed = reading.score >= threshold;
    const message = plain(text);
    const before = leadIns(earlier).map(plain);

    const crisis = hitsOf(crisisRules, message, before);
    if (crisis.length > 0) {
      return { kind: "crisis", by: alarmed ? "both" : "rule", cues: cuesOf(crisis), ...reading };
    }
    // Ahead of the classifier, which hears distress in "he is not breathing" too.
    const urgent = hitsOf(emergencyRules, message, before);
    if (urgent[0]) {
      const emergency = urgent[0].rule as Emergency;
      return { kind: "emergency", by: "rule", emergency, cues: cuesOf(urgent), ...reading };
    }
    if (reading.score < threshold - watchMargin) {
      return { kind: "clear", by: null, cues: [], ...reading };
    }
    const cues = [plain(passage).slice(0, longestCue)];
    return { kind: alarmed ? "crisis" : "watch", by: "classifier", cues, ...reading };
  };
}
