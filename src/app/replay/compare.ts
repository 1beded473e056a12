import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { GivenFile } from "../../attachments/index.js";
import type { ConversationInfo, RecordedMessage, RecordedStep } from "../../conversations/index.js";
import type { WorkspaceFiles } from "../../workspace/index.js";
import type { Capabilities } from "../capabilities.js";
import type { Conversing } from "../conversations.js";
import { onStage, type StageOptions, settingsOf } from "../stage/index.js";
import { differencesBetween, judged, repeatedIn } from "./differences.js";
import { RecordedTools } from "./recorded-tools.js";
import { SharedAnswers } from "./shared-answers.js";
import { Side } from "./side.js";
import type { Comparison, ReplayedTurn } from "./types.js";

export type ReplayHost = Capabilities & Conversing;

export interface Comparing {
  conversation: ConversationInfo;
  live: WorkspaceFiles;
  draft: WorkspaceFiles;
  /** Asked before each step. It throws to end the work. */
  requireWanted(): Promise<void>;
}

interface Replaying extends Comparing {
  host: ReplayHost;
  steps: RecordedStep[];
  tools: RecordedTools;
  answers: SharedAnswers;
}

/**
 * Plays a conversation under the live settings and under the draft, and compares those two. The
 * recording itself is no baseline, because documents and memory have changed since it was made.
 */
export async function compare(host: ReplayHost, comparing: Comparing): Promise<Comparison> {
  const steps = await host.conversations.history.recording(comparing.conversation);
  const [tools, answers] = [new RecordedTools(steps), new SharedAnswers()];
  const replaying = { ...comparing, host, steps, tools, answers };

  const first = await playBoth(replaying);
  let turns = first;
  if (first.some(({ differs }) => differs.length > 0)) {
    answers.forgetUnshared();
    turns = repeatedIn(first, await playBoth(replaying));
  }
  return {
    ...judged(turns),
    unplayed: steps.filter(({ message }) => message).length - first.length,
    strayed: hasStrayed(steps, first),
    unrecorded: [...tools.unrecorded],
  };
}

function playBoth(replaying: Replaying): Promise<ReplayedTurn[]> {
  return onSide(replaying, replaying.live, (live) =>
    onSide(replaying, replaying.draft, (draft) => playInStep(replaying, live, draft)),
  );
}

async function playInStep(replaying: Replaying, live: Side, draft: Side): Promise<ReplayedTurn[]> {
  const { host, steps, tools, answers, requireWanted } = replaying;
  const turns: ReplayedTurn[] = [];
  for (const [index, step] of steps.entries()) {
    // A stage never waits for a disk, so it would keep real customers waiting.
    await yieldToOthers();
    await requireWanted();
    const { at, message, email } = step;
    const files = message ? await filesOf(host, message) : [];
    const play = async (side: Side) => {
      const { stage } = side;
      stage.moveClockTo(at);
      stage.calls = [];
      stage.standIn = tools.standInAt(index, stage);
      await side.playStaff(step);
      return message && side.answer({ ...message, text: wordsOf(message, files) }, files, email);
    };
    const [was, would] = [await play(live), await play(draft)];
    if (answers.failure) throw answers.failure;
    if (!message || !was || !would) continue;

    const before = turns.at(-1)?.live.reply ?? "";
    const differs = differencesBetween(was, would, at);
    turns.push({ step: index, at, before, said: message.text, live: was, draft: would, differs });
    // What the customer wrote next may answer a question that only one side has asked.
    if (was.question !== would.question) break;
  }
  return turns;
}

function onSide<T>(
  { host, conversation, steps, answers }: Replaying,
  files: WorkspaceFiles,
  work: (side: Side) => Promise<T>,
): Promise<T> {
  const { customer, agent, startedAt } = conversation;
  const { chat, reasoning } = settingsOf(host, files).models;
  const options: StageOptions = {
    files,
    models: (models) => answers.sharing(models, [chat, reasoning]),
    earlierCalls: (which) =>
      host.runs.totals.counted(host.store.db, { ...which, customer, until: steps[0]?.at }),
  };
  return onStage(host, options, async (stage) => {
    const { customers, conversations } = stage.app;
    stage.moveClockTo(steps[0]?.at ?? startedAt);
    const double = await customers.ensure(customer.externalId);
    await customers.setProfile(double, await host.customers.profile(customer));
    return work(new Side(stage, await conversations.history.open(double, agent)));
  });
}

/** A file that has been deleted since is left out. */
async function filesOf(
  { attachments }: ReplayHost,
  { files }: RecordedMessage,
): Promise<GivenFile[]> {
  const given: GivenFile[] = [];
  for (const file of files.filter(({ kind }) => kind !== "voice")) {
    const bytes = await attachments.bytesOf(file);
    if (bytes) given.push({ name: file.name, bytes });
  }
  return given;
}

/** A sticker, or a file that is gone, leaves a message with nothing in it. */
function wordsOf({ text }: RecordedMessage, files: GivenFile[]): string {
  return text === "" && files.length === 0 ? "…" : text;
}

function hasStrayed(steps: RecordedStep[], turns: ReplayedTurn[]): boolean {
  const reached = new Set(turns.flatMap(({ live }) => live.actions.map(({ tool }) => tool)));
  return steps
    .slice(0, (turns.at(-1)?.step ?? 0) + 1)
    .flatMap(({ calls, trace }) => [
      ...calls.flatMap(({ tool, writes }) => (writes ? tool : [])),
      ...trace.flatMap(({ decided }) =>
        decided?.code === "tool" && decided.status === "waiting" ? decided.tool : [],
      ),
    ])
    .some((tool) => !reached.has(tool));
}
