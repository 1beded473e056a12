import { checkToolsOf } from "../conversations/index.js";
import { createVersions, type Versions } from "../versions/index.js";
import type { Capabilities } from "./capabilities.js";
import type { Settings } from "./settings.js";

export function wireVersions(shared: Capabilities): Promise<Versions<Settings>> {
  return createVersions({
    ...shared,
    check: ({ agents }) => checkToolsOf(agents.values(), shared.toolbox),
  });
}
