import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import type { App } from "../../app.js";
import { reportOf } from "../../errors.js";
import type { Cli } from "../cli.js";
import { wholeNumber } from "../options.js";
import { DEFAULT_PORT, saveServedAddress } from "../served-address.js";

interface ServeFlags {
  host: string;
  port: number;
  jobs: boolean;
}

export function serveCommands(program: Command, cli: Cli): void {
  program
    .command("serve")
    .description("Serve the API, the console and the widget")
    .option("--port <n>", "0 takes any free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--host <address>", "0.0.0.0 to be reached from other machines", "127.0.0.1")
    .option("--no-jobs", "leave background jobs to `rapport worker`")
    .action((flags: ServeFlags) => untilStopped(cli, (app, stop) => serve(cli, app, flags, stop)));

  program
    .command("worker")
    .description("Run background jobs, and finish the turns of servers that died")
    .action(() => untilStopped(cli, work));
}

async function serve(cli: Cli, app: App, flags: ServeFlags, stop: AbortSignal): Promise<void> {
  const { startServer } = await import("../../server/index.js");
  const server = await startServer(app, flags);
  try {
    if (flags.jobs) app.startWorking();
    else startAnswering(app);
    const watching = [
      app.reloading.watch("settings", stop),
      app.reloading.watch("documents", stop),
      keepIntentsPrepared(app, stop),
    ];
    // A server may run on a folder that it cannot write.
    await saveServedAddress(app.dir, server.url).catch((error) =>
      app.runtime.log.warn(reportOf(error), "address not saved; set server.url for sign-in links"),
    );
    await announce(cli, app, server.url);
    if (!stop.aborted) await once(stop, "abort");
    await Promise.all([server.close(), ...watching]);
  } finally {
    await server.close();
  }
}

function startAnswering({ models, conversations }: App): void {
  models.start();
  conversations.delivery.start();
}

/** Fitting an agent's intents takes seconds, which its first customer would otherwise wait. */
async function keepIntentsPrepared(app: App, stop: AbortSignal): Promise<void> {
  const { models, settings, understanding, runtime } = app;
  let prepared: unknown[] = [];
  while (!stop.aborted) {
    const { agents } = settings();
    const inputs = [agents, models.embedder()?.id, models.builtInEmbedder()?.id];
    if (inputs.some((input, index) => input !== prepared[index])) {
      prepared = inputs;
      const fits = [...agents.values()].map(({ intents }) => understanding.prepare(intents));
      Promise.all(fits).catch((error) => runtime.log.warn(reportOf(error), "intents not prepared"));
    }
    await sleep(1000, undefined, { signal: stop }).catch(() => {});
  }
}

async function work(app: App, stop: AbortSignal): Promise<void> {
  app.startWorking();
  app.runtime.log.info({}, "working");
  await app.reloading.watch("settings", stop);
}

async function announce(cli: Cli, app: App, url: string): Promise<void> {
  const admin = await app.access.people.firstAdmin();
  const link =
    admin && (await app.access.sessions.link(admin.id, app.settings().server.url ?? url));
  cli.print(`Rapport is listening on ${url}`);
  if (link) cli.print(`Sign in within 30 minutes: ${link.url}`);
  if (await app.reloading.isPublished()) {
    cli.notice(
      "The settings come from the database: an edit to a file takes effect with `rapport apply`.",
    );
  }
}

/** A second signal ends the process at once, which loses nothing that was acknowledged. */
async function untilStopped(
  cli: Cli,
  run: (app: App, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const { pino } = await import("pino");
  const level = process.env.RAPPORT_LOG === "debug" ? "debug" : "info";
  const log = pino(
    { level, formatters: { level: (label) => ({ level: label }) } },
    cli.terminal.stderr,
  );
  const asJson = { onNotice: (text: string) => log.info({}, text), onProgress: undefined };
  const app = await cli.app({ runtime: { log }, ...(!cli.terminal.stderr.isTTY && asJson) });
  const { requireKnownTools } = await import("../../app/tools.js");
  requireKnownTools(app);

  const stopping = new AbortController();
  const stop = (): void => {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    stopping.abort();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    await run(app, stopping.signal);
  } finally {
    stop();
    cli.leaveJobs();
  }
}
