import { useEffect, useEffectEvent, useState } from "react";
import useSWR from "swr";
import { followStream } from "../../../widget/src/shared/event-stream.js";
import {
  type AnyInput,
  type Endpoint,
  type Input,
  type RequestError,
  type Result,
  resultOf,
  send,
} from "../../../widget/src/shared/request.js";
import { refresh } from "./client.js";

type Reading = Extract<Endpoint, `GET ${string}`>;

export interface Query<T> {
  data: T | undefined;
  error: RequestError | undefined;
}

/** Reads a route, and keeps it fresh. With `null` as input, nothing is read yet. */
export function useApi<E extends Reading>(
  endpoint: E,
  input: Input<E> | null,
  { everyMs = 0 } = {},
): Query<Result<E>> {
  const read = async (): Promise<Result<E>> => resultOf<E>(await send(endpoint, input as AnyInput));
  const { data, error } = useSWR(input && [endpoint, input], read, { refreshInterval: everyMs });
  return { data, error };
}

export interface Paging {
  number: number;
  previous: (() => void) | undefined;
  next: (() => void) | undefined;
}

type Cursor = string | number;

/** Reads a list that takes `after` and gives `next`. A change of input starts from the top. */
export function usePaged<E extends Reading>(
  endpoint: E,
  input: Input<E>,
  options?: { everyMs?: number },
): Query<Result<E>> & { paging: Paging } {
  const list = JSON.stringify([endpoint, input]);
  const [place, setPlace] = useState({ list, cursors: [] as Cursor[] });
  const cursors = place.list === list ? place.cursors : [];
  const page = useApi(
    endpoint,
    { ...input, query: { ...input.query, after: cursors.at(-1) } },
    options,
  );
  const next = (page.data as { next?: Cursor | null } | undefined)?.next ?? null;
  const goTo = (wanted: Cursor[]) => () => setPlace({ list, cursors: wanted });
  const paging = {
    number: cursors.length + 1,
    previous: cursors.length > 0 ? goTo(cursors.slice(0, -1)) : undefined,
    next: next === null ? undefined : goTo([...cursors, next]),
  };
  return { ...page, paging };
}

export interface Action {
  /** Never rejects: it resolves with whether `work` succeeded. */
  run(work: () => unknown): Promise<boolean>;
  busy: boolean;
  error: Error | undefined;
}

/** Runs a change, and then loads again whatever is on the screen. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false, error: undefined });
  async function run(work: () => unknown): Promise<boolean> {
    setState({ busy: true, error: undefined });
    try {
      await work();
      setState({ busy: false, error: undefined });
      return true;
    } catch (error) {
      setState({ busy: false, error: error as Error });
      return false;
    } finally {
      void refresh();
    }
  }
  return { ...state, run };
}

/** Follows a route's server-sent events. It returns false while the connection is down. */
export function useStream<T>(
  endpoint: Reading,
  input: AnyInput | null,
  onData: (data: T) => void,
): boolean {
  const [connected, setConnected] = useState(true);
  const receive = useEffectEvent(onData);
  const wanted = input && JSON.stringify(input);
  useEffect(() => {
    if (wanted === null) return;
    const leaving = new AbortController();
    followStream<T>({
      open: (sending) => send(endpoint, JSON.parse(wanted), sending),
      signal: leaving.signal,
      onData: receive,
      onConnection: setConnected,
    }).catch(() => refresh());
    return () => leaving.abort();
  }, [endpoint, wanted]);
  return connected;
}
