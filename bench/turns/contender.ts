export interface Session {
  /** Resolves with the reply, once the turn is stored. */
  turn(customer: string, text: string): Promise<string>;
  /** Waits for work that turns left for the background, which counts towards their time. */
  settle?(): Promise<void>;
  close(): Promise<void>;
}

export type Contender = (setting: { url: string; dir: string }) => Promise<Session>;

export const INSTRUCTIONS = "You are Mei, the assistant of Lantern Hotels.";
