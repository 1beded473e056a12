import { type Attachment, FILE_LIMITS, type RefusalCause } from "../../attachments/index.js";
import { hasOnlyFiles } from "../context.js";
import { askToConfirm } from "../moves/accept.js";
import { doesAny } from "../reading/message-kind.js";
import type { PhraseName } from "../reply/phrases.js";
import { answer, question, type Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";

const REFUSALS: Record<RefusalCause, PhraseName> = {
  too_large: "fileTooLarge",
  too_many_pixels: "fileTooManyPixels",
  type: "fileWrongType",
  heic: "fileIsHeic",
  video: "fileIsVideo",
  unreadable: "fileUnreadable",
  too_many: "fileTooMany",
  allowance: "fileOverAllowance",
  not_fetched: "fileNotFetched",
};

const LIMITS = Object.fromEntries(Object.entries(FILE_LIMITS).map(([key, n]) => [key, String(n)]));

/** What became of the files in this turn's messages. Code says it, whoever leads. */
export function remarksOnFiles(scene: Scene, led: Spoken | undefined): Spoken | undefined {
  const { unread, phrases, progress } = scene;
  const refused = unread.flatMap((said) => said.refused ?? []);
  const wasSeen = progress.showsPhotos && led?.generated;
  const kept = unread
    .flatMap((said) => said.files ?? [])
    .filter(({ kind }) => kind === "document" || (kind === "photo" && !wasSeen));
  const isUnheard = unread.some(
    ({ files, spoken }) => !spoken && files?.some(({ kind }) => kind === "voice"),
  );
  const isUnexplained = hasOnlyFiles(scene) && !led && !progress.awaiting && !scene.waitingFor;
  const text = phrases.join(
    kept.length > 0 ? phrases.say(phraseForKept(kept)) : "",
    ...refused.map(({ name, because }) =>
      phrases.say(REFUSALS[because], { ...LIMITS, file: `“${name}”` }),
    ),
    isUnheard ? phrases.say("voiceNotHeard") : "",
    isUnexplained && kept.length > 0 && !isUnheard ? phrases.say("fileNeedsWords") : "",
  );
  return text ? { ...answer(text), echoes: refused.map(({ name }) => name) } : undefined;
}

function phraseForKept(files: Attachment[]): PhraseName {
  const isOne = files.length === 1;
  if (files.every(({ kind }) => kind === "photo")) return isOne ? "photoKept" : "photosKept";
  return isOne ? "fileKept" : "filesKept";
}

/** A file answers no question, and a request for a file outlasts a "one moment". */
export function questionLeftOpen(scene: Scene): Spoken | undefined {
  const { progress, reading, history, unread } = scene;
  const { awaiting } = progress;
  if (!awaiting || progress.acted || progress.flowMoved) return undefined;
  if (awaiting.kind === "file") {
    const movesOn = doesAny(reading.acts, ["no", "corrects", "requests"]);
    const hasSent = unread.some(({ files }) => files?.some(({ kind }) => kind !== "voice"));
    // A flow brings its own question back.
    return awaiting.call && !movesOn && !hasSent ? question(awaiting.ask, awaiting) : undefined;
  }
  if (!hasOnlyFiles(scene)) return undefined;
  if (awaiting.kind === "calls") return askToConfirm(scene, awaiting.requests);
  if (awaiting.kind === "flow" && awaiting.about === "next") return undefined;
  const asked = history.findLast(({ role }) => role === "agent")?.text ?? "";
  const remark = remarksOnFiles(scene, undefined)?.text;
  // After an earlier file, the last reply opens with the same remark as this one.
  const again = asked.split("\n\n").filter((paragraph) => paragraph !== remark);
  return question(again.join("\n\n"), awaiting);
}
