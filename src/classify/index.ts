export type { Classifier, Input, Prediction } from "./classifier.js";
export { hashOf } from "./features.js";
export { FewShot } from "./few-shot.js";
export {
  crossValidate,
  type Example,
  type FitOptions,
  fitClassifier,
  type HeldOut,
} from "./fit.js";
export { fitNetwork, type NetworkOptions } from "./fit-network.js";
export { fitMultiLabel, type MultiLabelExample, probabilityOfEach } from "./multi-label.js";
export { loadNetwork, type Network, saveNetwork } from "./network.js";
export type { Mark } from "./vocabulary.js";
export { loadClassifier, saveClassifier } from "./weights-file.js";
