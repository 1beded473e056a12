import type { Profile } from "../chat.js";
import { element } from "../shared/element.js";
import { pathOf } from "../shared/request.js";
import type { Strings } from "../strings.js";
import { drawOn } from "./picture.js";

const LOGO_PIXELS = 192;

/** It stands beside the agent's name, so a screen reader passes over it. */
export function logoOf(server: string, id: string): HTMLElement {
  const size = { width: LOGO_PIXELS, height: LOGO_PIXELS };
  const canvas = element("canvas", { className: "logo", ariaHidden: "true", ...size });
  fetch(server + pathOf("GET /api/v1/logos/{id}", { params: { id } }))
    .then(async (response) => drawOn(canvas, await response.blob()))
    .catch(() => canvas.remove());
  return canvas;
}

/** What stands in an empty conversation. A greeting never replaces the notice that this is an AI. */
export function welcomeOf(
  { greeting, questions }: Profile,
  t: Strings,
  ask: (question: string) => void,
): HTMLElement[] {
  const buttons = questions.map((question) =>
    element("button", { type: "button", onclick: () => ask(question) }, question),
  );
  const group = { className: "choices", role: "group", ariaLabel: t.suggested };
  return [
    element("strong", {}, greeting ?? t.welcome),
    element("p", {}, t.notice),
    ...(buttons.length > 0 ? [element("div", group, ...buttons)] : []),
  ];
}
