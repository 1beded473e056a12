import type { Writable } from "node:stream";
import type { OnProgress, Progress } from "../runtime.js";

/** Redraws one line on a terminal; elsewhere prints a line now and then, so that logs stay short. */
export function progressPrinter(stream: Writable & { isTTY?: boolean }): OnProgress {
  const intervalMs = stream.isTTY ? 200 : 5000;
  let lastShownAt = 0;
  return (progress) => {
    const finished = progress.done === progress.total;
    if (!finished && Date.now() - lastShownAt < intervalMs) return;
    lastShownAt = Date.now();
    const line = describe(progress);
    stream.write(stream.isTTY ? `\r\x1b[K${line}${finished ? "\n" : ""}` : `${line}\n`);
  };
}

function describe({ label, done, total, unit }: Progress): string {
  const amount = (count: number): string =>
    unit === "bytes" ? `${Math.round(count / 1e6)} MB` : count.toLocaleString("en");
  if (!total) return `${label}: ${amount(done)}`;
  return `${label}: ${amount(done)} of ${amount(total)} (${Math.floor((100 * done) / total)}%)`;
}
