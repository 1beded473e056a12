import type { Chat } from "../chat.js";
import { element } from "../shared/element.js";
import { isSendKey } from "../shared/enter-key.js";
import type { Strings } from "../strings.js";
import { iconButton } from "./icons.js";

export interface Composer {
  root: HTMLElement;
  input: HTMLTextAreaElement;
}

export function createComposer(chat: Chat, t: Strings, onSent: () => void): Composer {
  const input = element("textarea", {
    rows: 1,
    ariaLabel: t.message,
    placeholder: t.message,
    enterKeyHint: "send",
  });

  function send(): void {
    const text = input.value.trim();
    input.focus();
    if (!text) return;
    input.value = "";
    chat.send(text);
    onSent();
  }

  input.oninput = () => chat.typing();
  input.onkeydown = (event) => {
    if (!isSendKey(event)) return;
    event.preventDefault();
    send();
  };
  return {
    root: element("div", { className: "composer" }, input, iconButton("send", t.send, send)),
    input,
  };
}
