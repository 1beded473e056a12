import Specificity from "@bramus/specificity";
import type { AtRule, Declaration, Document, Root, Rule } from "postcss";
import parseCss from "postcss-safe-parser";
import type { DomNode } from "./dom.js";

export type Style = Record<string, string | undefined>;

interface Setting {
  nodes: DomNode[];
  declaration: Declaration;
  /** Compared from the left, as the cascade compares them. */
  rank: number[];
}

/** What browsers do, and the classes of the common frameworks, whose sheets are never fetched. */
const DEFAULTS = `
  [hidden], dialog:not([open]), .hidden, .hide, .d-none, .is-hidden { display: none }
  [class*="m:block"], [class*="d:block"], [class*="g:block"], [class*="l:block"],
  [class*=":flex"], [class*=":grid"], [class*=":inline"], [class*=":table"],
  .d-none[class*="-block"], .d-none[class*="-flex"], .d-none[class*="-inline"],
  .d-none[class*="-table"] { display: revert }
  .invisible { visibility: hidden }
  .line-through, .text-decoration-line-through, .strikethrough { text-decoration: line-through }
  .cents, .align-super { vertical-align: super }`;
const READ =
  /^(?:display|visibility|opacity|mso-hide|font-size|left|text-indent|overflow|(?:max-)?height|width|color|background(?:-color|-image)?|text-decoration(?:-line)?|vertical-align|position|transition|animation)$/i;
/** The page is read as a wide screen shows it. */
const OTHER_MEDIA = /print|max-width|prefers-|portrait/;

// Otherwise a comment in the sheet could name a source map, which would be read from our disk.
const parse = (css: string) => parseCss(css, { map: false });

function declarationsOf(block: Rule | Root | Document): Declaration[] {
  const declarations: Declaration[] = [];
  block.walkDecls(READ, (declaration) => {
    if (declaration.parent === block) declarations.push(declaration);
  });
  return declarations;
}

function applies({ parent }: Rule | AtRule): boolean {
  if (parent?.type !== "atrule") return parent?.type === "root";
  const { name, params } = parent as AtRule;
  return (
    /^(?:media|layer|supports)$/.test(name) &&
    !OTHER_MEDIA.test(params) &&
    applies(parent as AtRule)
  );
}

function settingsOfSelector(
  root: DomNode,
  selector: string,
  rule: Rule,
  origin: number,
): Setting[] {
  try {
    const nodes = root.querySelectorAll(selector);
    const specificity = Specificity.calculate(selector)[0]?.toArray() ?? [];
    return declarationsOf(rule).map((declaration) => {
      return {
        nodes,
        declaration,
        rank: [Number(!!declaration.important), origin, ...specificity],
      };
    });
  } catch {
    // A selector such as `a::before` matches no element, as one that a browser does not know.
    return [];
  }
}

function settingsOfSheet(root: DomNode, css: string, origin: number): Setting[] {
  const settings: Setting[] = [];
  parse(css).walkRules((rule) => {
    if (!applies(rule) || declarationsOf(rule).length === 0) return;
    settings.push(...rule.selectors.flatMap((one) => settingsOfSelector(root, one, rule, origin)));
  });
  return settings;
}

function inlineSettings(node: DomNode): Setting[] {
  return declarationsOf(parse(node.getAttribute("style") ?? "")).map((declaration) => {
    return { nodes: [node], declaration, rank: [Number(!!declaration.important), 2] };
  });
}

function byRank(a: Setting, b: Setting): number {
  return a.rank.map((part, at) => part - (b.rank[at] ?? 0)).find(Boolean) ?? 0;
}

/** Each element's own style, from the page's `<style>` sheets and `style` attributes. */
export function stylesOf(root: DomNode): Map<DomNode, Style> {
  const sheets = root.querySelectorAll("style:not([media=print], noscript style)");
  const settings = [
    ...settingsOfSheet(root, DEFAULTS, 0),
    ...sheets.flatMap((sheet) => settingsOfSheet(root, sheet.textContent, 1)),
    ...root.querySelectorAll("[style]").flatMap(inlineSettings),
  ];
  const styles = new Map<DomNode, Style>();
  for (const { nodes, declaration } of settings.sort(byRank)) {
    for (const node of nodes) {
      const style = styles.get(node) ?? {};
      style[declaration.prop.toLowerCase()] = declaration.value.toLowerCase();
      styles.set(node, style);
    }
  }
  return styles;
}
