import type { ComponentType } from "react";
import type { Draft } from "./draft.js";
import { OldFigures } from "./old-figures.js";
import { ReplaySummary } from "./replay/index.js";
import { ScenariosBeforePublish } from "./scenarios/index.js";

/** What the publish dialog shows beneath the changes. `onLeave` closes it, for a link. */
export const PUBLISH_SECTIONS: ComponentType<{ draft: Draft; onLeave(): void }>[] = [
  OldFigures,
  ReplaySummary,
  ScenariosBeforePublish,
];
