import { checkThenRewrite } from "../../brand/index.js";
import { RapportError } from "../../errors.js";
import type { Grounds } from "../../evidence/index.js";
import type { ChatModel, ChatRequest } from "../../models/types.js";
import { sentences } from "../../text/index.js";
import { useTools } from "../tools/use-tools.js";
import {
  checkSentences,
  checkWhole,
  describeFinding,
  groundsOf,
  inBrandWording,
  safeReply,
  type Verdict,
} from "./checks.js";
import { citedPassages, withoutCitations } from "./citations.js";
import { type Reply, say, type TurnContext } from "./context.js";
import { DraftStream } from "./drafts.js";
import type { Heard } from "./hear.js";
import { type Assignment, REWRITE, replyPrompt } from "./prompting.js";
import type { Recalled } from "./recall.js";

const NO_ANSWER = /\bNO[_ ]ANSWER\b|^\W*[Nn]o[_ ][Aa]nswer\W*$/;
/** Told to write NO_ANSWER, a model often says so in its own words, which have nothing to cite. */
const SAYS_NO_ANSWER =
  /\b(?:passages?|documents?|context)(?: provided| given)? (?:do|does)(?: not|n't) (?:contain|mention|say|provide|include|specify|answer)|(?:段落|资料|資料|文档|文檔)[中里裡]?[并並]?(?:没有|沒有|未)(?:提[到及供]|包含|[说說]明|相[关關])/i;
const MAX_REPLY_TOKENS = 600;

export type Composed =
  | { kind: "written"; reply: Reply }
  /** The model says that the passages do not answer the question. */
  | { kind: "no_answer" }
  /** There is no model, it failed, or it kept to figures that have no source. */
  | { kind: "unwritten" };

/** Has the chat model write the reply, and lets nothing through that fails a check. */
export async function compose(
  turn: TurnContext,
  heard: Heard,
  recalled: Recalled,
  assignment: Assignment,
): Promise<Composed> {
  const model = turn.models.chat();
  if (!model) return { kind: "unwritten" };
  const prompt = replyPrompt(turn, heard, recalled, assignment);
  const writer = new ReplyWriter(
    turn,
    model,
    prompt,
    groundsOf(turn, recalled, assignment.passages),
  );
  try {
    if (!heard.hasTools || assignment.task === "converse") {
      return await finish(turn, writer, await writer.draft(), assignment);
    }
    const used = await useTools(turn, model, { ...prompt, maxOutputTokens: MAX_REPLY_TOKENS });
    if (used.status === "waiting") return { kind: "written", reply: say(turn, "callAwaitsPerson") };
    if (used.status === "stopped") return { kind: "unwritten" };
    writer.learn(
      used.observations.filter(({ result }) => result.ok).map(({ result }) => result.text),
    );
    return await finish(turn, writer, used.text, assignment);
  } catch (error) {
    if (turn.signal.aborted || !(error instanceof RapportError)) throw error;
    writer.withdraw();
    turn.runtime.log.warn(
      { conversation: turn.conversation, code: error.code },
      "chat model failed",
    );
    turn.trace.note("compose", { decision: "the model failed", evidence: [error.message] });
    return { kind: "unwritten" };
  }
}

async function finish(
  turn: TurnContext,
  writer: ReplyWriter,
  draft: string,
  assignment: Assignment,
): Promise<Composed> {
  const result = await checkThenRewrite({
    draft,
    check: (written) => writer.check(written),
    rewrite: (written, verdict) => writer.rewrite(written, verdict),
    maxRewrites: 1,
  });
  if (!result.passed) return afterRefusal(turn, result.attempts.at(-1)?.verdict);
  const text = presentable(turn, result.text);
  if (declines(result.text) || !text) return { kind: "no_answer" };
  const passages = citedPassages(result.text, assignment.passages);
  const sourced = assignment.task !== "converse" && { passages };
  return { kind: "written", reply: { outcome: "answered", text, generated: true, ...sourced } };
}

/** An unsourced figure leaves the passage itself as a true answer; a broken rule leaves safe text. */
function afterRefusal(turn: TurnContext, verdict: Verdict | undefined): Composed {
  const onlyFigures = verdict?.findings.every(({ check }) => check === "grounding");
  return onlyFigures ? { kind: "unwritten" } : { kind: "written", reply: safeReply(turn) };
}

function declines(written: string): boolean {
  if (NO_ANSWER.test(written)) return true;
  const said = sentences(written);
  return said.length <= 2 && SAYS_NO_ANSWER.test(said[0]?.text ?? "") && !/\d/.test(written);
}

function presentable(turn: TurnContext, written: string): string {
  return inBrandWording(turn, withoutCitations(written));
}

type Prompt = Pick<ChatRequest, "system" | "messages">;

class ReplyWriter {
  readonly #turn: TurnContext;
  readonly #model: ChatModel;
  #prompt: Prompt;
  #grounds: Grounds;
  readonly #drafts: DraftStream | undefined;

  constructor(turn: TurnContext, model: ChatModel, prompt: Prompt, grounds: Grounds) {
    this.#turn = turn;
    this.#model = model;
    this.#prompt = prompt;
    this.#grounds = grounds;
    const { onDraft } = turn;
    this.#drafts = onDraft && new DraftStream((written) => this.#approve(written), onDraft);
  }

  draft(): Promise<string> {
    return this.#write("compose", "reply", this.#prompt);
  }

  /** What tools returned is a source like a passage, and a rewrite must see it too. */
  learn(results: string[]): void {
    this.#grounds = { ...this.#grounds, sources: [...this.#grounds.sources, ...results] };
    const told = results.map((text) => ({
      role: "user" as const,
      text: `A tool returned: ${text}`,
    }));
    this.#prompt = { ...this.#prompt, messages: [...this.#prompt.messages, ...told] };
  }

  rewrite(written: string, { findings }: Verdict): Promise<string> {
    const problems = findings.map(({ instruction }) => `- ${instruction}`).join("\n");
    return this.#write("rewrite", "reply.rewrite", {
      ...this.#prompt,
      messages: [
        ...this.#prompt.messages,
        { role: "assistant", text: written },
        { role: "user", text: this.#turn.prompt(REWRITE, { problems }) },
      ],
    });
  }

  async check(written: string): Promise<Verdict> {
    const declined = declines(written);
    const verdict = await this.#turn.trace.stage(
      "check",
      (): Verdict | Promise<Verdict> =>
        declined
          ? { passed: true, findings: [] }
          : checkWhole(this.#turn, presentable(this.#turn, written), this.#grounds),
      ({ passed, findings }) => ({
        decision: passed ? "passed" : "refused",
        evidence: findings.map(describeFinding),
      }),
    );
    if (declined || !verdict.passed) this.withdraw();
    return verdict;
  }

  withdraw(): void {
    this.#drafts?.withdraw();
  }

  #approve(written: string): string | undefined {
    if (declines(written)) return undefined;
    const text = presentable(this.#turn, written);
    return checkSentences(this.#turn, text, this.#grounds).passed ? text : undefined;
  }

  async #write(stage: string, purpose: string, prompt: Prompt): Promise<string> {
    const { trace, customer, signal } = this.#turn;
    const drafts = this.#drafts;
    const streaming = drafts && {
      onText: (delta: string) => drafts.push(delta),
      onReset: () => drafts.withdraw(),
    };
    const request = { ...prompt, ...streaming, purpose, signal, customerId: customer?.id };
    const { text, truncated } = await trace.stage(
      stage,
      (meter) => this.#model.generate({ ...request, meter, maxOutputTokens: MAX_REPLY_TOKENS }),
      (result) => ({
        decision: declines(result.text) ? "no answer in the passages" : result.model,
      }),
    );
    // A reply that hit the limit ends at its last whole sentence.
    return truncated ? text.slice(0, sentences(text).at(-2)?.end) : text;
  }
}
