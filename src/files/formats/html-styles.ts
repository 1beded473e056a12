import { leftOut } from "../problems.js";
import { type Style, stylesOf } from "./css.js";
import type { DomNode } from "./dom.js";

const NEVER_SHOWN = new Set(["head", "script", "style", "title", "template", "noscript", "svg"]);
const ZERO = /^0*\.?0+(?:[a-z]+|%)?$/;
const WHITE = /^(?:white|#fff|#ffffff|rgb\(255, ?255, ?255\))$/;
const OFF_SCREEN = /^-\d{4,}/;
const CONTROL = "[aria-expanded], [data-toggle], [data-bs-toggle], [onclick]:not(button, input)";
const TARGETS = ["aria-controls", "data-target", "data-bs-target", "data-tab", "href"];
const PANEL_CLASS = /accordion|collaps|faq|answer|(?:^|[\s_-])tabs?(?:$|[\s_-]|pan|content)/i;

/** The ids of the elements that a click opens. */
function openedIds(root: DomNode): Set<string> {
  const controls = root.querySelectorAll(TARGETS.map((name) => `[${name}]`).join(", "));
  const targets = controls.flatMap((node) => TARGETS.map((name) => node.getAttribute(name) ?? ""));
  return new Set(targets.flatMap((ids) => ids.replaceAll("#", "").split(" ")).filter(Boolean));
}

/** A closed accordion or tab is hidden only until its question or its label is clicked. */
function isPanel(node: DomNode, opened: Set<string>): boolean {
  if (node.matches("[role=tabpanel], [role=region][aria-labelledby], [hidden=until-found]")) {
    return true;
  }
  if (opened.has(node.getAttribute("id") ?? "")) return true;
  if (PANEL_CLASS.test(node.getAttribute("class") ?? "")) return true;
  const label = node.previousElementSibling;
  if (!label) return false;
  const isControl = label.matches(CONTROL) || label.querySelector("[aria-expanded]") !== null;
  const isTitle = label.matches(
    "button, dt, label, h2, h3, h4, h5, h6, [class*=question], [class*=title]",
  );
  const classes = [label, node.parentElement].map((one) => one?.getAttribute("class")).join(" ");
  const asks = /[?？]\s*$/.test(label.textContent.slice(-80));
  return isControl || (isTitle && (asks || PANEL_CLASS.test(classes)));
}

function isHidden(node: DomNode, style: Style): boolean {
  const isZero = (property: string) => ZERO.test(style[property] ?? "");
  const isCutOff = style.overflow === "hidden" && ["height", "max-height", "width"].some(isZero);
  return (
    style.display === "none" ||
    style["mso-hide"] === "all" ||
    /^(?:hidden|collapse)$/.test(style.visibility ?? "") ||
    // Text that fades in starts out transparent.
    (isZero("opacity") && !style.transition && !style.animation) ||
    // A parent's size of zero only closes the gaps between its children.
    (isZero("font-size") && node.children.length === 0) ||
    [style.left, style["text-indent"]].some((offset) => OFF_SCREEN.test(offset ?? "")) ||
    isCutOff
  );
}

function liesOnWhite(node: DomNode, style: Style, parentDoes: boolean): boolean {
  const background = style["background-image"] ?? style["background-color"] ?? style.background;
  if (background) return WHITE.test(background);
  return parentDoes && !node.getAttribute("bgcolor") && style.position !== "absolute";
}

/** Notes on an element what its style does to the meaning of its text, or to its size. */
function annotate(node: DomNode, style: Style, parent: Style): void {
  const decoration = `${style["text-decoration"]} ${style["text-decoration-line"]}`;
  if (decoration.includes("line-through")) node.setAttribute("data-struck", "");
  const isTop = /top$/.test(style["vertical-align"] ?? "") && /^\d\d?$/.test(node.textContent);
  if (style["vertical-align"] === "super" || (isTop && node.localName === "span")) {
    node.setAttribute("data-raised", "");
  }
  if (/flex|grid/.test(parent.display ?? "") || /block|table/.test(style.display ?? "")) {
    node.setAttribute("data-box", "");
  }
  for (const side of node.localName === "img" ? ["width", "height"] : []) {
    if (style[side]?.endsWith("px")) node.setAttribute(side, style[side]);
  }
}

/** Removes what a reader cannot see, marks what is struck out or raised, and returns the notices. */
export function applyStyles(root: DomNode): string[] {
  const styles = stylesOf(root);
  const opened = openedIds(root);
  let hidden = 0;

  function visit(node: DomNode, parent: Style, onWhite: boolean): void {
    if (NEVER_SHOWN.has(node.localName)) return;
    const style = styles.get(node) ?? {};
    const isOnWhite = liesOnWhite(node, style, onWhite);
    const isBlank = isOnWhite && WHITE.test(style.color ?? "") && node.children.length === 0;
    // A page that hides its whole body shows it once its scripts have loaded.
    if ((isBlank || isHidden(node, style)) && !node.matches("body") && !isPanel(node, opened)) {
      if (node.textContent.trim()) hidden += 1;
      node.remove();
      return;
    }
    annotate(node, style, parent);
    for (const child of node.children) visit(child, style, isOnWhite);
  }

  // Under a style sheet that we do not have, any background may be dark.
  const isWhitePage = root.querySelector("link[rel=stylesheet]") === null;
  for (const child of root.children) visit(child, {}, isWhitePage);
  return leftOut("Hidden text was", hidden);
}
