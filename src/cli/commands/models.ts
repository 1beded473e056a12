import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { createLocalModels, type LocalModels } from "../../models/local/index.js";
import type { Cli } from "../cli.js";

export function modelsCommands(program: Command, cli: Cli): void {
  program
    .command("models")
    .description("the models that run on this machine")
    .command("pull")
    .description("fetch the local models now, into the cache that all your workspaces share")
    .action(async () => {
      const inWorkspace = existsSync(join(cli.dir, "rapport.yaml"));
      const models = inWorkspace ? (await cli.app()).models : builtInModels(cli);
      const pulled = await models.pull();
      for (const { job, model, folder } of pulled) cli.print(`${job}: ${model}\n  ${folder}`);
      if (pulled.length === 0) cli.notice("This workspace uses no local model.");
    });
}

function builtInModels(cli: Cli): LocalModels {
  return createLocalModels({
    embedding: { provider: "local" },
    rerank: { provider: "local" },
    env: process.env,
    onProgress: cli.progress,
    onNotice: (text) => cli.notice(text),
  });
}
