import type { Command } from "commander";
import { changesWords, type Piece, pieceNamed, readCopy } from "../../campaigns/index.js";
import { pageTextOf } from "../../evidence/index.js";
import { readDocumentFile } from "../../files/index.js";
import type { Cli } from "../cli.js";
import { printPiece, reportTroubles } from "./campaign-output.js";

export const BY = "command line";

/** Adds the commands that change a written piece, and the one that drafts the voice. */
export function campaignChangeCommands(group: Command, cli: Cli): void {
  async function show(piece: Piece): Promise<void> {
    await printPiece(cli, piece);
    reportTroubles(cli, [piece]);
  }

  group
    .command("edit <campaign> <piece> <file>")
    .description("Replace a piece's words with those in a YAML file, and check it again")
    .action(async (id: string, name: string, file: string) => {
      const { campaigns } = await cli.app();
      const { copy, revision: shown } = await readCopy(file);
      const { revisions } = pieceNamed((await campaigns.get(id)).pieces, name);
      // One file is often mended and sent several times, which is no conflict with itself.
      const isOwn = revisions
        .slice(shown)
        .filter(changesWords)
        .every(({ by, instruction }) => by === BY && instruction === undefined);
      const revision = isOwn ? revisions.length : shown;
      await show(await campaigns.edit(id, name, { copy, by: BY, revision }));
    });

  group
    .command("revise <campaign> <piece> <instruction>")
    .description('Have a piece rewritten by an instruction, such as "shorter"')
    .option("--revision <number>", "the revision that you read", Number)
    .action(async (id: string, name: string, instruction: string, flags: { revision?: number }) => {
      const { campaigns } = await cli.app();
      await show(await campaigns.revise(id, name, { ...flags, instruction, by: BY }));
    });

  group
    .command("accept <campaign> <piece> <claims...>")
    .description("Let unsupported claims stand on your word, by the ids that `show` prints")
    .requiredOption("--by <name>", "your name, which is recorded")
    .action(async (id: string, name: string, claims: string[], { by }: { by: string }) => {
      await show(await (await cli.app()).campaigns.accept(id, name, { claims, by }));
    });

  group
    .command("check <campaign> <piece>")
    .description("Check a piece again, and have the model read the claims that are still unread")
    .action(async (id: string, name: string) => {
      await show(await (await cli.app()).campaigns.check(id, name));
    });

  group
    .command("voice <files...>")
    .description("Draft the brand's voice from texts that it has written, as YAML for brand.yaml")
    .action(async (files: string[]) => {
      const documents = await Promise.all(files.map((file) => readDocumentFile(file)));
      const samples = documents.map((document) => pageTextOf("", document).text);
      const { voice, traits } = await (await cli.app()).campaigns.proposeVoice(samples);
      const { stringify } = await import("yaml");
      for (const { trait, quote } of traits) {
        cli.print(`# ${trait}: "${quote}"`.replace(/\s+/g, " "));
      }
      cli.print(stringify({ voice }), { end: "" });
    });
}
