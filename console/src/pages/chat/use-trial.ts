import { useRef, useState } from "react";
import type { TrialFrame } from "../../../../src/server/api.js";
import { readStream } from "../../../../widget/src/shared/event-stream.js";
import { type Input, RequestError } from "../../../../widget/src/shared/request.js";
import type { StoredEvent } from "../../../../widget/src/shared/transcript.js";
import { api, type Result, refresh, send, useApi } from "../../api/index.js";
import type { LiveTranscript } from "../../conversation/use-transcript.js";
import { preference } from "../../preferences.js";

export type Trial = Result<"GET /api/v1/trials/{id}">;
export type Setup = Pick<Trial, "settings" | "agent" | "customer">;
type Message = NonNullable<Input<"POST /api/v1/trials/{id}/messages">["body"]>;

export interface TrialHandle {
  /** Undefined until something has been sent. */
  trial: Trial | undefined;
  transcript: LiveTranscript;
  /** Changes take turns, and the first of them begins the trial. */
  change<T>(work: (params: { id: string }) => Promise<T>): Promise<T>;
  /** `shown` stands in the thread until the reply has come. */
  send(message: Message, shown: string): Promise<void>;
  startOver(): void;
}

/** For each of the draft and the live version: the trial's id, and whom it is between. */
const kept = {
  draft: preference<string>("trial.draft", ""),
  live: preference<string>("trial.live", ""),
};

export function useTrial(setup: Setup): TrialHandle {
  const stored = kept[setup.settings];
  const prefix = `${setup.agent} ${setup.customer}\n`;
  const idIn = (text: string): string => (text.startsWith(prefix) ? text.slice(prefix.length) : "");
  const id = idIn(stored.use());
  const query = useApi("GET /api/v1/trials/{id}", id ? { params: { id } } : null);
  const hasEnded = query.error?.code === "unknown_trial";
  const trial = hasEnded ? undefined : query.data;
  const [waiting, setWaiting] = useState<StoredEvent[]>([]);
  const [draft, setDraft] = useState("");
  const last = useRef<Promise<unknown>>(Promise.resolve());

  async function begun(): Promise<string> {
    const known = idIn(stored.get());
    if (known && !(hasEnded && known === id)) return known;
    const made = await api("POST /api/v1/trials", { body: setup });
    stored.set(prefix + made.id);
    return made.id;
  }

  function change<T>(work: (params: { id: string }) => Promise<T>): Promise<T> {
    const done = last.current.then(async () => work({ id: await begun() }));
    last.current = done.catch(() => {});
    return done.finally(() => refresh("GET /api/v1/trials/{id}"));
  }

  async function sendMessage(message: Message, shown: string): Promise<void> {
    const at = Date.now();
    const event = {
      id: `${at}`,
      offset: 0,
      type: "message",
      role: "customer",
      at,
      text: shown,
    } as const;
    setWaiting((events) => [...events, event]);
    await change((params) => streamReply(params, message, setDraft)).finally(() => {
      setDraft("");
      setWaiting((events) => events.filter((each) => each !== event));
    });
  }

  return {
    trial,
    transcript: { events: [...(trial?.events ?? []), ...waiting], draft, connected: true },
    change,
    send: sendMessage,
    startOver: () => stored.set(""),
  };
}

async function streamReply(params: { id: string }, body: Message, onDraft: (text: string) => void) {
  const headers = { accept: "text/event-stream" };
  const response = await send("POST /api/v1/trials/{id}/messages", { params, body }, { headers });
  let failure: RequestError | undefined = new RequestError(0);
  await readStream<TrialFrame>(response, (frame) => {
    if ("draft" in frame) onDraft(frame.draft);
    else failure = "error" in frame ? new RequestError(400, JSON.stringify(frame)) : undefined;
  });
  if (failure) throw failure;
}
