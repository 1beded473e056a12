import "./scenarios.css";

export { ScenariosBeforePublish } from "./publish-section.js";
export { SaveAsScenario } from "./save-as-scenario.js";
export { ScenariosTab } from "./scenarios-tab.js";
export { useUnmetInWords } from "./unmet-in-words.js";
