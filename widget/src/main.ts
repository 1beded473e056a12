import { Chat } from "./chat.js";
import markdownStyles from "./shared/markdown.css?inline";
import { stringsFor } from "./strings.js";
import { ChatWindow } from "./view/chat-window.js";
import styles from "./view/widget.css?inline";
import { Visitor } from "./visitor.js";

function start(script: HTMLScriptElement): void {
  const { agent = "default", language } = script.dataset;
  const server = new URL(".", script.src).href.slice(0, -1);
  // Scope and identity are read when they are needed, so a page may change them without a reload.
  const visitor = new Visitor(server, () => script.dataset.identity);
  const chat = new Chat(visitor, agent, () => script.dataset.scope);
  new MutationObserver(() => chat.identityChanged()).observe(script, {
    attributeFilter: ["data-identity"],
  });

  const host = document.createElement("rapport-chat");
  const shadow = host.attachShadow({ mode: "open" });
  // Unlike a style element, this needs no leave from the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(markdownStyles + styles);
  shadow.adoptedStyleSheets = [sheet];
  const t = stringsFor(language || document.documentElement.lang || navigator.language);
  shadow.append(new ChatWindow(chat, t).root);
  document.body.append(host);
}

const script = document.currentScript as HTMLScriptElement;
if (document.body) start(script);
else document.addEventListener("DOMContentLoaded", () => start(script));
