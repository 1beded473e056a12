import type { Chat } from "../chat.js";
import { saved } from "../saved.js";
import { type Child, element } from "../shared/element.js";
import { renderMarkdown } from "../shared/markdown.js";
import { awaitsAgent, type StoredEvent, sourceLabel } from "../shared/transcript.js";
import type { Strings } from "../strings.js";
import { iconButton } from "./icons.js";
import { pictureLink } from "./picture.js";

const NEAR_END_PX = 80;
const VOTES_KEPT = 100;

type Vote = "up" | "down";

const votes = saved<[turn: string, vote: Vote][]>("localStorage", "votes");

/** The messages. Each is added once, so that a screen reader reads it once. */
export class Log {
  readonly root: HTMLElement;
  readonly #chat: Chat;
  readonly #t: Strings;
  readonly #onError: () => void;
  readonly #stored = element("div", { role: "log" });
  readonly #passing = element("div", { ariaHidden: "true" });
  readonly #welcome: HTMLElement;
  #shown: StoredEvent[] = [];

  constructor(chat: Chat, t: Strings, onError: () => void) {
    this.#chat = chat;
    this.#t = t;
    this.#onError = onError;
    this.#welcome = element(
      "div",
      { className: "welcome" },
      element("strong", {}, t.welcome),
      t.notice,
    );
    const region = { className: "log", role: "group", ariaLabel: t.conversation, tabIndex: 0 };
    this.root = element("div", region, this.#welcome, this.#stored, this.#passing);
  }

  render(): void {
    const { root } = this;
    const { transcript, pending } = this.#chat;
    const { events, draft } = transcript;
    const wasAtEnd = root.scrollHeight - root.scrollTop - root.clientHeight < NEAR_END_PX;
    if (events[0] !== this.#shown[0]) {
      this.#stored.replaceChildren();
      this.#shown = [];
    }
    this.#stored.append(...events.slice(this.#shown.length).map((event) => this.#event(event)));
    this.#shown = events;
    this.#welcome.hidden = events.length + pending.length > 0;
    const reply = draft || (awaitsAgent(transcript) && this.#t.writing);
    this.#passing.replaceChildren(
      ...pending.map(({ text }) => message("customer pending", bubble(text))),
      reply ? message("draft", bubble(renderMarkdown(reply))) : "",
    );
    if (wasAtEnd) this.showEnd();
  }

  showEnd(): void {
    this.root.scrollTop = this.root.scrollHeight;
  }

  #event(event: StoredEvent): HTMLElement | string {
    if (event.type === "message") return this.#message(event);
    const t = this.#t;
    const lines: Record<string, string> = {
      notice: event.text,
      claimed: t.joined(event.author ?? t.person),
      handed_back: t.handedBack,
      resolved: t.handedBack,
    };
    const line = lines[event.type];
    return line ? element("p", { className: "change" }, line) : "";
  }

  #message({ role, text, author = "", sources = [], turn }: StoredEvent): HTMLElement {
    const t = this.#t;
    if (!text) return message(role, bubble(element("em", {}, t.forgotten)));
    if (role === "customer")
      return message(role, element("span", { className: "unseen" }, t.you), bubble(text));
    const kind = element("span", { className: "kind" }, role === "agent" ? t.ai : t.person);
    return message(
      role,
      element("p", { className: "byline" }, author, " ", kind),
      bubble(renderMarkdown(text)),
      ...sources.flatMap((source) =>
        (source.pictures ?? []).map((picture) =>
          pictureLink(this.#chat.visitor.server, picture, sourceLabel(source)),
        ),
      ),
      ...[...new Set(sources.map(sourceLabel))].map((label) =>
        element("p", { className: "source" }, t.source, label),
      ),
      turn && this.#thumbs(turn),
    );
  }

  #thumbs(turn: string): HTMLElement {
    const cast = async (vote: Vote): Promise<void> => {
      await this.#chat.vote(turn, vote);
      votes.set([...(votes.get() ?? []).slice(-VOTES_KEPT), [turn, vote]]);
      mark();
    };
    const up = iconButton("up", this.#t.up, () => cast("up").catch(this.#onError));
    const down = iconButton("down", this.#t.down, () => cast("down").catch(this.#onError));
    function mark(): void {
      const vote = new Map(votes.get()).get(turn);
      up.ariaPressed = String(vote === "up");
      down.ariaPressed = String(vote === "down");
    }
    mark();
    return element("div", { className: "thumbs" }, up, down);
  }
}

function message(kind: string, ...parts: Child[]): HTMLElement {
  return element("div", { className: `message ${kind}` }, ...parts);
}

function bubble(content: Child): HTMLElement {
  return element("div", { className: "bubble" }, content);
}
