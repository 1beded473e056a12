import type { ComponentType } from "react";
import type { Draft } from "./draft.js";

/** What the publish dialog shows beneath the changes. */
export const PUBLISH_SECTIONS: ComponentType<{ draft: Draft }>[] = [];
