import { Square, Volume2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { renderMarkdown } from "../../../../widget/src/shared/markdown.js";
import { send, useApi } from "../../api/index.js";
import { IconButton, Problem } from "../../kit/index.js";
import { useChatStrings } from "./strings.js";

export function ReadAloud({ text }: { text: string }): ReactNode {
  const t = useChatStrings();
  const models = useApi("GET /api/v1/status", {}).data?.models;
  const hasModel = models?.some(({ role, state }) => role === "speech" && state !== "off") ?? false;
  const [isReading, setReading] = useState(false);
  const [error, setError] = useState<Error>();

  useEffect(() => {
    if (!isReading) return;
    const stopping = new AbortController();
    const { signal } = stopping;
    const spoken = [...renderMarkdown(text).childNodes]
      .map((block) => block.textContent)
      .join("\n");
    setError(undefined);
    (hasModel ? readByModel : readByBrowser)(spoken, signal)
      .catch((failure: Error) => signal.aborted || setError(failure))
      .then(() => signal.aborted || setReading(false));
    return () => stopping.abort();
  }, [isReading, hasModel, text]);

  return (
    <>
      <IconButton
        icon={isReading ? Square : Volume2}
        label={isReading ? t.stop : t.readAloud}
        onClick={() => setReading(!isReading)}
      />
      <Problem error={error} />
    </>
  );
}

async function readByModel(text: string, signal: AbortSignal): Promise<void> {
  const response = await send("POST /api/v1/speech", { body: { text } }, { signal });
  const audio = new Audio(URL.createObjectURL(await response.blob()));
  signal.addEventListener("abort", () => {
    audio.pause();
    URL.revokeObjectURL(audio.src);
  });
  await audio.play();
  await new Promise((resolve) => audio.addEventListener("pause", resolve));
}

async function readByBrowser(text: string, signal: AbortSignal): Promise<void> {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = /\p{Script=Han}/u.test(text) ? "zh-CN" : "en";
  signal.addEventListener("abort", () => speechSynthesis.cancel());
  await new Promise((resolve, reject) => {
    utterance.onend = resolve;
    utterance.onerror = ({ error }) =>
      reject(new Error(`This browser cannot read it aloud: ${error}.`));
    speechSynthesis.speak(utterance);
  });
}
