import type { App } from "../src/app.js";

/** Sets values in the draft. A path is written with dots, as `tools.policies.refund.approval`. */
export async function editDraft(
  { versions }: App,
  values: Record<string, unknown>,
  file = "agents/default.yaml",
) {
  const { revision } = await versions.draft();
  const edits = Object.entries(values).map(([path, value]) => ({
    file,
    path: path.split("."),
    value,
  }));
  await versions.edit({ revision, edits }, "Ana");
}
