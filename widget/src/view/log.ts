import type { Chat, Profile } from "../chat.js";
import { saved } from "../saved.js";
import { type Child, element } from "../shared/element.js";
import { renderMarkdown } from "../shared/markdown.js";
import {
  awaitsAgent,
  type Choice,
  isForgotten,
  openQuestionIn,
  type StoredEvent,
  sourceLabel,
} from "../shared/transcript.js";
import type { Strings } from "../strings.js";
import { fileButton } from "./files.js";
import { iconButton } from "./icons.js";
import { pictureLink } from "./picture.js";
import { RatingCard } from "./rating.js";
import { welcomeOf } from "./welcome.js";

const NEAR_END_PX = 80;
const VOTES_KEPT = 100;

type Vote = "up" | "down";

const votes = saved<[turn: string, vote: Vote][]>("localStorage", "votes");

interface Listeners {
  onError(): void;
  /** A choice was pressed, and its button can no longer hold the focus. */
  onChosen(): void;
}

/** The messages. Each is added once, so that a screen reader reads it once. */
export class Log {
  readonly root: HTMLElement;
  readonly #chat: Chat;
  readonly #t: Strings;
  readonly #onError: () => void;
  readonly #onChosen: () => void;
  readonly #stored = element("div", { role: "log" });
  readonly #passing = element("div", { ariaHidden: "true" });
  readonly #welcome = element("div", { className: "welcome" });
  #shownProfile: Profile | undefined;
  #shown: StoredEvent[] = [];
  /** Those of the latest question. */
  #buttons: HTMLButtonElement[] = [];
  #rating: RatingCard | undefined;

  constructor(chat: Chat, t: Strings, { onError, onChosen }: Listeners) {
    this.#chat = chat;
    this.#t = t;
    this.#onError = onError;
    this.#onChosen = onChosen;
    const region = { className: "log", role: "group", ariaLabel: t.conversation, tabIndex: 0 };
    this.root = element("div", region, this.#welcome, this.#stored, this.#passing);
  }

  render(): void {
    const { root } = this;
    const { transcript, pending } = this.#chat;
    const { events, draft } = transcript;
    const wasAtEnd = root.scrollHeight - root.scrollTop - root.clientHeight < NEAR_END_PX;
    if (this.#shown.some((shown, index) => shown !== events[index])) {
      this.#stored.replaceChildren();
      this.#shown = [];
    }
    this.#stored.append(...events.slice(this.#shown.length).map((event) => this.#event(event)));
    this.#shown = events;
    this.#rating?.render(events);
    const isAsking = pending.length === 0 && openQuestionIn(transcript) !== undefined;
    for (const button of this.#buttons) button.disabled = !isAsking;
    this.#renderWelcome(events.length + pending.length === 0);
    const reply = draft || (awaitsAgent(transcript) && this.#t.writing);
    this.#passing.replaceChildren(
      ...pending.map(({ text, files = [] }) =>
        message(
          "customer pending",
          ...files.map(({ name }) =>
            element("p", { className: "file" }, element("span", {}, name)),
          ),
          text && bubble(text),
        ),
      ),
      reply ? message("draft", bubble(renderMarkdown(reply))) : "",
    );
    if (wasAtEnd) this.showEnd();
  }

  showEnd(): void {
    if (this.#welcome.hidden) this.root.scrollTop = this.root.scrollHeight;
  }

  #renderWelcome(isShown: boolean): void {
    const { profile } = this.#chat;
    this.#welcome.hidden = !isShown;
    if (!profile || profile === this.#shownProfile) return;
    this.#shownProfile = profile;
    this.#welcome.replaceChildren(...welcomeOf(profile, this.#t, (text) => this.#choose(text)));
  }

  #choose(text: string, choice?: string): void {
    this.#onChosen();
    this.#chat.send({ text, choice });
  }

  #event(event: StoredEvent): HTMLElement | string {
    if (event.type === "message") return this.#message(event);
    const t = this.#t;
    if (event.type === "survey" && event.text) {
      this.#rating = new RatingCard(this.#chat, t, event.text, this.#onError);
      return this.#rating.root;
    }
    const lines: Record<string, string> = {
      notice: event.text,
      claimed: t.joined(event.author ?? t.person),
      handed_back: t.handedBack,
      resolved: t.handedBack,
    };
    const line = lines[event.type];
    return line ? element("p", { className: "change" }, line) : "";
  }

  #message(event: StoredEvent): HTMLElement {
    const t = this.#t;
    const { role, text, author = "", sources = [], choices, turn } = event;
    if (isForgotten(event)) return message(role, bubble(element("em", {}, t.forgotten)));
    const files = (event.files ?? []).map((file) =>
      fileButton(this.#chat.visitor, file, this.#onError),
    );
    if (role === "customer")
      return message(
        role,
        element("span", { className: "unseen" }, t.you),
        ...files,
        text && bubble(text),
      );
    const kind = element("span", { className: "kind" }, role === "agent" ? t.ai : t.person);
    return message(
      role,
      element("p", { className: "byline" }, author, " ", kind),
      ...files,
      text && bubble(renderMarkdown(text)),
      ...sources.flatMap((source) =>
        (source.pictures ?? []).map((picture) =>
          pictureLink(this.#chat.visitor.server, picture, sourceLabel(source)),
        ),
      ),
      ...[...new Map(sources.map((source) => [sourceLabel(source), source.url]))].map(
        ([label, href]) =>
          element(
            "p",
            { className: "source" },
            t.source,
            href ? element("a", { href, target: "_blank", rel: "noreferrer" }, label) : label,
          ),
      ),
      choices && this.#choices(choices),
      turn && this.#thumbs(turn),
    );
  }

  #choices(choices: Choice[]): HTMLElement {
    for (const button of this.#buttons) button.disabled = true;
    this.#buttons = choices.map(({ id, label }) =>
      element("button", { type: "button", onclick: () => this.#choose(label, id) }, label),
    );
    const group = { className: "choices", role: "group", ariaLabel: this.#t.files.choices };
    return element("div", group, ...this.#buttons);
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
