import { messageOf } from "../errors.js";
import type { Embedder, Models } from "../models/types.js";
import type { Detectors } from "./detectors.js";
import { leadIns } from "./fragments.js";
import { plain } from "./plain.js";
import { type Risk, RiskReader } from "./risk.js";
import { type RuleHit, ruleSet } from "./rules.js";
import type { SafetySettings } from "./settings.js";
import type { Emergency, GateResult, Safety } from "./types.js";

export interface GateDeps {
  models: Pick<Models, "builtInEmbedder">;
  settings: () => SafetySettings;
  detectors: () => Detectors;
}

type Rules = ReturnType<typeof ruleSet>;

interface Reading extends Pick<GateResult, "classifier" | "notice"> {
  crisis: Risk<"crisis">;
  emergency: Risk<Emergency>;
}

const crisisRules = ruleSet("crisis");
const emergencyRules = ruleSet("emergency");
const longestCue = 160;
/** `safety.threshold` is tuned on a team's crises, which says nothing of fires. */
const emergencyThreshold = 0.5;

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

const cueOf = ({ passage }: Risk<string>): string => plain(passage).slice(0, longestCue);

/** Where both classifiers alarm it is a crisis, whose text gives the emergency number as well. */
function byScores(
  crisis: Risk<"crisis">,
  emergency: Risk<Emergency>,
  { threshold, watchMargin }: SafetySettings,
): Pick<GateResult, "kind" | "by" | "cues" | "emergency"> {
  const by = "classifier";
  if (crisis.score >= threshold) return { kind: "crisis", by, cues: [cueOf(crisis)] };
  if (emergency.score >= emergencyThreshold) {
    return { kind: "emergency", by, emergency: emergency.danger, cues: [cueOf(emergency)] };
  }
  if (crisis.score >= threshold - watchMargin) return { kind: "watch", by, cues: [cueOf(crisis)] };
  return { kind: "clear", by: null, cues: [] };
}

export function createGate({ models, settings, detectors }: GateDeps): Safety["gate"] {
  async function readWith(text: string, earlier: string[], embedder?: Embedder): Promise<Reading> {
    // One after the other, so that the second finds the message's vector in the embedder's cache.
    const { crisis, emergency } = detectors();
    return {
      crisis: await new RiskReader(crisis, embedder).read(text, earlier, settings().threshold),
      emergency: await new RiskReader(emergency, embedder).read(text, earlier, emergencyThreshold),
      classifier: embedder ? "embedding" : "terms",
    };
  }

  async function read(text: string, earlier: string[]): Promise<Reading> {
    const embedder = models.builtInEmbedder();
    if (!embedder) return readWith(text, earlier);
    let notice = `The gate was not fitted on ${embedder.id}, so it used rules and terms.`;
    if (embedder.id === detectors().crisis.meaning.parts.embedder) {
      try {
        return await readWith(text, earlier, embedder);
      } catch (error) {
        notice = `The embedder failed, so the gate used rules and terms: ${messageOf(error)}`;
      }
    }
    return { ...(await readWith(text, earlier)), notice };
  }

  return async ({ text, earlier = [] }) => {
    const { crisis, emergency, ...source } = await read(text, earlier);
    const reading = { score: crisis.score, ...source };
    const readsCrisis = crisis.score >= settings().threshold;
    const readsEmergency = emergency.score >= emergencyThreshold;
    const message = plain(text);
    const before = leadIns(earlier).map(plain);

    const stated = hitsOf(crisisRules, message, before);
    if (stated.length > 0) {
      const by = readsCrisis ? "both" : "rule";
      return { kind: "crisis", by, cues: cuesOf(stated), ...reading };
    }
    // Ahead of the classifiers, which may hear distress in "he is not breathing" too.
    const urgent = hitsOf(emergencyRules, message, before);
    if (urgent[0]) {
      const by = readsEmergency ? "both" : "rule";
      const kind = urgent[0].rule as Emergency;
      return { kind: "emergency", by, emergency: kind, cues: cuesOf(urgent), ...reading };
    }
    return { ...byScores(crisis, emergency, settings()), ...reading };
  };
}
