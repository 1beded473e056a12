import { existsSync } from "node:fs";
import { posix } from "node:path";
import { structuredPatch } from "diff";
import { z } from "zod";
import { decodeText, readFileBytes } from "../../files/index.js";
import type { FileChange, Observation } from "../types.js";
import { confine, pathSchema } from "./confine.js";

/** Past this many changed lines, a diff says less than the new text does. */
const MOST_EDITS = 2000;

export const writeSchema = z.strictObject({ path: pathSchema, text: z.string().max(1_000_000) });

/** What writing the text would change in the folder as it now is. */
export async function changeOf(
  folder: string,
  { path, text }: z.infer<typeof writeSchema>,
): Promise<FileChange> {
  const file = await confine(folder, path);
  if (!existsSync(file)) return { path, text, replaces: false };
  // What cannot be read as text can still be replaced.
  const before = await readFileBytes(file)
    .then((bytes) => decodeText(bytes, { name: path }))
    .catch(() => undefined);
  const options = { context: 3, maxEditLength: MOST_EDITS };
  const patch = before && structuredPatch(path, path, before.text, text, "", "", options);
  const hunks = patch?.hunks.map(({ lines }) => lines.filter((line) => !line.startsWith("\\")));
  return {
    path,
    text,
    replaces: true,
    diff: hunks?.map((lines) => lines.join("\n")).join("\n…\n"),
  };
}

/** The file that a call of `write_file` wrote, if that is what was observed. */
export function writtenBy({
  tool,
  args,
  result,
}: Observation): Omit<FileChange, "replaces"> | undefined {
  const written = tool === "write_file" && result.ok ? writeSchema.safeParse(args).data : undefined;
  const { diff } = (result.data ?? {}) as Pick<FileChange, "diff">;
  return written && { path: posix.normalize(written.path), text: written.text, diff };
}
