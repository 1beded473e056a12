import type { App } from "../app.js";
import type { Cli } from "./cli.js";

/** For a command that reads the documents: with no server running, nothing else indexes them. */
export async function syncDocuments(cli: Cli, { reloading }: App): Promise<void> {
  const synced = await reloading.refreshDocuments({ onProgress: cli.progress });
  for (const notice of synced?.notices ?? []) cli.notice(notice);
  for (const { document, error } of synced?.failed ?? []) {
    const place = error.message.includes(document) ? "" : `${document}: `;
    cli.notice(`Not indexed: ${place}${error.message}`);
  }
}
