import { withScratchApp } from "../../app/scratch.js";
import type { StageHost } from "../../app/stage/index.js";
import { storeOptionsOf } from "../../app/workspace.js";
import type { App, AppOptions } from "../../app.js";
import { reportOf } from "../../errors.js";
import { copyKnowledge } from "../../knowledge/index.js";
import { withExistingStore } from "../../store/maintenance/index.js";
import type { WorkspaceFiles } from "../../workspace/index.js";

/** The folder's documents are indexed in a temporary database, so the team's own is untouched. */
export function withStageHost<T>(
  options: AppOptions,
  work: (host: StageHost, files: WorkspaceFiles) => Promise<T>,
): Promise<T> {
  return withScratchApp(options, async (app) => {
    await borrowKnowledge(app);
    const { failed } = await app.knowledge.sync({ onProgress: options.onProgress });
    for (const { document, error } of failed) {
      options.onNotice?.(`Not indexed: ${document}: ${error.message}`);
    }
    await app.knowledge.embedAll({ onProgress: options.onProgress });
    return work(app, await app.workspace.readFiles());
  });
}

/** Pinned answers and uploads are in the team's database alone. No customer is copied. */
async function borrowKnowledge({ workspace, runtime, store }: App): Promise<void> {
  try {
    await withExistingStore(storeOptionsOf(workspace, runtime), (own) =>
      own.db.transaction().execute((snapshot) => store.write((tx) => copyKnowledge(snapshot, tx))),
    );
  } catch (error) {
    if (reportOf(error).code !== "no_data") throw error;
  }
}
