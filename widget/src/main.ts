import { Chat } from "./chat.js";
import { stringsFor } from "./strings.js";
import { type Look, widgetElement } from "./view/mount.js";
import { Visitor } from "./visitor.js";

/** By agent. The server writes it into the script, so the launcher is drawn with no request. */
declare const RAPPORT_LOOKS: Record<string, Look>;

function start(script: HTMLScriptElement): void {
  const { agent = "default", language } = script.dataset;
  const layout = script.dataset.layout === "page" ? "page" : "corner";
  const t = stringsFor(language || document.documentElement.lang || navigator.language);
  const server = new URL(".", script.src).href.slice(0, -1);
  // Scope and identity are read when they are needed, so a page may change them without a reload.
  const visitor = new Visitor(server, () => script.dataset.identity);
  const chat = new Chat(visitor, agent, t.language, () => script.dataset.scope);
  new MutationObserver(() => chat.identityChanged()).observe(script, {
    attributeFilter: ["data-identity"],
  });
  if (layout === "page") document.documentElement.lang ||= t.language;
  document.body.append(widgetElement(chat, t, layout, RAPPORT_LOOKS[agent]));
}

const script = document.currentScript as HTMLScriptElement;
if (document.body) start(script);
else document.addEventListener("DOMContentLoaded", () => start(script));
