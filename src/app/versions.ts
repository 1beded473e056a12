import type { z } from "zod";
import { checkToolsOf } from "../conversations/index.js";
import { createVersions, type Versions } from "../versions/index.js";
import type { Capabilities } from "./capabilities.js";
import { type Settings, settingsSchemas } from "./settings.js";

const SCHEMAS = new Map<string | undefined, z.ZodType>([
  ["rapport.yaml", settingsSchemas.rapport],
  ["agents", settingsSchemas.agent],
  ["teams", settingsSchemas.team],
]);

export function wireVersions(shared: Capabilities): Promise<Versions<Settings>> {
  return createVersions({
    ...shared,
    schemaOf: (file) => SCHEMAS.get(file.split("/")[0]),
    check: ({ agents }) => checkToolsOf(agents.values(), shared.toolbox),
  });
}
