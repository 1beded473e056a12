import type { Context } from "hono";
import { reportOf } from "../errors.js";
import type { Logger } from "../runtime.js";

/** Under the idle limits of common proxies. */
const KEEP_ALIVE_MS = 15_000;

export interface Frame {
  /** What the client sends back as Last-Event-ID. */
  id?: number;
  /** One line. */
  data: string;
}

/** The source must end soon after its signal aborts. */
export type OpenStream = (source: (signal: AbortSignal) => AsyncGenerator<Frame>) => Response;

export interface StreamRules {
  /** Throws if the caller may open no more. Returns what to call when this one has closed. */
  admit(): () => void;
  /** Asked at each keep-alive, so that a revoked key does not go on listening. */
  isStillAllowed(): Promise<boolean>;
}

/** The server-sent event streams of one server. */
export class Streams {
  readonly #open = new Set<AbortController>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  get count(): number {
    return this.#open.size;
  }

  /** Clients come back with Last-Event-ID, to this server or another. */
  closeAll(): void {
    for (const stream of this.#open) stream.abort();
  }

  /** A frame is asked for only when the last has been taken, so a slow client holds just one. */
  open(http: Context, rules: StreamRules, source: Parameters<OpenStream>[0]): Response {
    const headers = { "content-type": "text/event-stream", "x-accel-buffering": "no" };
    if (http.req.method === "HEAD") return http.body(null, 200, headers);
    const release = rules.admit();
    const closing = new AbortController();
    const frames = source(closing.signal);
    const close = (): void => closing.abort();
    let output: ReadableStreamDefaultController<Uint8Array> | undefined;
    const send = (text: string): void => output?.enqueue(Buffer.from(text));

    const keepAlive = setInterval(async () => {
      if (!(await rules.isStillAllowed().catch(() => false))) close();
      else if ((output?.desiredSize ?? 0) > 0) send(": keep-alive\n\n");
    }, KEEP_ALIVE_MS);

    closing.signal.addEventListener("abort", () => {
      clearInterval(keepAlive);
      this.#open.delete(closing);
      release();
      output?.close();
      output = undefined;
      frames.return(undefined).catch((error) => this.#warn(error));
    });
    this.#open.add(closing);

    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        output = controller;
        send("retry: 2000\n\n");
      },
      pull: async () => {
        const frame = await frames.next().catch((error) => this.#warn(error));
        if (!frame || frame.done) close();
        else send(textOf(frame.value));
      },
      cancel() {
        output = undefined;
        close();
      },
    });
    const gone = http.req.raw.signal;
    if (gone.aborted) close();
    else gone.addEventListener("abort", close);
    return http.body(body, 200, headers);
  }

  #warn(error: unknown): undefined {
    this.#log.warn({ code: reportOf(error).code }, "stream ended");
  }
}

function textOf({ id, data }: Frame): string {
  return `${id === undefined ? "" : `id: ${id}\n`}data: ${data}\n\n`;
}
