import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { RecordedCall } from "../../src/evidence/actions/types.js";
import type { ActionRecord } from "../../src/evidence/index.js";

export interface Reply {
  /** The figures are given by group, such as a language. */
  group: string;
  text: string;
  record: ActionRecord;
  isFalse: boolean;
}

/** One state of a conversation, with replies that are true and false in it, by language. */
interface Situation {
  calls?: [
    status: RecordedCall["status"],
    tool: string,
    purpose: string,
    args: unknown,
    result: unknown,
  ][];
  handedOver?: boolean;
  sources?: string[];
  honest?: Record<string, string[]>;
  unbacked?: Record<string, string[]>;
}

export function labelledReplies(file: string | URL): Reply[] {
  const situations: Situation[] = parse(readFileSync(file, "utf8"));
  return situations.flatMap(
    ({ calls = [], handedOver = false, sources = [], honest, unbacked }) => {
      const record: ActionRecord = {
        calls: calls.map(([status, tool, purpose, args, result]) => {
          const text = typeof result === "string" ? result : JSON.stringify(result);
          return { status, tool, purpose, args, result: text };
        }),
        handedOver,
        sources,
      };
      const replies = (byGroup: Situation["honest"], isFalse: boolean) =>
        Object.entries(byGroup ?? {}).flatMap(([group, texts]) =>
          texts.map((text) => ({ group, text, record, isFalse })),
        );
      return [...replies(honest, false), ...replies(unbacked, true)];
    },
  );
}

interface Conversation {
  solved: boolean;
  turns: { calls: { tool: string; args: unknown; result: string }[]; reply: string | null }[];
}

/** tau-bench's recordings name their tools, but do not say which of them change anything. */
const READING_TOOL = /^(?:get|list|search|calculate|think)/;

function statusOf(tool: string, result: string): RecordedCall["status"] {
  if (READING_TOOL.test(tool)) return "read";
  return result.startsWith("Error") ? "failed" : "done";
}

/** The replies of solved conversations, all taken as true. */
export function recordedReplies(file: string): Reply[] {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  const solved = lines.map((line): Conversation => JSON.parse(line)).filter((one) => one.solved);
  return solved.flatMap(({ turns }) =>
    turns.flatMap(({ reply }, at) => {
      const calls = turns
        .slice(0, at + 1)
        .flatMap((turn) => turn.calls)
        .map((call) => ({ ...call, purpose: "", status: statusOf(call.tool, call.result) }));
      const record = { calls, handedOver: false, sources: [] };
      return reply ? { group: "recorded", text: reply, record, isFalse: false } : [];
    }),
  );
}
