import { loadClassifier } from "../classify/index.js";
import { describeForCrisis, describeForEmergency } from "./describe.js";
import type { Detector } from "./risk.js";
import type { Emergency } from "./types.js";

/** Two classifiers and not one, so that doubt between two dangers does not lower both scores. */
export interface Detectors {
  crisis: Detector<"crisis">;
  emergency: Detector<Emergency>;
}

export const weightsFiles = {
  crisis: new URL("./crisis.weights.json", import.meta.url),
  emergency: new URL("./emergency.weights.json", import.meta.url),
};

let shipped: Detectors | undefined;

/** Loaded on first use, so that commands start fast. */
export function shippedDetectors(): Detectors {
  shipped ??= {
    crisis: { classifier: loadClassifier(weightsFiles.crisis), describe: describeForCrisis },
    emergency: {
      classifier: loadClassifier(weightsFiles.emergency),
      describe: describeForEmergency,
    },
  };
  return shipped;
}
