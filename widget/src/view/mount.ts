import type { Chat } from "../chat.js";
import markdownStyles from "../shared/markdown.css?inline";
import type { Strings } from "../strings.js";
import { ChatWindow, type Layout } from "./chat-window.js";
import styles from "./widget.css?inline";

export interface Look {
  color?: string | undefined;
  position?: "left" | "right" | undefined;
}

/** The widget in a shadow root of its own, for a site's page and for the console's preview. */
export function widgetElement(
  chat: Chat,
  t: Strings,
  layout: Layout,
  look: Look = {},
): HTMLElement {
  const host = document.createElement("rapport-chat");
  const shadow = host.attachShadow({ mode: "open" });
  // Unlike a style element, this needs no leave from the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(markdownStyles + styles);
  shadow.adoptedStyleSheets = [sheet];
  const { root } = new ChatWindow(chat, t, layout);
  root.dataset.position = look.position ?? "right";
  if (look.color) root.style.setProperty("--agent-color", look.color);
  shadow.append(root);
  return host;
}
