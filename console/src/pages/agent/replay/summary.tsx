import type { ReactNode } from "react";
import { Link } from "wouter";
import { Notice } from "../../../kit/index.js";
import { useReplayStrings } from "./strings.js";
import { type Replay, useReplay } from "./use-replay.js";

/** For the publish dialog. A replay of an earlier draft says nothing of this one. */
export function ReplaySummary({ onLeave }: { onLeave(): void }): ReactNode {
  const t = useReplayStrings();
  const { data } = useReplay();
  if (!data) return null;
  const replay = data.replay?.outdated ? null : data.replay;
  const link = (
    <Link href="/agent?tab=test" onClick={onLeave}>
      {replay ? t.see : t.start}
    </Link>
  );
  if (!replay) return <Notice action={link}>{t.notReplayed}</Notice>;
  const { counts, done, total, partial } = replay;
  const isClean = counts.action + counts.reply + counts.failed + partial === 0 && done === total;
  return (
    <Notice tone={isClean ? "good" : "warning"} action={link}>
      <Findings replay={replay} />
    </Notice>
  );
}

export function Findings({ replay }: { replay: Replay }): ReactNode {
  const t = useReplayStrings();
  const { state, counts, done, total, partial } = replay;
  if (state === "running") return t.progress(done, total);
  const remarks = [
    counts.action > 0 && t.ofWhichActions(counts.action),
    counts.failed > 0 && t.failed(counts.failed),
    state === "over_limit" && t.overLimit,
    done < total && t.unfinished(total - done),
    partial > 0 && t.partial(partial),
  ];
  return (
    <>
      <strong>{t.found(counts.action + counts.reply, done - counts.failed)}</strong>{" "}
      {remarks.filter(Boolean).join(" ")}
    </>
  );
}
