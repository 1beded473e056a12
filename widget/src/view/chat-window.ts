import type { Chat } from "../chat.js";
import type { Written } from "../outbox.js";
import { type Saved, saved } from "../saved.js";
import { element } from "../shared/element.js";
import { RequestError } from "../shared/request.js";
import { operatorOf } from "../shared/transcript.js";
import type { Strings } from "../strings.js";
import { type Composer, createComposer } from "./composer.js";
import { iconButton } from "./icons.js";
import { Log } from "./log.js";
import { MemoryView } from "./memory.js";
import { logoOf } from "./welcome.js";

/** In a `corner` of a site, filling a `page`, or as the console's `preview`, which calls nothing. */
export type Layout = "corner" | "page" | "preview";

/** It follows the customer from page to page within a tab. */
interface Place {
  open: boolean;
  /** The offset of the last event that was on the screen. */
  seen: number;
}

/** The launcher, and the panel that it opens. */
export class ChatWindow {
  readonly root: HTMLElement;
  readonly #chat: Chat;
  readonly #t: Strings;
  readonly #layout: Layout;
  readonly #place: Saved<Place>;
  readonly #launcher: HTMLButtonElement;
  readonly #panel: HTMLElement;
  readonly #log: Log;
  readonly #memory: MemoryView;
  readonly #composer: Composer;
  readonly #logo = element("div");
  readonly #name = element("strong");
  readonly #kind = element("span");
  readonly #status = element("p", { className: "status", role: "status" });
  #problem = "";
  #shownLogo: string | undefined;

  constructor(chat: Chat, t: Strings, layout: Layout) {
    this.#chat = chat;
    this.#t = t;
    this.#layout = layout;
    this.#place = saved("sessionStorage", layout === "corner" ? `window.${chat.agent}` : layout);
    const onError = (): void => this.#report(t.failed);
    this.#log = new Log(chat, t, { onError, onChosen: () => this.#composer.input.focus() });
    this.#memory = new MemoryView(chat, t, { onBack: () => this.#showMemory(false), onError });
    this.#composer = createComposer(chat, t, () => {
      this.#report("");
      this.#log.showEnd();
    });
    // Files above the box must not cover the question that they answer.
    new ResizeObserver(() => this.#log.showEnd()).observe(this.#composer.root);
    this.#launcher = iconButton("chat", t.open, () => this.#setOpen(true));
    this.#panel = this.#buildPanel();
    this.root = element(
      "div",
      { className: `root ${layout}`, lang: t.language },
      this.#launcher,
      this.#panel,
    );

    chat.onChange = () => this.#render();
    chat.onIdentityChange = () => {
      this.#composer.tray.clear();
      if (!this.#memory.root.hidden) this.#showMemory(false);
      this.#render();
    };
    chat.onRefused = (message, error) => this.#giveBack(message, error);
    const place = this.#place.get();
    this.#panel.hidden = layout === "corner" && !place?.open;
    if (layout === "page" || (layout === "corner" && place)) chat.start();
    this.#render();
  }

  #buildPanel(): HTMLElement {
    const t = this.#t;
    const isPage = this.#layout === "page";
    const header = element(
      "div",
      { className: "header" },
      this.#logo,
      element("p", {}, this.#name, this.#kind),
      iconButton("memory", t.memory, () => this.#showMemory(this.#log.root.hidden === false)),
      !isPage && iconButton("close", t.close, () => this.#setOpen(false)),
    );
    const parts = [header, this.#log.root, this.#memory.root, this.#status, this.#composer.root];
    const panel = element(
      "div",
      { className: "panel", role: isPage ? "main" : "dialog", ariaLabel: t.title },
      ...parts,
    );
    panel.onkeydown = (event) => {
      // Outside the shadow root the text box looks like no field, so the page's shortcuts would fire.
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing && !isPage) this.#setOpen(false);
    };
    panel.ondragover =
      panel.ondragleave =
      panel.ondrop =
        (event) => {
          if (!event.dataTransfer?.types.includes("Files") || this.#composer.root.hidden) return;
          event.preventDefault();
          event.stopPropagation();
          panel.classList.toggle("dropping", event.type === "dragover");
          if (event.type === "drop") this.#composer.attach(event.dataTransfer.files);
        };
    return panel;
  }

  #setOpen(open: boolean): void {
    this.#panel.hidden = !open;
    this.#place.set({ open, seen: this.#chat.lastOffset });
    this.#chat.start();
    this.#render();
    if (open) this.#showMemory(false);
    else this.#launcher.focus();
  }

  #showMemory(shown: boolean): void {
    this.#memory.root.hidden = !shown;
    this.#log.root.hidden = shown;
    this.#composer.root.hidden = shown;
    if (shown) {
      this.#memory.show().catch(() => this.#report(this.#t.failed));
      return;
    }
    this.#memory.root.replaceChildren();
    this.#log.showEnd();
    this.#composer.input.focus();
  }

  /** A message that the server will not take returns to the box, so that it is not lost. */
  #giveBack({ text, files = [], choice }: Written, error: Error): void {
    const t = this.#t;
    const { input, tray } = this.#composer;
    const code = error instanceof RequestError && error.code;
    // An upload that has lapsed cannot be sent again.
    if (code !== "unknown_file") tray.putBack(files);
    if (!choice) input.value = `${text}\n${input.value}`.trim();
    if (!(error instanceof RequestError)) this.#report(t.failed);
    else if (code === "stale_choice") this.#report(t.passed);
    else if (error.status === 429) this.#report(t.tooFast);
    else this.#report(/too_(?:long|large)/.test(error.code) ? t.tooLong : t.failed);
  }

  #report(problem: string): void {
    this.#problem = problem;
    this.#render();
  }

  #render(): void {
    const t = this.#t;
    const { transcript, profile, connection } = this.#chat;
    const operator = operatorOf(transcript);
    this.#name.textContent = operator ?? profile?.name ?? t.title;
    this.#kind.textContent = operator ? t.person : t.assistant;
    const status = connection === "fine" ? this.#problem : t[connection];
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#log.render();
    this.#renderLogo(profile?.logo);
    this.#renderLauncher();
  }

  #renderLogo(id: string | undefined): void {
    if (id === this.#shownLogo) return;
    this.#shownLogo = id;
    this.#logo.replaceChildren(id ? logoOf(this.#chat.visitor.server, id) : "");
  }

  #renderLauncher(): void {
    const isOpen = !this.#panel.hidden;
    const { transcript, lastOffset } = this.#chat;
    if (isOpen) this.#place.set({ open: true, seen: lastOffset });
    const seen = this.#place.get()?.seen ?? 0;
    const hasNews = transcript.events.some(
      ({ type, role, offset }) => type === "message" && role !== "customer" && offset > seen,
    );
    this.#launcher.hidden = isOpen && this.#layout !== "preview";
    this.#launcher.classList.toggle("news", hasNews);
    this.#launcher.ariaLabel = hasNews ? this.#t.unread : this.#t.open;
  }
}
