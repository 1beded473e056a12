import { element } from "../shared/element.js";

const SVG = "http://www.w3.org/2000/svg";
const THUMB =
  "M3 11h4v9H3zM7 11l4-8c2 0 3 1.5 2.5 3.5L13 9h6a2 2 0 0 1 2 2.4l-1.4 7A2 2 0 0 1 17.6 20H7";

const PATHS = {
  chat: "M12 3.5a8.5 8.5 0 0 1 0 17H3.5V12A8.5 8.5 0 0 1 12 3.5zM8.5 10.5h7M8.5 14h4",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  memory: "M6 4h12v17l-6-4-6 4z",
  up: THUMB,
  down: THUMB,
};

export function iconButton(
  icon: keyof typeof PATHS,
  label: string,
  onclick: () => void,
): HTMLButtonElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[icon]);
  return element(
    "button",
    { type: "button", className: `icon ${icon}`, ariaLabel: label, title: label, onclick },
    svg,
  );
}
