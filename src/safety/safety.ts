import type { Models } from "../models/types.js";
import { shippedDetectors } from "./detectors.js";
import { createFilter } from "./filter.js";
import { createGate, statesCrisis } from "./gate.js";
import { helpFor } from "./help-lines.js";
import { plain } from "./plain.js";
import { ruleSet } from "./rules.js";
import type { SafetySettings } from "./settings.js";
import { createTexts } from "./texts.js";
import type { Safety } from "./types.js";

export interface SafetyDeps {
  models: Pick<Models, "builtInEmbedder">;
  settings: () => SafetySettings;
  /** An ISO 3166 code such as `US`, or an empty string where none is set. */
  region: () => string;
}

const misreadRules = ruleSet("misread");

export function createSafety({ models, settings, region }: SafetyDeps): Safety {
  return {
    gate: createGate({ models, settings, detectors: shippedDetectors }),
    statesCrisis,
    saysMisread: (text) => misreadRules(plain(text)).length > 0,
    ...createFilter(models, settings),
    ...createTexts((language) => helpFor(region(), settings(), language)),
  };
}
