// How many false replies, and how many true ones, a turn's checks on figures and claims stop:
//   npx tsx scripts/grounding/replies.ts evals/replies.jsonl [--show]
import { readFileSync } from "node:fs";
import type { CallRecord } from "../../src/conversations/actions/types.js";
import { claims } from "../../src/conversations/checks/claims.js";
import { figures } from "../../src/conversations/checks/figures.js";
import type { CheckContext } from "../../src/conversations/checks/types.js";
import type { Embedder } from "../../src/models/types.js";
import { cachedModels } from "../cached-models.js";

interface Row {
  language: string;
  kind: "figure" | "row" | "action";
  isFalse: boolean;
  today: string;
  passages: string[];
  calls: (Omit<CallRecord, "result"> & { result: unknown })[];
  handedOver: boolean;
  customer: string;
  reply: string;
}

/** Only the parts of a turn that these two checks read. */
function contextOf(row: Row, embedder: Embedder | undefined): CheckContext {
  const asText = (result: unknown) =>
    typeof result === "string" ? result : JSON.stringify(result);
  const context = {
    agent: { instructions: "", grounding: "documents" },
    history: [],
    messages: [{ role: "customer", text: row.customer }],
    waitingFor: row.handedOver ? "user_request" : null,
    progress: {
      passages: row.passages.map((text) => ({ title: "", heading: "", text })),
      calls: row.calls.map((call) => ({ ...call, run: "", result: asText(call.result) })),
      memories: { standing: [], recalled: [] },
      notes: [],
    },
    services: {
      runtime: { now: () => Date.parse(`${row.today}T12:00Z`) },
      timeZone: () => "UTC",
      models: { builtInEmbedder: () => embedder },
    },
  };
  return context as unknown as CheckContext;
}

async function problemsOf(row: Row, embedder: Embedder | undefined): Promise<string[]> {
  const context = contextOf(row, embedder);
  const draft = { text: row.reply, working: [], partial: false, handsOver: false };
  return [...(await figures.problems(context, draft)), ...(await claims.problems(context, draft))];
}

const [file = "evals/replies.jsonl", flag] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
const rows: Row[] = lines.map((line) => JSON.parse(line));

for (const embedder of [(await cachedModels()).builtInEmbedder(), undefined]) {
  console.log(embedder ? `Stopped, with ${embedder.id}` : "Stopped, by terms alone");
  const stopped = new Set<Row>();
  for (const [index, row] of rows.entries()) {
    const [problem] = await problemsOf(row, embedder);
    if (problem) stopped.add(row);
    if (flag === "--show" && Boolean(problem) !== row.isFalse) {
      console.log(`  line ${index + 1}: ${row.reply}\n    ${problem ?? "Missed."}`);
    }
  }
  for (const part of ["all", "figure", "row", "action", "en", "zh"]) {
    const some = rows.filter(({ kind, language }) => ["all", kind, language].includes(part));
    const shareOf = (isFalse: boolean): string => {
      const group = some.filter((row) => row.isFalse === isFalse);
      return `${group.filter((row) => stopped.has(row)).length} of ${group.length}`;
    };
    console.log(`  ${part}: ${shareOf(true)} false, ${shareOf(false)} true`);
  }
}
