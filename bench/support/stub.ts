import { fork } from "node:child_process";
import { once } from "node:events";

/** `limits` refuses with 429. */
export type Mood = "answers" | "hangs" | "limits";

export interface Stub {
  url: string;
  /** Requests so far. */
  calls(): Promise<{ chat: number; embeddings: number }>;
  become(mood: Mood): void;
  stop(): void;
}

export async function callsTo(url: string): ReturnType<Stub["calls"]> {
  return (await fetch(url)).json() as ReturnType<Stub["calls"]>;
}

export async function startStub(delayMs = 0): Promise<Stub> {
  const child = fork(new URL("./stub-server.ts", import.meta.url), [String(delayMs)], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const [port] = await once(child.stdout ?? child, "data");
  const url = `http://127.0.0.1:${Number(String(port))}/v1`;
  return {
    url,
    calls: () => callsTo(url),
    become: (mood) => child.send(mood),
    stop: () => child.kill(),
  };
}
