import type { Command } from "commander";
import { stringify } from "yaml";
import { withScratchApp } from "../../app/scratch.js";
import type { App } from "../../app.js";
import { evaluateCrisis } from "../../evals/crisis.js";
import { evaluateEmotion } from "../../evals/emotion.js";
import { evaluateIntents } from "../../evals/intents.js";
import { evaluateKnowledge } from "../../evals/knowledge.js";
import { evaluateRecall } from "../../evals/memory.js";
import { evaluateWrites } from "../../evals/memory-writes.js";
import { evaluateReviews } from "../../evals/reviews.js";
import type { OnProgress } from "../../runtime.js";
import type { Cli } from "../cli.js";
import { dialogueEvalCommand } from "./dialogue-eval.js";
import { taskEvalCommand } from "./task-eval.js";

interface Eval {
  usage: string;
  description: string;
  /** The setting that a suggested threshold is for. */
  setting?: string;
  run(app: App, path: string, onProgress: OnProgress): Promise<object>;
}

const EVALS: Eval[] = [
  {
    usage: "knowledge <folder>",
    description: "Search and answerability, on docs.jsonl and questions.jsonl",
    setting: "knowledge.threshold",
    run: ({ knowledge }, path, onProgress) => evaluateKnowledge(knowledge, path, { onProgress }),
  },
  {
    usage: "intents <folder>",
    description: "Intents, on examples.jsonl and test.jsonl",
    setting: "understanding.intentThreshold",
    run: ({ understanding, settings }, path, onProgress) => {
      const threshold = settings().understanding.intentThreshold;
      return evaluateIntents({ understanding, path, threshold, onProgress });
    },
  },
  {
    usage: "crisis <file>",
    description: "The gate, on {text, crisis} a line",
    setting: "safety.threshold",
    run: ({ safety }, path, onProgress) => evaluateCrisis(safety, path, { onProgress }),
  },
  {
    usage: "emotion <file>",
    description: "Emotions, on {text, emotion} a line",
    run: ({ understanding }, path, onProgress) =>
      evaluateEmotion({ understanding, path, onProgress }),
  },
  {
    usage: "memory <folder>",
    description: "Recall, on turns.jsonl and questions.jsonl",
    run: evaluateRecall,
  },
  {
    usage: "memory-writes <file>",
    description: "What memory stores, on {say, keep, gone} a line",
    run: evaluateWrites,
  },
  { usage: "reviews <file>", description: "Stars, on {text, stars} a line", run: evaluateReviews },
];

export function evalCommands(program: Command, cli: Cli): void {
  const group = program
    .command("eval")
    .description("Score labelled files with this workspace's settings, on a temporary database");
  taskEvalCommand(group, cli);
  dialogueEvalCommand(group, cli);
  for (const { usage, description, setting, run } of EVALS) {
    group
      .command(usage)
      .description(description)
      .option("--json", "print the figures as JSON")
      .action(async (path: string, { json }: { json?: true }) => {
        const figures = await withScratchApp(cli.appOptions(), async (app) => {
          await app.models.ready();
          return run(app, path, cli.progress);
        });
        if (json) cli.printJson(figures);
        else cli.print(stringify(figures).trimEnd());
        if ("suggested" in figures && figures.suggested) {
          cli.notice(`To use the suggested threshold, set ${setting} in rapport.yaml.`);
        }
      });
  }
}
