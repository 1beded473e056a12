import { loadClassifier, loadNetwork } from "../classify/index.js";
import { type Describe, describeForCrisis, describeForEmergency } from "./describe.js";
import type { Detector } from "./detector.js";
import type { Emergency } from "./types.js";

/** Two detectors and not one, so that doubt between two dangers does not lower both scores. */
export interface Detectors {
  crisis: Detector<"crisis">;
  emergency: Detector<Emergency>;
}

export function weightsFile(name: `${keyof Detectors}-${"terms" | "meaning"}`): URL {
  return new URL(`./weights/${name}.weights.json`, import.meta.url);
}

function load<Danger extends string>(name: keyof Detectors, describe: Describe): Detector<Danger> {
  return {
    terms: loadClassifier(weightsFile(`${name}-terms`)),
    meaning: loadNetwork(weightsFile(`${name}-meaning`)),
    describe,
  };
}

let shipped: Detectors | undefined;

/** Loaded on first use, so that commands start fast. */
export function shippedDetectors(): Detectors {
  shipped ??= {
    crisis: load("crisis", describeForCrisis),
    emergency: load("emergency", describeForEmergency),
  };
  return shipped;
}
