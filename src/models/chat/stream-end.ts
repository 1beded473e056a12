const FINISHED = /"finish_reason":\s*"/;
const DONE = /^data: ?\[DONE\]\s*$/m;
const STOP = '\n\ndata: {"choices":[{"delta":{},"finish_reason":"stop"}]}\n\n';
/** More than either mark, so that one that straddles two chunks is seen. */
const TAIL = 64;

/**
 * Some servers close a whole answer with `[DONE]` alone. The AI SDK hides that mark and takes the
 * stream for one that was cut, so it is given the finish reason that it looks for.
 */
export function withFinishReason(response: Response): Response {
  let tail = "";
  let finished = false;
  const watcher = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      tail = tail.slice(-TAIL) + Buffer.from(chunk).toString("latin1");
      finished ||= FINISHED.test(tail);
      output.enqueue(chunk);
    },
    flush(output) {
      if (!finished && DONE.test(tail)) output.enqueue(Buffer.from(STOP));
    },
  });
  return new Response(response.body?.pipeThrough(watcher), response);
}
