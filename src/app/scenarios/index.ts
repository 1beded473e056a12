import { InputError } from "../../errors.js";
import type { Versions } from "../../versions/index.js";
import type { Capabilities } from "../capabilities.js";
import type { Conversing } from "../conversations.js";
import type { Settings } from "../settings.js";
import { Batches } from "./batches.js";
import { asPublishFailure, holdsPublishing } from "./compare.js";
import { Library } from "./library.js";

export interface Scenarios {
  library: Library;
  batches: Batches;
}

export function wireScenarios(
  host: Capabilities & Conversing,
  versions: Versions<Settings>,
): Scenarios {
  const library = new Library(host);
  const batches = new Batches({
    ...host,
    library,
    async filesOf(settings) {
      if (settings === "live") return (await versions.live()).files;
      const { files, problem } = await versions.draft();
      if (problem) throw new InputError("draft_broken", problem.message);
      return files;
    },
  });
  versions.beforePublish(async ({ signal }) => {
    if ((await library.all()).length === 0) return [];
    return (await batches.onDraft(signal)).filter(holdsPublishing).map(asPublishFailure);
  });
  return { library, batches };
}
