import type { Models } from "../models/types.js";
import { shippedDetectors } from "./detectors.js";
import { createFilter } from "./filter.js";
import { createGate, statesCrisis } from "./gate.js";
import { helpFor } from "./help-lines.js";
import { saysMisread, withoutProtest } from "./misread.js";
import type { SafetySettings } from "./settings.js";
import { createTexts } from "./texts.js";
import type { Safety } from "./types.js";

export interface SafetyDeps {
  models: Pick<Models, "builtInEmbedder">;
  settings: () => SafetySettings;
  /** An ISO 3166 code such as `US`, or an empty string where none is set. */
  region: () => string;
}

export function createSafety({ models, settings, region }: SafetyDeps): Safety {
  return {
    gate: createGate({ models, settings, detectors: shippedDetectors }),
    statesCrisis,
    saysMisread,
    withoutProtest,
    ...createFilter(models, settings),
    ...createTexts((language) => helpFor(region(), settings(), language)),
  };
}
