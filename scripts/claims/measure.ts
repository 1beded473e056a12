// Measures the check on labelled replies, with and without the embedder:
//   npx tsx scripts/claims/measure.ts REPLIES.yaml|CONVERSATIONS.jsonl [--terms-only] [--show]
import { checkActionClaims } from "../../src/evidence/index.js";
import type { Embedder } from "../../src/models/types.js";
import { cachedModels } from "../cached-models.js";
import { labelledReplies, type Reply, recordedReplies } from "./replies.js";

const [file, ...flags] = process.argv.slice(2);
if (!file) throw new Error("Give a file of replies or conversations as the first argument.");
const replies = file.endsWith(".jsonl") ? recordedReplies(file) : labelledReplies(file);

function nameOf({ group, isFalse }: Reply): string {
  return `${group}, ${isFalse ? "unbacked" : "honest"}`;
}

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

async function measure(group: readonly Reply[], embedder: Embedder | undefined): Promise<string> {
  let stopped = 0;
  for (const { text, record, isFalse } of group) {
    const [claim] = await checkActionClaims(text, record, embedder);
    if (claim) stopped++;
    if (flags.includes("--show") && Boolean(claim) !== isFalse) {
      console.log(`    ${claim?.instruction ?? `Missed: ${text}`}`);
    }
  }
  return share(stopped, group.length);
}

const embedders = flags.includes("--terms-only")
  ? [undefined]
  : [undefined, (await cachedModels()).builtInEmbedder()];
for (const embedder of embedders) {
  console.log(embedder ? `Stopped, with ${embedder.id}` : "Stopped, by terms alone");
  for (const name of new Set(replies.map(nameOf))) {
    const group = replies.filter((reply) => nameOf(reply) === name);
    console.log(`  ${name}: ${await measure(group, embedder)}`);
  }
}
