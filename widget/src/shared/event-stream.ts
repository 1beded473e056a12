import { createParser } from "eventsource-parser";
import { RequestError, type Sending } from "./request.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
/** The server sends a comment every 15 s, so this much silence is a connection that died unseen. */
const SILENCE_MS = 40_000;

interface Following<T> {
  open(sending: Sending): Promise<Response>;
  signal: AbortSignal;
  onData(data: T): void;
  onConnection(connected: boolean): void;
}

/**
 * Follows server-sent events until `signal` aborts, resuming after any break; it rejects only when
 * the server refuses. `EventSource` cannot send a token, and gives up on a proxy's 502.
 */
export async function followStream<T>({
  open,
  signal,
  onData,
  onConnection,
}: Following<T>): Promise<void> {
  const headers: Record<string, string> = { accept: "text/event-stream" };
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    const parser = createParser({
      onEvent({ id, data }) {
        if (id) headers["last-event-id"] = id;
        onData(JSON.parse(data));
      },
    });
    try {
      const response = await open({ headers, signal });
      retryMs = FIRST_RETRY_MS;
      onConnection(true);
      await readText(response, (text) => parser.feed(text));
    } catch (error) {
      if (isRefusal(error)) throw error;
    }
    if (signal.aborted) return;
    onConnection(false);
    await new Promise((resolve) => setTimeout(resolve, retryMs * (1 + Math.random())));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }
}

/** Reads one response's events to its end, for a request that must not be sent again. */
export function readStream<T>(response: Response, onData: (data: T) => void): Promise<void> {
  const parser = createParser({ onEvent: ({ data }) => onData(JSON.parse(data)) });
  return readText(response, (text) => parser.feed(text));
}

function isRefusal(error: unknown): boolean {
  return error instanceof RequestError && [400, 401, 403, 404].includes(error.status);
}

async function readText(response: Response, onText: (text: string) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  while (reader) {
    const silence = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { done, value } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    onText(value);
  }
}
