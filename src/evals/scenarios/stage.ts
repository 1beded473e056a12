import { withScratchApp } from "../../app/scratch.js";
import { requireKnownTools } from "../../app/tools.js";
import { storeOptionsOf } from "../../app/workspace.js";
import type { App, AppOptions } from "../../app.js";
import { reportOf } from "../../errors.js";
import { copyKnowledge } from "../../knowledge/index.js";
import { NotPerformedError } from "../../runs/index.js";
import { withExistingStore } from "../../store/keeping/index.js";
import type { Tool } from "../../tools/index.js";

/** The workspace on a temporary database, with a clock that can be moved and tools that stand in. */
export interface Stage {
  app: App;
  moveClockTo(time: number): void;
  /** By tool. They belong to the scenario that is being played. */
  answers: Record<string, unknown>;
  calls: string[];
}

export function withStage<T>(options: AppOptions, work: (stage: Stage) => Promise<T>): Promise<T> {
  let shift = 0;
  const runtime = { ...options.runtime, now: () => Date.now() + shift };
  return withScratchApp({ ...options, runtime }, async (app) => {
    requireKnownTools(app);
    const moveClockTo = (time: number): void => {
      shift = time - Date.now();
    };
    const stage: Stage = { app, moveClockTo, answers: {}, calls: [] };
    const { resolve } = app.toolbox;
    app.toolbox.resolve = async (names) =>
      (await resolve(names)).map((tool) => standIn(stage, tool));
    // A one-time code must not reach the address that a scenario makes up.
    app.mailer.send = async () => ({ rejected: [] });

    await borrowKnowledge(app);
    const { failed } = await app.knowledge.sync({ onProgress: options.onProgress });
    for (const { document, error } of failed) {
      options.onNotice?.(`Not indexed: ${document}: ${error.message}`);
    }
    await app.knowledge.embedAll({ onProgress: options.onProgress });
    return work(stage);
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

/** A test may read from the team's systems, but it never changes them. */
function standIn(stage: Stage, tool: Tool): Tool {
  return {
    ...tool,
    rate: Number.MAX_SAFE_INTEGER,
    async run(args, context) {
      stage.calls.push(tool.name);
      const data = stage.answers[tool.name];
      if (data !== undefined) return { text: JSON.stringify(data), data };
      if (tool.risk === "read") return tool.run(args, context);
      throw new NotPerformedError("no_stand_in", `A scenario never really calls ${tool.name}.`, {
        fix: "Give its answer under the scenario's `tools`.",
      });
    },
  };
}
