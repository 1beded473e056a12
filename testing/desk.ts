import type { ChatModel } from "../src/models/types.js";
import { openTestApp, type TestAppOptions } from "./app.js";

export const PARKING = "How much is parking?";
export const UNKNOWN = ["Do you sell helicopters?", "Who won the 1998 world cup?"] as const;

const FILES = {
  "rapport.yaml": "region: US",
  "agents/default.yaml": "name: Mei\nmemory: { learn: [], summaryTokens: 0 }",
  "knowledge/parking.md": "# Parking\n\nParking is $29 a night. The garage is under the lobby.",
  "knowledge/pool.md": "# Pool\n\nThe pool opens at 7 am. Towels are free.",
  "knowledge/invoice.md": "# 发票\n\n退房时可以在前台开发票。电子发票会发到您的邮箱。",
};

/** A small support desk with three documents and no local models. */
export function openDesk(chat?: ChatModel, options: TestAppOptions = {}) {
  return openTestApp({ ...options, chat, files: { ...FILES, ...options.files } });
}

/** A step of a scripted model that answers only when the test lets it. */
export function heldStep(answer: string) {
  let release = () => {};
  let markStarted = () => {};
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  const step = ({ signal }: { signal?: AbortSignal }) =>
    new Promise<string>((resolve, reject) => {
      release = () => resolve(answer);
      signal?.addEventListener("abort", () => reject(signal.reason));
      markStarted();
    });
  return { step, started, release: () => release() };
}
